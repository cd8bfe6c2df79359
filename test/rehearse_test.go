package test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	. "plenum/test/harness"
)

func TestRehearse(t *testing.T) {
	t.Parallel()
	s := Start(t)
	admin := s.Admin()
	rooms := func() int64 { return admin.Do("GET /rooms", nil).Get("items.#").Int() }

	t.Log("the dashboard's audience plays a tour, answers the presenter, and leaves nothing")
	host := admin.Via(s)
	host.Room = admin.Do("POST /rehearsals", Body{"people": 6, "sceneSeconds": 1}).Get("id").Str
	path := "/rooms/" + host.Room
	Eventually(t, "the tour's first result", func() bool { return host.State().Get("quiz.leaderboard.#").Int() == 6 })
	Expect(t, host.State(), "room.rehearsal", "true", "room.seats", "6", "polls.#.status", `["closed","closed"]`)
	Expect(t, host.Do("GET "+path+"/participants", nil), `items.#(name%"* (simulated)")#|#`, "6")
	Eventually(t, "an upvoted question", func() bool { return host.Do("GET "+path+"/qa", nil).Get("items.0.upvotes").Int() > 0 })
	for _, spec := range []Body{
		abc(nil), abc(Body{"kind": "ranking"}), {"kind": "words"}, {"kind": "rating"}, {"kind": "number", "max": -0.5}, {"kind": "number", "min": 0.25, "max": 0.5},
	} {
		spec["title"], spec["open"] = "Yours?", true
		poll := host.Do("POST "+path+"/polls", spec).Get("id").Str
		Eventually(t, "all to vote", func() bool { return Matches(host.Do("GET /polls/"+poll, nil), "voters", "6") })
	}
	host.Refused(400, "invalid_input", "PATCH "+path, Body{"rehearsal": false})
	host.Refused(400, "invalid_input", "PATCH "+path, Body{"public": true})
	Expect(t, host.Do("PATCH "+path, Body{"title": "Renamed"}), "rehearsal", "true")
	copied := host.Do("POST "+path+"/copy", nil)
	Expect(t, copied, "rehearsal", "", "seats", "0")
	host.Do("DELETE /rooms/"+copied.Get("id").Str, nil)
	report := host.Do("POST "+path+"/end", nil).Get("report").Str
	Eventually(t, "the room to be deleted", func() bool { return rooms() == 0 })
	host.Refused(404, "report_not_found", "GET /reports/"+report, nil)

	t.Log("the command notices a wrong count, and refuses what it cannot do")
	target, _ := url.Parse(s.URL)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(response *http.Response) error {
		if strings.HasSuffix(response.Request.URL.Path, "/close") {
			text, _ := io.ReadAll(response.Body)
			response.Body = io.NopCloser(bytes.NewReader(bytes.Replace(text, []byte("[1,2,3]"), []byte("[1,2,2]"), 1)))
		}
		return nil
	}
	miscounting, moved := httptest.NewServer(proxy), httptest.NewServer(http.RedirectHandler(s.URL, http.StatusFound))
	defer miscounting.Close()
	defer moved.Close()
	token := "--token=" + apiToken(s, admin).Token
	for want, args := range map[string][]string{
		"the count was [1,2,2], and the phones voted [1,2,3]": {miscounting.URL, token, "--phones=6"},
		`expected "<url>"`:        {token},
		"the URL must look like":  {"campus", token},
		"make an API token":       {s.URL},
		"unauthorized":            {s.URL, "--token=k..wrong"},
		"--phones must be from 1": {s.URL, token, "--phones=10001"},
		"does not follow":         {moved.URL, token},
	} {
		if stdout, stderr, code := plenumPrints(t, append([]string{"rehearse"}, args...)...); code == 0 || !strings.Contains(stderr, want) || strings.Contains(stdout, "Ready") {
			t.Errorf("exit %d without %q: %s%s", code, want, stdout, stderr)
		}
	}

	t.Log("rehearsals are bounded, and those that nobody deleted go by themselves")
	admin.Refused(400, "invalid_input", "POST /rehearsals", Body{"people": 201})
	rehearsal := Body{"rehearsal": true}
	ended, old, fresh, lecture := admin.NewRoom(rehearsal), admin.NewRoom(rehearsal), admin.NewRoom(rehearsal), admin.NewRoom()
	admin.Refused(409, "too_many_rehearsals", "POST /rehearsals", nil)
	admin.Do("POST "+ended.Path+"/end", nil)
	admin.Do("POST "+lecture.Path+"/end", nil)
	s.Kill()
	_, err := openData(t, databaseOf(s)).ExecContext(t.Context(), "UPDATE rooms SET created_at = created_at - 3600001 WHERE id IN (?, ?)", old.ID, lecture.ID)
	must(t, err)
	s.Start()
	Eventually(t, "the sweep", func() bool { return rooms() == 2 })
	Expect(t, admin.Do("GET /rooms", nil), "items.#.id", `["`+fresh.ID+`","`+lecture.ID+`"]`)
}
