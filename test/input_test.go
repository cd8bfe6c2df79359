package test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"plenum/internal/client"
	. "plenum/test/harness"
)

func TestInput(t *testing.T) {
	Scenarios(t, badInputIsNamedAndChangesNothing, inputAtTheLimitsIsAccepted, nobodyActsInAnotherRoom, socketsSurviveBadRequests, oneRudePhoneIsLimitedAlone, countsHaveLimits)
}

// unchanged returns a check that the host's snapshot is as it is now.
func unchanged(t *testing.T, room *Room) func() {
	read := func() string { return room.Host.State().Get("{rev,room,agenda,polls,questions}").Raw }
	before := read()
	return func() {
		t.Helper()
		if after := read(); after != before {
			t.Errorf("the room changed from\n%s\nto\n%s", before, after)
		}
	}
}

func badInputIsNamedAndChangesNothing(t *testing.T, s *Server) {
	room := s.NewRoom()
	host, ada, guest := room.Host, room.Join("Ada"), s.Actor("")
	poll, multiple := room.Launch("polls", abc(nil)), room.Launch("polls", abc(Body{"multiple": true}))
	question := room.Launch("questions", Body{"title": "Why?"})
	create, edit, long := "POST "+room.Path+"/polls", "PATCH "+room.Path, strings.Repeat
	defer unchanged(t, room)()

	for _, c := range []struct {
		who          *Actor
		route, field string
		body         any
	}{
		{host, create, "title", abc(Body{"title": " \t\u3000"})},
		{host, create, "title", abc(Body{"title": long("é", 2001)})},
		{host, create, "title", abc(Body{"title": "nul\x00"})},
		{host, create, "title", abc(Body{"title": 7})},
		{host, create, "options", abc(Body{"options": []string{"A"}})},
		{host, create, "options", abc(Body{"options": slices.Repeat([]string{"A"}, 21)})},
		{host, create, "options[1]", abc(Body{"options": []string{"A", " "}})},
		{host, create, "timeLimit", abc(Body{"timeLimit": -1})},
		{host, create, "timeLimit", abc(Body{"timeLimit": 7201})},
		{host, create, "timeLimit", abc(Body{"timeLimit": 1.5})},
		{host, create, "results", abc(Body{"results": "never"})},
		{host, create, "colour", abc(Body{"colour": "red"})},
		{host, create + "/batch", "items[1].title", Body{"items": []Body{abc(nil), abc(Body{"title": ""})}}},
		{host, create + "/batch", "items", Body{"items": slices.Repeat([]Body{abc(nil)}, 201)}},
		{host, "POST /polls/" + poll + "/extend", "seconds", nil},
		{host, "PUT " + room.Path + "/agenda", "ids", Body{"ids": []string{poll, poll}}},
		{host, "PUT " + room.Path + "/agenda", "ids", Body{"ids": []string{question, poll, room.ID + ".absent"}}},
		{host, "PUT " + room.Path + "/stage", "item", Body{"item": "elsewhere.poll"}},
		{host, "POST " + room.Path + "/grants", "role", Body{"role": "host"}},
		{host, "GET " + room.Path + "/participants?after=-1", "after", nil},
		{host, "GET /polls/" + poll + ":voters", "id", nil},
		{host, "POST /rooms", "title", nil},
		{host, edit, "capacity", Body{"title": "Half done", "capacity": 0}},
		{host, edit, "idleHours", Body{"idleHours": 721}},
		{host, edit, "title", Body{"title": "two\nlines"}},
		{host, edit, "owner", Body{"owner": "me"}},
		{ada, votesOf(poll), "choices", nil},
		{ada, votesOf(poll), "choices", pick(3)},
		{ada, votesOf(poll), "choices", pick(-1)},
		{ada, votesOf(poll), "choices", pick(0, 1)},
		{ada, votesOf(poll), "choices", []byte(`{"choices":[null]}`)},
		{ada, votesOf(poll), "choices[0]", []byte(`{"choices":["0"]}`)},
		{ada, votesOf(poll), "seq", Body{"choices": []int{0}, "seq": -1}},
		{ada, votesOf(multiple), "choices", pick(1, 1)},
		{ada, answersOf(question), "text", Body{"text": "\n"}},
		{ada, answersOf(question), "text", Body{"text": long("a", 1001)}},
		{guest, "POST /join", "code", nil},
		{guest, "POST /join", "code", Body{"code": 12345678}},
		{guest, "POST /join", "name", Body{"code": room.Code, "name": long("a", 61)}},
		{guest, "POST /sessions", "password", Body{"email": AdminEmail}},
		{guest, "POST /accounts", "password", Body{"invitation": "x", "email": "a@example.org", "password": "short"}},
	} {
		if refusal := c.who.Refused(400, "invalid_input", c.route, c.body); refusal.Field != c.field || !strings.Contains(refusal.Message, c.field) {
			t.Errorf("%s should name %s: %+v", c.route, c.field, *refusal)
		}
	}
	for _, body := range []string{`{"choices":[0]`, `{"choices":[0]} junk`, `{"choices":[0],"choices":[1]}`, `[0]`, `<choices>0</choices>`, "{\"\xff\":1}"} {
		ada.Refused(400, "invalid_json", votesOf(poll), []byte(body))
	}
	ada.Refused(413, "too_large", answersOf(question), Body{"text": long("a", 70_000)})
	ada.Refused(404, "poll_not_found", votesOf(question), pick(0))
	host.Refused(404, "room_not_found", "GET /rooms/%7B"+room.ID+"%7D", nil)
	host.Refused(404, "not_found", "GET /nowhere", nil)
	host.Refused(405, "method_not_allowed", "PUT /join", nil)
}

