package harness

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
)

// Actor is someone who uses a server. All of their traffic is checked against openapi.yaml and remembered.
type Actor struct {
	client.Client
	// ID is a participant's, a grant's or an invited account's.
	ID string
	// Room is the room that Connect enters.
	Room string

	server *Server
	mu     sync.Mutex
	seen   strings.Builder
}

// Actor acts with a token, which may be empty.
func (s *Server) Actor(token string) *Actor {
	a := &Actor{server: s}
	a.Client = client.Client{URL: s.URL, Token: token, HTTP: &http.Client{Transport: checkedTransport{a}}, Frames: a.checkFrame}
	return a
}

// Via is the same person on another node.
func (a *Actor) Via(node *Server) *Actor {
	moved := node.Actor(a.Token)
	moved.ID, moved.Room = a.ID, a.Room
	return moved
}

// NewRoom creates a room, with any further settings.
func (a *Actor) NewRoom(settings ...Body) *Room {
	a.server.t.Helper()
	created := a.Do("POST /rooms", merged(Body{"title": "Lecture"}, settings))
	host := a.server.Actor(a.Token)
	host.Room = created.Get("id").Str
	return &Room{ID: host.Room, Code: created.Get("code").Str, Path: "/rooms/" + host.Room, Host: host, server: a.server}
}

func merged(body Body, more []Body) Body {
	for _, fields := range more {
		maps.Copy(body, fields)
	}
	return body
}

// Try calls a route such as "POST /join". It is safe on any goroutine.
func (a *Actor) Try(route string, body any) (gjson.Result, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	method, path, _ := strings.Cut(route, " ")
	return a.Call(ctx, method, path, body)
}

// Do is Try that must succeed.
func (a *Actor) Do(route string, body any) gjson.Result {
	a.server.t.Helper()
	reply, err := a.Try(route, body)
	if err != nil {
		a.server.t.Fatalf("%s: %v", route, err)
	}
	return reply
}

// Refused is Try that must fail with this status and code.
func (a *Actor) Refused(status int, code, route string, body any) *client.Error {
	a.server.t.Helper()
	reply, err := a.Try(route, body)
	refusal, ok := errors.AsType[*client.Error](err)
	if !ok || refusal.Status != status || refusal.Code != code {
		a.server.t.Fatalf("%s: got %v %.300s, want %d %s", route, err, reply.Raw, status, code)
	}
	return refusal
}

// State is the actor's snapshot of their room.
func (a *Actor) State() gjson.Result {
	a.server.t.Helper()
	return a.Do("GET /rooms/"+a.Room+"/state", nil)
}

// Seen is every byte that the server has sent to the actor, by any route.
func (a *Actor) Seen() string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.seen.String()
}

func (a *Actor) see(text []byte) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.seen.Write(text)
}

// Screen is an actor's socket, with the events that it has been sent.
type Screen struct {
	*client.Socket
	actor  *Actor
	mu     sync.Mutex
	events []client.Event
	next   int
}

// Connect opens a socket to the actor's room. It fails the test if a revision ever falls.
func (a *Actor) Connect() *Screen {
	t := a.server.t
	t.Helper()
	s := &Screen{actor: a}
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	var rev int64
	socket, err := a.Client.Connect(ctx, a.Room, func(event client.Event) {
		if event.Rev < rev && event.Type != "room.snapshot" {
			t.Errorf("%s has revision %d, after %d", event.Type, event.Rev, rev)
		}
		rev = event.Rev
		s.mu.Lock()
		defer s.mu.Unlock()
		s.events = append(s.events, event)
	})
	if err != nil {
		t.Fatalf("hello: %v", err)
	}
	s.Socket = socket
	t.Cleanup(socket.Close)
	return s
}

// Try sends a command. It is safe on any goroutine.
func (s *Screen) Try(command string, data any) (gjson.Result, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	return s.Call(ctx, command, data)
}

// Do is Try that must succeed.
func (s *Screen) Do(command string, data any) gjson.Result {
	s.actor.server.t.Helper()
	reply, err := s.Try(command, data)
	if err != nil {
		s.actor.server.t.Fatalf("%s: %v", command, err)
	}
	return reply
}

// Await waits for an event, later than the last one awaited, whose data has
// these JSON values at these paths: Await("poll.tally", "counts", "[1,0]").
func (s *Screen) Await(eventType string, pathsAndValues ...string) (found client.Event) {
	s.actor.server.t.Helper()
	Eventually(s.actor.server.t, eventType+" "+strings.Join(pathsAndValues, " "), func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		for s.next < len(s.events) {
			found, s.next = s.events[s.next], s.next+1
			if found.Type == eventType && mismatch(found.Data, pathsAndValues) == "" {
				return true
			}
		}
		return false
	})
	return found
}

// Events is all that have come so far.
func (s *Screen) Events() []client.Event {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.events[:len(s.events):len(s.events)]
}

// AwaitClose waits for the server to close the socket, and gives its code.
func (s *Screen) AwaitClose() int {
	s.actor.server.t.Helper()
	Eventually(s.actor.server.t, "the socket to close", func() bool {
		select {
		case <-s.Closed():
			return true
		default:
			return false
		}
	})
	return s.CloseCode()
}
