package room

import (
	"net/netip"
	"testing"
)

func TestLinksNameAnAddressThatPhonesCanReach(t *testing.T) {
	lan := func() netip.Addr { return netip.MustParseAddr("192.0.2.7") }
	for site, want := range map[string]string{
		"http://localhost:8080":         "http://192.0.2.7:8080",
		"http://app.localhost":          "http://192.0.2.7",
		"http://127.0.0.1:8080/polls":   "http://192.0.2.7:8080/polls",
		"http://[::1]:8080":             "http://192.0.2.7:8080",
		"http://0.0.0.0:8080":           "http://192.0.2.7:8080",
		"http://notlocalhost:8080":      "http://notlocalhost:8080",
		"https://localhost.example.org": "https://localhost.example.org",
	} {
		if got := reachable(site, lan); got != want {
			t.Errorf("%s became %s, want %s", site, got, want)
		}
		if got := reachable(site, func() netip.Addr { return netip.Addr{} }); got != site {
			t.Errorf("with no network %s became %s", site, got)
		}
	}
}
