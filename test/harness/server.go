package harness

import (
	"net/http"
	"strings"
	"testing"

	"plenum/internal/client"
)

// The first account of every server that Start starts.
const (
	AdminEmail    = "admin@example.org"
	AdminPassword = "correct horse battery"
)

// Body is a request's JSON object.
type Body = client.Body

// Server is a Plenum process.
type Server struct {
	*Process
	URL  string
	Data string
	// Redis is nil on the embedded engine.
	Redis *Redis
	// Flags and Env are used by the next Start.
	Flags []string
	Env   []string

	t         testing.TB
	transport *http.Transport
	login     string // The token that scenarios share.
}

// NewServer prepares a server with a data folder of its own and no account. Later flags replace earlier ones.
func NewServer(t testing.TB, flags ...string) *Server {
	t.Helper()
	address := FreeAddress(t)
	s := &Server{URL: "http://" + address, Data: t.TempDir(), t: t, transport: &http.Transport{MaxIdleConnsPerHost: 256}}
	s.Flags = append([]string{"--listen", address, "--data", s.Data}, flags...)
	t.Cleanup(s.transport.CloseIdleConnections)
	return s
}

// Start starts a server that has an administrator, by default on the embedded engine.
func Start(t testing.TB, flags ...string) *Server {
	t.Helper()
	s := NewServer(t, flags...)
	s.Env = []string{"PLENUM_ADMIN_EMAIL=" + AdminEmail, "PLENUM_ADMIN_PASSWORD=" + AdminPassword}
	s.Start()
	return s
}

// StartOn starts a server on a real Redis.
func StartOn(t testing.TB, redis *Redis, flags ...string) *Server {
	t.Helper()
	s := Start(t, append([]string{"--redis", redis.URL}, flags...)...)
	s.Redis = redis
	return s
}

// OnBothEngines runs a test on the embedded engine and on a real Redis, in parallel with others.
func OnBothEngines(t *testing.T, test func(*testing.T, *Server), flags ...string) {
	t.Parallel()
	t.Run("embedded", func(t *testing.T) {
		t.Parallel()
		test(t, Start(t, flags...))
	})
	t.Run("redis", func(t *testing.T) {
		t.Parallel()
		test(t, StartOn(t, StartRedis(t), flags...))
	})
}

// Peer starts a second node on the same Redis and SQLite file.
func (s *Server) Peer(flags ...string) *Server {
	s.t.Helper()
	return StartOn(s.t, s.Redis, append([]string{"--data", s.Data}, flags...)...)
}

// Start starts the process, also after a Kill or Stop.
func (s *Server) Start() {
	s.t.Helper()
	s.transport.CloseIdleConnections()
	cmd := Plenum(s.t, s.Flags...)
	cmd.Env = append(cmd.Env, s.Env...)
	process := Run(s.t, cmd)
	s.Process = process
	s.t.Cleanup(func() {
		for _, alarm := range []string{"DATA RACE", "panic"} {
			if strings.Contains(process.Output(), alarm) {
				s.t.Errorf("the server printed %q", alarm)
			}
		}
	})
	Eventually(s.t, "the server to start", func() bool { return process.Exited() || strings.Contains(process.Output(), "is running") })
	if process.Exited() {
		s.t.Fatal("the server did not start")
	}
}

// Address is the host and port.
func (s *Server) Address() string { return strings.TrimPrefix(s.URL, "http://") }

// Client calls the server without the checks and records of an Actor, for load.
func (s *Server) Client(token string) client.Client {
	return client.Client{URL: s.URL, Token: token, HTTP: &http.Client{Transport: s.transport}}
}

// Admin logs in as the first account.
func (s *Server) Admin() *Actor {
	s.t.Helper()
	if s.login != "" {
		return s.Actor(s.login)
	}
	return s.Actor(s.Actor("").Do("POST /sessions", Body{"email": AdminEmail, "password": AdminPassword}).Get("token").Str)
}

// Room is a live room and its host.
type Room struct {
	ID     string
	Code   string
	Path   string // "/rooms/<id>"
	Host   *Actor
	server *Server
}

// NewRoom logs in and creates a room, with any further settings.
func (s *Server) NewRoom(settings ...Body) *Room {
	s.t.Helper()
	return s.Admin().NewRoom(settings...)
}

// Join takes a seat.
func (r *Room) Join(name string) *Actor {
	r.server.t.Helper()
	ticket := r.server.Actor("").Do("POST /join", Body{"code": r.Code, "name": name})
	phone := r.server.Actor(ticket.Get("token").Str)
	phone.ID, phone.Room = ticket.Get("participant").Str, r.ID
	return phone
}

// Grant makes a link for a role such as "display", and acts with it.
func (r *Room) Grant(role string) *Actor {
	r.server.t.Helper()
	grant := r.Host.Do("POST "+r.Path+"/grants", Body{"role": role})
	holder := r.server.Actor(grant.Get("token").Str)
	holder.ID, holder.Room = grant.Get("id").Str, r.ID
	return holder
}

// Launch creates and opens an item under a route such as "polls", and returns its ID.
func (r *Room) Launch(kinds string, spec Body) string {
	r.server.t.Helper()
	id := r.Host.Do("POST "+r.Path+"/"+kinds, spec).Get("id").Str
	r.Host.Do("POST /"+kinds+"/"+id+"/open", nil)
	return id
}