func inputAtTheLimitsIsAccepted(t *testing.T, s *Server) {
	room := s.NewRoom()
	ada := room.Join(strings.Repeat("🌍", 60))
	poll := room.Launch("polls", Body{
		"title": strings.Repeat("🌍", 2000), "options": slices.Repeat([]string{strings.Repeat("🌍", 500)}, 20), "timeLimit": 7200, "multiple": true,
	})
	ada.Connect().Do("poll.vote", Body{"poll": poll, "choices": []int{19, 2, 10}})
	Expect(t, ada.State(), "polls.0.counts.#", "20", "polls.0.counts.19", "1", "you.polls.*.choices", "[2,10,19]")
	Expect(t, room.Host.Do("POST /polls/"+poll+"/close", Body{}), "status", `"closed"`)
}

func nobodyActsInAnotherRoom(t *testing.T, s *Server) {
	room, elsewhere := s.NewRoom(), s.Admin().Invite("other@example.org").NewRoom()
	poll, question := room.Launch("polls", abc(nil)), room.Launch("questions", Body{"title": "Why?"})
	ids := map[string]string{"rooms": room.ID, "polls": poll, "questions": question, "grants": room.Grant("display").ID}
	stranger, ada, ownPoll := elsewhere.Join("Eve"), room.Join("Ada"), elsewhere.Launch("polls", abc(nil))
	strangers := []*Actor{stranger, elsewhere.Host, elsewhere.Grant("display")}
	impostors := []*Actor{s.Actor(""), s.Actor(ada.ID), s.Actor(strings.Replace(stranger.Token, elsewhere.ID, room.ID, 1))}
	defer unchanged(t, room)()

	tried, parameter := 0, regexp.MustCompile(`\{\w+\}`)
	for _, route := range Routes() {
		id := ids[strings.Split(route, "/")[1]]
		if id == "" || !strings.Contains(route, "{id}") {
			continue
		}
		tried++
		route = parameter.ReplaceAllString(strings.Replace(route, "{id}", id, 1), "0")
		for i := range 3 {
			strangers[i].Refused(403, "forbidden", route, nil)
			impostors[i].Refused(401, "unauthorized", route, nil)
		}
	}
	if tried < 40 {
		t.Errorf("only %d routes were tried", tried)
	}
	for _, who := range strangers {
		socket := who.Connect()
		for command, data := range map[string]Body{
			"poll.vote": {"poll": poll, "choices": []int{0}}, "question.answer": {"question": question, "text": "Hi"},
			"poll.close": {"id": poll}, "room.state": {"room": room.ID}, "room.end": {"room": room.ID},
		} {
			if _, err := socket.Try(command, data); client.Code(err) != "forbidden" {
				t.Errorf("%s: %v", command, err)
			}
		}
		if _, err := who.Client.Connect(t.Context(), room.ID, nil); client.Code(err) != "forbidden" {
			t.Errorf("hello: %v", err)
		}
	}
	for _, route := range []string{"POST /polls/" + poll + "/close", "DELETE " + room.Path, "POST " + room.Path + "/polls"} {
		ada.Refused(403, "forbidden", route, nil)
	}
	// The path's id is the one that was checked, so a body must not replace it.
	stranger.Do(votesOf(ownPoll), []byte(`{"poll":"`+poll+`","choices":[0]}`))
	Expect(t, elsewhere.Host.Do("POST /polls/"+ownPoll+"/close", []byte(`{"id":"`+poll+`"}`)), "id", quoted(ownPoll), "voters", "1")
	Expect(t, elsewhere.Host.Do("GET /rooms", nil), "items.#.id", "["+quoted(elsewhere.ID)+"]")
}

