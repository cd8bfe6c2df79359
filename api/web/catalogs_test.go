package web

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
)

func TestAPagePreloadsItsOwnTranslations(t *testing.T) {
	routes := Routes()
	get := func(path, languages string) *httptest.ResponseRecorder {
		request, reply := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Language", languages)
		routes[path].ServeHTTP(reply, request)
		return reply
	}
	for _, page := range []string{"/", "/host", "/screen"} {
		for _, languages := range []string{"", "en-US,ko;q=0.9", "chunk", "*"} {
			if link := get(page, languages).Header().Get("Link"); link != "" {
				t.Errorf("%s in %q preloads %s", page, languages, link)
			}
		}
		reply := get(page, "ko-KR,ko;q=0.9,en;q=0.8")
		preloaded := regexp.MustCompile(`^<assets/(.+)>; rel=modulepreload$`).FindStringSubmatch(reply.Header().Get("Link"))
		if preloaded == nil || !strings.Contains(get("/assets/"+preloaded[1], "").Body.String(), "투표") {
			t.Fatalf("%s in Korean has the headers %v", page, reply.Header())
		}
		script := regexp.MustCompile(`src="(.+\.js)"`).FindStringSubmatch(reply.Body.String())[1]
		if !strings.Contains(get("/"+script, "").Body.String(), preloaded[1]) {
			t.Errorf("%s never loads %s", page, preloaded[1])
		}
	}
}
