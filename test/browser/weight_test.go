package browser

import (
	"bytes"
	"compress/gzip"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"testing"
)

// A hall shares one access point, so the phone page has a budget. Lazy chunks are outside it.
func TestPhonePageIsUnder40KB(t *testing.T) {
	// What the page names, and the static imports of its scripts.
	loads := regexp.MustCompile(`(?:src|href)="assets/([^"]+)"|(?:from|import)"\./([^"]+)"|url\("?\./([^")]+)`)
	sizes := map[string]int{}
	total := 0
	for queue := []string{"phone.html"}; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		if sizes[name] > 0 {
			continue
		}
		content, err := os.ReadFile(filepath.Join("../../api/web/dist", name))
		if err != nil {
			t.Fatal(err)
		}
		sizes[name] = gzippedSize(t, content)
		total += sizes[name]
		for _, match := range loads.FindAllSubmatch(content, -1) {
			queue = append(queue, path.Join("assets", string(bytes.Join(match[1:], nil))))
		}
	}
	t.Logf("%d bytes gzipped: %v", total, sizes)
	if len(sizes) != 4 || sizes["assets/phone.css"] == 0 {
		t.Error("want the page, its icon, one script and one stylesheet: each more costs a phone a round trip")
	}
	if total >= 40_000 {
		t.Error("the phone page is too heavy: load the new code with lazy()")
	}
}

func gzippedSize(t *testing.T, content []byte) int {
	t.Helper()
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if _, err := writer.Write(content); err != nil {
		t.Fatal(err)
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Len()
}