func socketsSurviveBadRequests(t *testing.T, s *Server) {
	room := s.NewRoom()
	ada, poll := room.Join("Ada"), room.Launch("polls", abc(nil))
	socket, err := ada.Dial(t.Context(), nil)
	must(t, err)
	defer socket.Close()
	vote := Body{"poll": poll, "choices": []int{0}}
	for _, step := range []struct {
		command, code string
		data          any
	}{
		{"poll.vote", "unauthorized", vote},
		{"hello", "unauthorized", Body{"token": ada.ID, "room": room.ID}},
		{"hello", "", Body{"token": ada.Token}},
		{"hello", "already_connected", Body{"token": ada.Token}},
		{"poll.rig", "unknown_type", nil},
		{"poll.vote", "invalid_json", "text"},
		{"poll.vote", "invalid_input", Body{"poll": poll + ":voters", "choices": []int{0}}},
		{"poll.close", "forbidden", Body{"id": poll}},
		{"ping", "", nil},
		{"poll.vote", "", vote},
	} {
		if _, err := socket.Call(t.Context(), step.command, step.data); client.Code(err) != step.code {
			t.Fatalf("%+v: %v", step, err)
		}
	}
	if _, err := socket.Call(t.Context(), "ping", strings.Repeat("a", 70_000)); client.Code(err) != "network" {
		t.Errorf("a frame past the limit: %v", err)
	}
}

func oneRudePhoneIsLimitedAlone(t *testing.T, s *Server) {
	room := s.NewRoom()
	phones := fillHall(t, s, room, 2)
	Eventually(t, "the limit", func() bool {
		return rush(400, func(int) error { _, err := phones[0].Socket.Call(t.Context(), "ping", nil); return err })["rate_limited"] > 0
	})
	must(t, phones[1].Vote(t.Context(), room.Launch("polls", abc(nil)), 0))
}

func countsHaveLimits(t *testing.T, s *Server) {
	room := s.NewRoom()
	phone := s.Client(room.Join("Ada").Token)
	for open := range 51 {
		socket, err := phone.Connect(t.Context(), room.ID, nil)
		if want := map[int]string{50: "too_many_sockets"}[open]; client.Code(err) != want {
			t.Fatalf("with %d sockets open: %v", open, err)
		} else if err == nil {
			defer socket.Close()
		}
	}
}
