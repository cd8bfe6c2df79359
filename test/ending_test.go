package test

import (
	"fmt"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"plenum/internal/client"
	. "plenum/test/harness"
)

// halfwayRoom has a closed poll, an open question and a draft, which all have to be saved.
func halfwayRoom(admin *Actor) (room *Room, report string) {
	room = admin.NewRoom()
	poll := room.Launch("polls", Body{"title": "Tea?", "options": []string{"Yes", "No"}})
	leaveTraces(room, "Ada").Do("POST /polls/"+poll+"/votes", Body{"choices": []int{1}})
	room.Host.Do("POST "+room.Path+"/questions", Body{"title": "Next week"})
	report = reportOf(room)
	room.Host.Do("POST /polls/"+poll+"/close", nil)
	return room, report
}

func expectEndedWhole(t *testing.T, s *Server, room *Room, report string) {
	t.Helper()
	Eventually(t, "the ending to be finished", func() bool {
		return room.Host.Do("GET "+report, nil).Get("endedAt").Exists() &&
			(s.Redis == nil || len(s.Redis.Client.Keys(t.Context(), "*{"+room.ID+"}*").Val()) == 0)
	})
	Expect(t, room.Host.Do("GET "+report, nil), "items.#.open", "[false,false]", "items.0.poll.counts", "[0,1]",
		"items.1.answers", `[{"text":"Ada","name":"Ada"}]`, "people.#.answered", "[2]")
	Expect(t, room.Host.Do("GET "+room.Path+"/reports", nil), "items.#", "1")
	Eventually(t, "the draft alone to be left", func() bool { return Matches(room.Host.State(), "questions.#.title", `["Next week"]`) })
}

// Each room's ending meets a database that refuses one of its steps. Nobody asks again: the sweep finishes them.
func TestEndingIsFinishedAfterSQLFailsAtAnyStep(t *testing.T) {
	for name, killed := range map[string]bool{"running": false, "killed": true} {
		t.Run(name, func(t *testing.T) {
			OnBothEngines(t, func(t *testing.T, s *Server) {
				admin, reports, repair := s.Admin(), map[*Room]string{}, ""
				for i, step := range []string{
					"INSERT ON records WHEN NEW.kind = 'question' AND NEW.id LIKE '%s%%'",
					"INSERT ON run_people WHEN NEW.run_id = (SELECT run_id FROM rooms WHERE id = '%s')",
					"INSERT ON records WHEN NEW.kind = 'room' AND NEW.id = '%s'",
					"UPDATE ON rooms WHEN NEW.id = '%s'",
					"UPDATE ON runs WHEN NEW.ended_at > 0 AND NEW.room_id = '%s'",
				} {
					room, report := halfwayRoom(admin)
					behindTheBack(t, databaseOf(s), fmt.Sprintf("CREATE TRIGGER away%d BEFORE "+step+" BEGIN SELECT RAISE(ABORT, 'away'); END", i, room.ID))
					room.Host.Refused(503, "unavailable", "POST "+room.Path+"/end", nil)
					reports[room], repair = report, repair+fmt.Sprintf("DROP TRIGGER away%d;", i)
					if i == 3 { // As after a kill between the last write to SQL and the purge.
						repair += fmt.Sprintf("UPDATE rooms SET status = 'ended' WHERE id = '%[1]s'; UPDATE runs SET ended_at = started_at WHERE room_id = '%[1]s';", room.ID)
					}
				}
				if killed {
					s.Kill()
				}
				behindTheBack(t, databaseOf(s), repair)
				if killed {
					s.Start()
				}
				for room, report := range reports {
					expectEndedWhole(t, s, room, report)
				}
			})
		})
	}
}

func TestEndingSurvivesAKillAmongManyEndings(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		admin, reports := s.Admin(), map[*Room]string{}
		for range 12 {
			room, report := halfwayRoom(admin)
			reports[room] = report
		}
		// When the first ending returns, the others are each at some other step.
		answered := make(chan struct{}, len(reports))
		for room := range reports {
			go func() {
				_, _ = s.Client(admin.Token).Call(t.Context(), "POST", room.Path+"/end", nil) // The kill cuts most short.
				answered <- struct{}{}
			}()
			time.Sleep(time.Millisecond)
		}
		<-answered
		s.Kill()
		for range len(reports) - 1 {
			<-answered
		}
		s.Start()
		for room, report := range reports {
			room.Host.Do("POST "+room.Path+"/end", nil)
			expectEndedWhole(t, s, room, report)
		}
	})
}

// script makes calls in turn, for load, and keeps the first error.
type script struct {
	t   testing.TB
	via client.Client
	err error
}

func (s *script) post(token, path string, body Body) (reply gjson.Result) {
	if s.via.Token = token; s.err == nil {
		reply, s.err = s.via.Call(s.t.Context(), "POST", path, body)
	}
	return reply
}

// vote has one newcomer vote in a new poll of a live room.
func (s *script) vote(host string, room gjson.Result) {
	seat := s.post("", "/join", Body{"code": room.Get("code").Str, "name": "Ada"})
	poll := s.post(host, "/rooms/"+room.Get("id").Str+"/polls", Body{"title": "Tea?", "options": []string{"Yes", "No"}, "open": true})
	s.post(seat.Get("token").Str, "/polls/"+poll.Get("id").Str+"/votes", Body{"choices": []int{0}})
}

func TestEndingAThousandRoomsLeavesRedisAsItWas(t *testing.T) {
	t.Parallel()
	s := StartOn(t, StartRedis(t))
	host := s.Admin().Token
	before := s.Redis.Client.DBSize(t.Context()).Val()
	var rooms errgroup.Group
	rooms.SetLimit(4)
	for i := range 1000 {
		rooms.Go(func() error {
			calls := script{t: t, via: s.Client("")}
			room := calls.post(host, "/rooms", Body{"title": "Passing"})
			if i%10 == 0 {
				calls.vote(host, room)
			}
			calls.post(host, "/rooms/"+room.Get("id").Str+"/end", Body{})
			return calls.err
		})
	}
	if err := rooms.Wait(); err != nil {
		t.Fatal(err)
	}
	Eventually(t, "the keys to go", func() bool { return s.Redis.Client.DBSize(t.Context()).Val() == before })
}
