package harness

import (
	"net/http"
	"path"
	"reflect"
	"runtime"
	"strings"
	"testing"
)

// Scenarios runs each function on both engines, as a subtest of its name. They share a server and
// a login, since password hashes are most of a test's time, so each must keep to rooms of its own.
func Scenarios(t *testing.T, scenarios ...func(*testing.T, *Server)) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		s.login = s.Admin().Token
		for _, scenario := range scenarios {
			name := path.Ext(runtime.FuncForPC(reflect.ValueOf(scenario).Pointer()).Name())[1:]
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				own := *s
				own.t = t
				scenario(t, &own)
			})
		}
	})
}

// Invite makes a presenter's account, whose password is AdminPassword, and acts as it. options are the invitation's.
func (a *Actor) Invite(email string, options ...Body) *Actor {
	a.server.t.Helper()
	invitation := path.Base(a.Do("POST /invitations", merged(Body{}, options)).Get("url").Str)
	login := a.server.Actor("").Do("POST /accounts", Body{"invitation": invitation, "email": email, "password": AdminPassword})
	invited := a.server.Actor(login.Get("token").Str)
	invited.ID = login.Get("account.id").Str
	return invited
}

// From is the same person behind a proxy that forwards this address.
func (a *Actor) From(address string) *Actor {
	forwarded := a.Via(a.server)
	forwarded.Header = http.Header{"X-Forwarded-For": {address}}
	return forwarded
}

// NeverSaw fails the test if the server has sent the actor any of these texts.
func (a *Actor) NeverSaw(secrets ...string) {
	a.server.t.Helper()
	seen := a.Seen()
	for _, secret := range secrets {
		if at := strings.Index(seen, secret); at >= 0 {
			a.server.t.Errorf("%q was sent, after %s", secret, seen[max(0, at-300):at])
		}
	}
}

// Routes lists openapi.yaml's operations under /api/v1, like "POST /polls/{id}/open".
func Routes() (routes []string) {
	for route, item := range loadContract().Paths.Map() {
		for method := range item.Operations() {
			routes = append(routes, method+" "+strings.TrimPrefix(route, "/api/v1"))
		}
	}
	return routes
}
