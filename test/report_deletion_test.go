package test

import (
	"strings"
	"testing"

	. "plenum/test/harness"
)

// leaveTraces has someone of this name answer with it, and leaves the question open.
func leaveTraces(room *Room, word string) *Actor {
	phone := room.Join(word)
	phone.Do("POST /questions/"+room.Launch("questions", Body{"title": "Say", "named": true})+"/answers", Body{"text": word})
	return phone
}

func TestDeletedRunsRoomsAndAccountsLeaveNoBytes(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		admin := s.Admin()
		room := admin.NewRoom()
		phone := leaveTraces(room, "canary-run")
		report := reportOf(room)
		room.Host.Refused(409, "run_live", "DELETE "+report, nil)
		room.Host.Do("POST "+room.Path+"/end", nil)
		room.Host.Do("GET "+report, nil)
		if !strings.Contains(dataFolder(t, s, "plenum.db"), "canary-run") {
			t.Fatal("the search cannot see what is stored")
		}
		room.Host.Do("DELETE "+report, nil)
		room.Host.Refused(404, "report_not_found", "GET "+report, nil)
		phone.Refused(404, "report_not_found", "POST /own-report", Body{"token": phone.Token})
		expectNone(t, dataFolder(t, s, "plenum.db"), "canary", phone.ID)

		room.Host.Do("POST "+room.Path+"/start", nil)
		leaveTraces(room, "canary-room")
		room.Host.Do("DELETE "+room.Path, nil)
		expectNone(t, dataFolder(t, s, "plenum.db"), "canary")

		leaver, fired := admin.Invite("canary-a@example.org"), admin.Invite("canary-b@example.org", Body{"admin": true})
		leaveTraces(leaver.NewRoom(), "canary-own")
		screen := leaveTraces(fired.NewRoom(), "canary-other").Connect()
		leaver.Refused(403, "forbidden", "DELETE /accounts/"+fired.ID, nil)
		fired.Refused(409, "own_account", "DELETE /accounts/"+fired.ID, nil)
		leaver.Refused(400, "invalid_input", "POST /accounts/current/close", Body{"password": "a wrong one"})
		leaver.Do("POST /accounts/current/close", Body{"password": AdminPassword})
		fired.Do("POST /invitations", Body{"admin": true})
		admin.Do("DELETE /accounts/"+fired.ID, nil)
		Expect(t, admin.Do("GET /invitations", nil), "items", "[]")
		screen.AwaitClose()
		fired.Refused(401, "unauthorized", "GET /rooms", nil)
		admin.Refused(404, "account_not_found", "DELETE /accounts/"+fired.ID, nil)
		expectNone(t, dataFolder(t, s, "plenum.db"), "canary")
		if s.Redis != nil {
			if keys := s.Redis.Client.Keys(t.Context(), "*{*").Val(); len(keys) > 0 {
				t.Fatalf("left in Redis: %v", keys)
			}
		}

		kept := admin.NewRoom()
		admin.Refused(409, "last_admin", "POST /accounts/current/close", Body{"password": AdminPassword})
		Expect(t, kept.Host.State(), "room.status", `"live"`)
		s.Stop()
		expectNone(t, dataFolder(t, s), "canary")
	})
}

func TestRetentionDeletesOnlyOldEndedRuns(t *testing.T) {
	t.Parallel()
	s := Start(t, "--retention-days", "30")
	room := s.NewRoom()
	var runs []string
	for _, word := range []string{"canary", "recent"} {
		leaveTraces(room, word)
		runs = append(runs, room.Host.Do("POST "+room.Path+"/end", nil).Get("report").Str)
		room.Host.Do("POST "+room.Path+"/start", nil)
	}
	s.Stop()
	behindTheBack(t, databaseOf(s), `UPDATE runs SET started_at = started_at - 40 * 86400000;
		UPDATE runs SET ended_at = ended_at - 31 * 86400000 WHERE id = '`+runs[0]+`';
		UPDATE runs SET ended_at = ended_at - 29 * 86400000 WHERE id = '`+runs[1]+`'`)
	s.Start()
	Eventually(t, "the old run to go", func() bool { return !strings.Contains(dataFolder(t, s, "plenum.db"), "canary") })
	Expect(t, room.Host.Do("GET "+room.Path+"/reports", nil), "items.#", "2", "items.1.id", `"`+runs[1]+`"`)
}
