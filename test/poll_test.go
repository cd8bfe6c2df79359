package test

import (
	"testing"

	. "plenum/test/harness"
)

func TestOnePollThroughEveryLayer(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		room := s.NewRoom()
		ada, ben := room.Join("Ada"), room.Join("Ben")
		host, wall, phone := room.Host.Connect(), room.Grant("display").Connect(), ada.Connect()
		host.Await("room.presence", "online", "1")

		poll := room.Launch("polls", Body{"title": "Tea?", "options": []string{"Yes", "No"}, "timeLimit": 600})
		phone.Await("poll.opened", "status", `"open"`, "counts", "[0,0]")
		phone.Do("poll.vote", Body{"poll": poll, "choices": []int{1}})
		ben.Do("POST /polls/"+poll+"/votes", Body{"choices": []int{1}})
		for _, screen := range []*Screen{host, wall, phone} {
			screen.Await("poll.tally", "counts", "[0,2]", "voters", "2")
		}
		Expect(t, ada.State(), "you.room.name", `"Ada"`, "you.polls.*.choices", "[1]")

		Expect(t, room.Host.Do("POST /polls/"+poll+"/close", nil), "status", `"closed"`, "counts", "[0,2]")
		phone.Await("poll.closed", "reason", `"host"`, "counts", "[0,2]")
		Expect(t, room.Host.Do("GET /polls/"+poll+"/voters", nil), "items.#", "2", "items.#.choices", "[]")

		timed := room.Launch("polls", Body{"title": "Quick", "options": []string{"A", "B"}, "timeLimit": 1})
		phone.Await("poll.closed", "id", `"`+timed+`"`, "reason", `"timeout"`)

		room.Host.Do("POST "+room.Path+"/end", nil)
		phone.Await("room.ended")
		if code := phone.AwaitClose(); code != 4401 {
			t.Fatalf("closed with %d", code)
		}
		wall.Await("room.snapshot", "room.status", `"ended"`)
		if code := s.Stop(); code != 0 {
			t.Fatalf("exit code %d", code)
		}
	})
}
