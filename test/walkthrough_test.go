package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "plenum/test/harness"
)

func TestWalkThroughPrintsWhatTheDocsSay(t *testing.T) {
	t.Parallel()
	Need(t, "curl")
	Need(t, "jq")
	page, err := os.ReadFile(filepath.Join(Root(), "docs", "api.md"))
	must(t, err)
	_, script, _ := strings.Cut(string(page), "```sh\n")
	script, _, _ = strings.Cut(script, "```")
	var want string
	for _, line := range regexp.MustCompile(`# prints (.*\n)`).FindAllStringSubmatch(script, -1) {
		want += line[1]
	}

	s := Start(t)
	shell := exec.CommandContext(t.Context(), Need(t, "bash"), "-euo", "pipefail", "-c", script)
	shell.Env = append(os.Environ(), "URL="+s.URL, "PLENUM_TOKEN="+apiToken(s, s.Admin()).Token, "no_proxy=*")
	if got, err := shell.CombinedOutput(); err != nil || want == "" || string(got) != want {
		t.Fatalf("%v: printed\n%s\nwant\n%s", err, got, want)
	}
}
