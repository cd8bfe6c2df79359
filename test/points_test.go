package test

import (
	"fmt"
	"testing"

	. "plenum/test/harness"
)

func pointsSayNothingOfAChoice(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"points": true})
	host, people := room.Host, []*Actor{room.Join("Ada"), room.Join("Ben"), room.Join("Cy"), room.Join("Dee")}
	phone := people[3].Connect()
	scores := func(want string) {
		t.Helper()
		Expect(t, host.Do("GET "+room.Path+"/points", nil), "items.#.score", want)
	}
	few := room.Launch("polls", abc(nil))
	people[0].Do(votesOf(few), pick(0))
	people[1].Do(votesOf(few), pick(1))
	host.Do("POST /polls/"+few+"/close", nil)
	scores("[]")

	poll := room.Launch("polls", abc(Body{"correct": []int{1}}))
	for i, voter := range people {
		voter.Do(votesOf(poll), pick(i%3))
	}
	scores("[]")
	host.Do("POST /polls/"+poll+"/close", nil)
	awaitOwn(t, phone, "points.changed", "score", "10")
	phone.Await("points.changed", "top.#.score", "[10,10,10]")
	scores("[10,10,10,10]")

	// What is still open at the end counts too.
	people[0].Do(answersOf(room.Launch("questions", Body{"title": "Why?", "named": true})), Body{"text": "Because"})
	report := host.Do("GET /reports/"+host.Do("POST "+room.Path+"/end", nil).Get("report").Str, nil)
	Expect(t, report, "people.#.points", "[20,10,10,10]")
}

func pointsAreCapped(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"chat": true})
	host, ada, ben := room.Host, room.Join("Ada"), room.Join("Ben")
	say(room, ben, "Before the switch")
	host.Do("PATCH "+room.Path, Body{"points": true})
	for i := range 7 {
		ada.Do("POST "+qaOf(room), Body{"text": fmt.Sprint(i), "named": true})
	}
	say(room, ada, "Hello")
	host.Do("PATCH "+room.Path, Body{"moderated": true})
	id := ben.Do("POST "+qaOf(room), Body{"text": "Held", "named": true}).Get("id").Str
	Expect(t, ben.State(), "points.top.#.score", "[26]", "you.points", "")
	for _, action := range []string{"approve", "reject", "approve"} {
		host.Do("POST /qa/"+id+"/"+action, nil)
	}
	Expect(t, ben.State(), "points.top.#.name", `["Ada","Ben"]`, "you.points.score", "5")
}
