package test

import (
	"testing"

	. "plenum/test/harness"
)

func apiToken(s *Server, owner *Actor) *Actor {
	made := owner.Do("POST /tokens", Body{"label": "Slides"})
	program := s.Actor(made.Get("token").Str)
	program.ID = made.Get("id").Str
	return program
}

func TestTokens(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		admin := s.Admin()
		program, unused, other := apiToken(s, admin), apiToken(s, admin), admin.Invite("other@example.org")
		room := program.NewRoom()
		socket := room.Host.Connect()

		t.Log("it acts as its account, in that account's rooms")
		Expect(t, admin.Do("GET /rooms", nil), "items.0.id", `"`+room.ID+`"`)
		Expect(t, program.Do("GET /sessions/current", nil), "account.email", `"`+AdminEmail+`"`, "account.admin", "false")
		socket.Do("poll.create", abc(nil))
		Expect(t, room.Host.State(), "room.online", "0")
		program.Refused(403, "forbidden", "GET "+other.NewRoom().Path, nil)
		for _, route := range []string{
			"POST /tokens", "GET /tokens", "DELETE /tokens/" + unused.ID, "PUT /accounts/current/password",
			"POST /accounts/current/close", "POST /invitations", "GET /accounts", "DELETE /sessions/current",
		} {
			program.Refused(403, "forbidden", route, nil)
		}

		t.Log("only its hash is kept, and shown")
		Expect(t, admin.Do("GET /tokens", nil), "items.#", "2", "items.#.token", "[]", "items.#(usedAt>0)#.id", `["`+program.ID+`"]`)
		Expect(t, other.Do("GET /tokens", nil), "items.#", "0")
		other.Refused(404, "token_not_found", "DELETE /tokens/"+program.ID, nil)
		s.Actor("k.."+program.ID).Refused(401, "unauthorized", "GET /rooms", nil)
		admin.Refused(400, "invalid_input", "POST /tokens", Body{"label": " "})

		t.Log("one in use outlasts an outage of SQL")
		back := hideTables(t, s, "accounts", "api_tokens", "rooms")
		room.Launch("polls", abc(nil))
		unused.Refused(503, "unavailable", "GET "+room.Path, nil)
		back()

		t.Log("revoking ends it, and a new password ends them all")
		admin.Do("DELETE /tokens/"+program.ID, nil)
		if code := socket.AwaitClose(); code != 4401 {
			t.Errorf("the socket closed with %d", code)
		}
		program.Refused(401, "unauthorized", "GET /rooms", nil)
		unused.Do("GET /rooms", nil)
		admin = s.Actor(admin.Do("PUT /accounts/current/password", Body{"current": AdminPassword, "password": "another long phrase"}).Get("token").Str)
		unused.Refused(401, "unauthorized", "GET /rooms", nil)
		Expect(t, admin.Do("GET /tokens", nil), "items.#", "0")

		for range 50 {
			apiToken(s, admin)
		}
		admin.Refused(409, "too_many_tokens", "POST /tokens", Body{"label": "One more"})
	})
}
