package test

import (
	"fmt"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	. "plenum/test/harness"
)

const campusURL = "https://campus.example/polls"

// campusProxy serves /polls alone, and gives that URL.
func campusProxy(t *testing.T, node1, node2 *Server, edits ...string) string {
	t.Helper()
	_, address := RunNginx(t, node1, node2, append(edits, "location / {", "location /polls/ {")...)
	return "http://" + address + "/polls"
}

func TestSubPathBehindNginx(t *testing.T) {
	t.Parallel()
	Need(t, "nginx", "/usr/sbin/nginx")
	trusting := StartOn(t, StartRedis(t), "--public-url", campusURL, "--trusted-proxies", "127.0.0.1")
	wary := trusting.Peer("--public-url", campusURL)
	site, room := campusProxy(t, trusting, wary), trusting.NewRoom()
	through := func(token string) client.Client {
		via := trusting.Client(token)
		via.URL = site
		return via
	}

	t.Run("pages", func(t *testing.T) {
		for _, page := range []string{"", "/", "/host", "/screen"} {
			status, html := Get(site + page)
			assets := regexp.MustCompile(`(?:src|href)="([^"]+)"`).FindAllStringSubmatch(html, -1)
			if status != http.StatusOK || len(assets) == 0 {
				t.Fatalf("%q: %d %s", page, status, html)
			}
			for _, asset := range assets {
				if status, _ := Get(site + "/" + asset[1]); status != http.StatusOK || !strings.HasPrefix(asset[1], "assets/") {
					t.Errorf("%q loads %s: %d", page, asset[1], status)
				}
			}
		}
	})

	t.Run("QR link", func(t *testing.T) {
		link, _ := through(room.Host.Token).Call(t.Context(), "GET", room.Path+"/link", nil)
		Expect(t, link, "url", fmt.Sprintf(`"%s/?code=%s&room=%s"`, campusURL, room.Code, room.ID))
	})

	t.Run("socket and long poll", func(t *testing.T) {
		socket, err := through(room.Join("Ada").Token).Connect(t.Context(), room.ID, nil)
		if err != nil {
			t.Fatal(err)
		}
		defer socket.Close()
		poll := room.Launch("polls", abc(nil))
		poller, states := through(room.Join("Bo").Token), make(chan gjson.Result)
		go func() {
			defer close(states)
			for cursor := "0"; ; {
				state, err := poller.Call(t.Context(), "GET", room.Path+"/state?after="+cursor, nil)
				states <- state
				if cursor = state.Get("cursor").String(); err != nil || Matches(state, "polls.0.voters", "1") {
					return
				}
			}
		}()
		last := <-states
		if _, err := socket.Call(t.Context(), "poll.vote", Body{"poll": poll, "choices": []int{1}}); err != nil {
			t.Fatal(err)
		}
		for last = range states {
		}
		Expect(t, last, "polls.0.counts", "[0,1,0]")
	})

	t.Run("rehearse", func(t *testing.T) {
		stdout, stderr, code := plenumPrints(t, "rehearse", site+"/", "--token", room.Host.Token, "--phones", "25", "--polls", "2")
		for _, want := range []string{"sends phones to " + campusURL, "10 of 25 phones have joined", "Poll 2 of 2", "Ready: all 25 phones joined", "every count was exact"} {
			if code != 0 || !strings.Contains(stdout, want) {
				t.Fatalf("exit %d without %q: %s%s", code, want, stdout, stderr)
			}
		}
		noSockets := campusProxy(t, trusting, wary, "proxy_set_header Upgrade $http_upgrade;", "")
		if _, stderr, code = plenumPrints(t, "rehearse", noSockets, "--token", room.Host.Token, "--phones", "5"); code != 1 || !strings.Contains(stderr, "not ready: 0 of 5 phones") {
			t.Errorf("through a proxy that drops sockets: exit %d, %s", code, stderr)
		}
		Expect(t, room.Host.Do("GET /rooms", nil), "items.#", "1")
	})

	t.Run("forwarded addresses", func(t *testing.T) {
		// One phone types wrong codes until it is limited, claiming a new address each time.
		neighbourAfterGuessing := func(site string) string {
			guesser := dialingFrom(t, site, "127.0.0.2")
			for guess := 0; ; guess++ {
				guesser.Header = http.Header{"X-Forwarded-For": {fmt.Sprint("192.0.2.", guess)}}
				if code := wrongCode(t, guesser); code == "rate_limited" {
					break
				} else if guess == 200 {
					t.Fatalf("a claimed address was believed: still %s", code)
				}
			}
			neighbour := dialingFrom(t, site, "127.0.0.3")
			for range 10 { // More than a limited address regains meanwhile.
				if code := wrongCode(t, neighbour); code != "room_not_found" {
					return code
				}
			}
			return "room_not_found"
		}
		if got := neighbourAfterGuessing(campusProxy(t, trusting, trusting)); got != "room_not_found" {
			t.Errorf("behind a named proxy each phone has its own count, but got %s", got)
		}
		if got := neighbourAfterGuessing(campusProxy(t, wary, wary)); got != "rate_limited" {
			t.Errorf("behind any other proxy all share its address, but got %s", got)
		}
	})
}

func wrongCode(t *testing.T, phone client.Client) string {
	_, err := phone.Call(t.Context(), "POST", "/join", Body{"code": "00000000"})
	return client.Code(err)
}

func dialingFrom(t *testing.T, site, address string) client.Client {
	probe, err := net.Listen("tcp", address+":0")
	if err != nil {
		t.Skip("this system has only one loopback address")
	}
	_ = probe.Close()
	transport := &http.Transport{DialContext: (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(address)}}).DialContext}
	t.Cleanup(transport.CloseIdleConnections)
	return client.Client{URL: site, HTTP: &http.Client{Transport: transport}}
}
