package browser

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"
)

// Sockets says what a network does to WebSockets.
type Sockets string

// The ways that campus proxies treat them.
const (
	SocketsPass    Sockets = "pass"
	SocketsRefused Sockets = "refused"
	SocketsIgnored Sockets = "ignored"
)

// Network is a proxy between pages and the server. It serves under a sub-path, which only relative URLs survive.
type Network struct {
	// URL stands in for the server's.
	URL string

	mu  sync.Mutex
	up  context.Context
	cut context.CancelFunc
}

// NewNetwork starts a proxy to the server at this address.
func NewNetwork(t testing.TB, server string, sockets Sockets) *Network {
	t.Helper()
	target, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)

	n := &Network{}
	n.Restore()
	front := httptest.NewServer(http.StripPrefix("/campus", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		n.mu.Lock()
		up := n.up
		n.mu.Unlock()
		defer context.AfterFunc(up, cancel)()

		socket := r.Header.Get("Upgrade") != ""
		switch {
		case up.Err() != nil, socket && sockets == SocketsRefused:
			http.Error(w, "<h1>Bad gateway</h1>", http.StatusBadGateway)
		case socket && sockets == SocketsIgnored:
			<-ctx.Done()
		default:
			proxy.ServeHTTP(w, r.WithContext(ctx))
		}
	})))
	t.Cleanup(func() {
		n.Cut()
		front.Close()
	})
	n.URL = front.URL + "/campus"
	return n
}

// Cut ends every request and socket, and refuses new ones until Restore.
func (n *Network) Cut() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.cut()
}

// Restore lets traffic through.
func (n *Network) Restore() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.up, n.cut = context.WithCancel(context.Background())
}
