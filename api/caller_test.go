package api

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestOnlyNamedProxiesSayWhomTheyForward(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/30")}
	for _, c := range []struct {
		proxies               []netip.Prefix
		peer, forwarded, want string
	}{
		{nil, "10.0.0.1:1", "192.0.2.1", "10.0.0.1"},
		{proxies, "10.0.0.1:1", "192.0.2.1", "192.0.2.1"},
		{proxies, "10.0.0.1:1", "192.0.2.1, 10.9.9.9, 10.0.0.2", "10.9.9.9"},
		{proxies, "10.0.0.1:1", "junk", "10.0.0.1"},
		{proxies, "10.9.9.9:1", "192.0.2.1", "10.9.9.9"},
		{proxies, "127.0.0.1:1", "192.0.2.1", "127.0.0.1"},
		{nil, "[2001:db8::5]:1", "", "2001:db8::/64"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := networkOf(addressReader(c.proxies)(request)); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
