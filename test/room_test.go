package test

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"

	"plenum/internal/client"
	. "plenum/test/harness"
)

func TestRooms(t *testing.T) {
	Scenarios(t, codesWorkAsPeopleTypeThem, aPasscodeGuardsTheDoor, capacityHoldsUnderARush, nameClashesAreSettledInPlace,
		aReturningPhoneIsTheSamePerson, headCountFollowsPeopleNotTabs, displayLinksOnlyWatchAndCanBeRevoked, draftsOutliveTheRun,
		onlyNewGuessesAtAPasscodeAreLimited, aRetriedJoinTakesOneSeat, theReportHasAReturnersLastName, aDeletedRoomIsGone)
}

func codesWorkAsPeopleTypeThem(t *testing.T, s *Server) {
	room := s.NewRoom()
	code := room.Code
	inDigitsFrom := func(zero rune) string { return strings.Map(func(r rune) rune { return r - '0' + zero }, code) }
	for _, typed := range []string{
		" " + code + "\n", code[:4] + " " + code[4:], code[:4] + "-" + code[4:], code[:4] + "–\u00a0" + code[4:], "#" + code,
		inDigitsFrom('０'), inDigitsFrom('٠'), inDigitsFrom('०'),
	} {
		Expect(t, s.Actor("").Do("POST /join", Body{"code": typed}), "room", quoted(room.ID))
	}
	for _, wrong := range []string{code[:7], code + "0", "0" + code[1:], "{" + code[2:] + "}"} {
		s.Actor("").Refused(404, "room_not_found", "POST /join", Body{"code": wrong})
	}
}

func aPasscodeGuardsTheDoor(t *testing.T, s *Server) {
	room, guest := s.NewRoom(Body{"passcode": "Sesame"}), s.Actor("")
	guest.Refused(403, "passcode_required", "POST /join", Body{"code": room.Code, "room": room.ID})
	guest.Refused(403, "wrong_passcode", "POST /join", Body{"code": room.Code, "passcode": "barley"})
	phone := s.Actor(guest.Do("POST /join", Body{"code": room.Code, "passcode": " sesame"}).Get("token").Str)
	Expect(t, phone.Do("GET "+room.Path+"/state", nil), "room.locked", "true", "room.seats", "1")
	phone.NeverSaw("Sesame")
	Expect(t, room.Host.Do("PATCH "+room.Path, Body{"passcode": ""}), "locked", "false", "title", `"Lecture"`)
	room.Join("")
}

func onlyNewGuessesAtAPasscodeAreLimited(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"passcode": "sesame"})
	try := func(passcode, scanned string) error {
		_, err := s.Client("").Call(t.Context(), "POST", "/join", Body{"code": room.Code, "passcode": passcode, "room": scanned})
		return err
	}
	for range 6 {
		if outcomes := rush(100, func(int) error { return try("barley", "") }); outcomes["wrong_passcode"] != 100 {
			t.Fatalf("the same mistake again and again: %v", outcomes)
		}
	}
	must(t, try("sesame", ""))
	Eventually(t, "guesses to be limited", func() bool {
		return rush(100, func(int) error { return try(rand.Text(), "") })["rate_limited"] > 0
	})
	if outcomes := rush(20, func(int) error { return try(rand.Text(), room.ID) }); outcomes["wrong_passcode"] != 20 {
		t.Fatalf("those who scanned the QR code: %v", outcomes)
	}
	must(t, try("sesame", room.ID))
}

func capacityHoldsUnderARush(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"capacity": 25})
	first := room.Join("First")
	outcomes := rush(100, func(int) error {
		_, err := s.Actor("").Try("POST /join", Body{"code": room.Code})
		return err
	})
	if outcomes[""] != 24 || outcomes["room_full"] != 76 {
		t.Fatalf("100 joins for 24 seats: %v", outcomes)
	}
	Expect(t, s.Actor("").Do("POST /join", Body{"code": room.Code, "token": first.Token}), "participant", quoted(first.ID))
	first.Do("DELETE /sessions/current", nil)
	room.Join("In First's place")
	s.Actor("").Refused(409, "room_full", "POST /join", Body{"code": room.Code})
	room.Host.Do("PATCH "+room.Path, Body{"capacity": 26})
	Expect(t, room.Join("").State(), "room.seats", "26")
}

func nameClashesAreSettledInPlace(t *testing.T, s *Server) {
	room := s.NewRoom()
	for _, name := range [][2]string{
		{"Kim", "Kim"}, {"Kim 3", "Kim 3"}, {" kim ", "kim 2"}, {"ＫＩＭ", "ＫＩＭ 4"}, {"김민준", "김민준"}, {"김민준", "김민준 2"},
		{"Zoë", "Zoë"}, {"Zoe\u0308", "Zoë 2"}, {"", ""}, {"", ""},
	} {
		Expect(t, room.Join(name[0]).State(), "you.room.name", quoted(name[1]))
	}
	ada := room.Join("Ada")
	for range 2 {
		Expect(t, ada.Do("PUT "+room.Path+"/name", Body{"name": "Kim"}), "id", quoted(ada.ID), "name", `"Kim 5"`)
	}
	second := room.Join("Ada") // A rename frees the name, and so does leaving.
	Expect(t, second.State(), "you.room.name", `"Ada"`)
	second.Do("DELETE /sessions/current", nil)
	Expect(t, room.Join("Ada").State(), "you.room.name", `"Ada"`)
}

func aRetriedJoinTakesOneSeat(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"capacity": 1})
	join := Body{"code": room.Code, "name": "Ada", "key": strings.Repeat("k", 20)}
	if outcomes := rush(10, func(int) error { _, err := s.Actor("").Try("POST /join", join); return err }); outcomes[""] != 10 {
		t.Fatalf("the same join 10 times: %v", outcomes)
	}
	earlier := s.Actor(s.Actor("").Do("POST /join", join).Get("token").Str)
	Expect(t, earlier.Do("GET "+room.Path+"/state", nil), "room.seats", "1", "you.room.name", `"Ada"`)
	room.Host.Do("POST "+room.Path+"/end", nil)
	room.Host.Do("POST "+room.Path+"/start", nil)
	s.Actor("").Do("POST /join", join)
	earlier.Refused(401, "unauthorized", "GET "+room.Path, nil)
}

func theReportHasAReturnersLastName(t *testing.T, s *Server) {
	room := s.NewRoom()
	join := func() *Actor {
		return s.Actor(s.Actor("").Do("POST /join", Body{"code": room.Code, "name": "Ada", "key": strings.Repeat("k", 20)}).Get("token").Str)
	}
	join().Do("DELETE /sessions/current", nil)
	join().Do("PUT "+room.Path+"/name", Body{"name": "Grace"})
	report := room.Host.Do("POST "+room.Path+"/end", nil).Get("report").Str
	Expect(t, room.Host.Do("GET /reports/"+report, nil), "people.#.name", `["Grace"]`)
}

func aReturningPhoneIsTheSamePerson(t *testing.T, s *Server) {
	room := s.NewRoom()
	laptop, ada := room.Host.Connect(), room.Join("Ada")
	poll, question := room.Launch("polls", abc(nil)), room.Launch("questions", Body{"title": "Why?"})
	laptop.Close()
	firstTab := ada.Connect()
	firstTab.Do("poll.vote", Body{"poll": poll, "choices": []int{2}})
	firstTab.Do("question.answer", Body{"question": question, "text": "Because"})
	if s.Redis != nil { // A long sleep, in which the session runs out.
		awaitReply(t, ada, "GET "+room.Path, "online", "1")
		if deleted := s.Redis.Client.Del(t.Context(), "session:{"+room.ID+"}."+ada.ID).Val(); deleted != 1 {
			t.Fatal("the phone had no session")
		}
	}
	Expect(t, ada.Connect().Snapshot, "you.room.id", quoted(ada.ID), "you.polls.*.choices", "[2]", "you.questions.*.text", `"Because"`)
	Expect(t, s.Actor("").Do("POST /join", Body{"code": room.Code, "name": "Ada", "token": ada.Token}), "participant", quoted(ada.ID), "name", `"Ada"`)
	Expect(t, room.Host.Connect().Snapshot, "room.seats", "1", "polls.0.status", `"open"`, "polls.0.counts", "[0,0,1]")
}

func headCountFollowsPeopleNotTabs(t *testing.T, s *Server) {
	room := s.NewRoom()
	host, ada, ben := room.Host.Connect(), room.Join("Ada"), room.Join("Ben")
	tabs := []*Screen{ben.Connect(), ben.Connect(), ada.Connect()}
	host.Await("room.presence", "online", "2", "seats", "2")
	tabs[0].Close()
	tabs[2].Close()
	host.Await("room.presence", "online", "1")
	Expect(t, room.Host.Do("GET "+room.Path+"/participants", nil), "items.#.name", `["Ben","Ada"]`, "items.#.online", "[true,false]")
	ben.Do("DELETE /sessions/current", nil)
	closedWith(t, tabs[1], 4401)
	ben.Refused(401, "unauthorized", "GET "+room.Path, nil)
	awaitReply(t, room.Host, "GET "+room.Path, "online", "0", "seats", "1")
}

func displayLinksOnlyWatchAndCanBeRevoked(t *testing.T, s *Server) {
	room := s.NewRoom()
	display, other, poll := room.Grant("display"), room.Grant("display"), room.Launch("polls", abc(nil))
	wall := display.Connect()
	Expect(t, wall.Snapshot, "you.role", `"display"`, "room.stage", quoted(poll))
	if link := display.Do("GET "+room.Path+"/link", nil).Get("url").Str; !strings.HasSuffix(link, "/?code="+room.Code+"&room="+room.ID) {
		t.Errorf("the QR code says %s", link)
	}
	for _, route := range []string{votesOf(poll), "POST /polls/" + poll + "/close", "POST " + room.Path + "/end", "POST " + room.Path + "/grants", "POST /rooms"} {
		display.Refused(403, "forbidden", route, nil)
	}
	Expect(t, room.Host.Do("GET "+room.Path+"/grants", nil), "items.#", "2", "items.#.token", "[]")
	room.Host.Do("DELETE /grants/"+display.ID, nil)
	closedWith(t, wall, 4401)
	display.Refused(401, "unauthorized", "GET "+room.Path, nil)
	room.Host.Do("POST "+room.Path+"/end", nil)
	display.Refused(401, "unauthorized", "GET "+room.Path, nil)
	Expect(t, other.State(), "room.status", `"ended"`)
}

func draftsOutliveTheRun(t *testing.T, s *Server) {
	room := s.NewRoom()
	host, ada := room.Host, room.Join("Ada")
	draft := host.Do("POST "+room.Path+"/polls", abc(Body{"title": "Kept"})).Get("id").Str
	open := room.Launch("polls", abc(nil))
	ada.Do(votesOf(open), pick(1))
	first := host.Do("POST "+room.Path+"/end", nil).Get("report").Str
	Expect(t, savedRecord(t, s, open), "reason", `"ended"`, "counts.1", "1")
	Expect(t, host.Do("POST "+room.Path+"/end", nil), "report", quoted(first))
	s.Actor("").Refused(409, "room_ended", "POST /join", Body{"code": room.Code})
	host.Refused(409, "room_ended", "POST /polls/"+draft+"/open", nil)
	host.Do("POST "+room.Path+"/polls", abc(Body{"title": "Between runs"}))

	if outcomes := rush(8, func(int) error { _, err := host.Try("POST "+room.Path+"/start", nil); return err }); outcomes[""] != 8 {
		t.Fatalf("8 starts at once: %v", outcomes)
	}
	Expect(t, host.State(), "polls.0.id", quoted(draft))
	Expect(t, host.Do("POST "+room.Path+"/start", nil), "code", quoted(room.Code), "status", `"live"`, "seats", "0")
	Expect(t, host.State(), "polls.#.title", `["Kept","Between runs"]`, "polls.#.status", `["draft","draft"]`)
	ada.Refused(401, "unauthorized", "GET "+room.Path, nil)
	Expect(t, room.Join("Ada").State(), "you.room.name", `"Ada"`)
	if second := host.Do("POST "+room.Path+"/end", nil).Get("report").Str; second == first {
		t.Error("two runs share a report")
	}
}

func aDeletedRoomIsGone(t *testing.T, s *Server) {
	room := s.NewRoom()
	listed := fmt.Sprintf("items.#(id==%q).title", room.ID)
	screens := []*Screen{room.Host.Connect(), room.Grant("display").Connect(), room.Join("Ada").Connect()}
	room.Host.Do("PATCH "+room.Path, Body{"title": "Renamed"})
	screens[2].Await("room.updated", "title", `"Renamed"`)
	Expect(t, room.Host.Do("GET /rooms", nil), listed, `"Renamed"`)
	room.Launch("polls", abc(nil))
	room.Host.Do("DELETE "+room.Path, nil)
	for _, screen := range screens {
		closedWith(t, screen, 4401)
	}
	Expect(t, room.Host.Do("GET /rooms", nil), listed, "")
	room.Host.Refused(404, "room_not_found", "GET "+room.Path, nil)
	s.Actor("").Refused(404, "room_not_found", "POST /join", Body{"code": room.Code})
}

// guessUntilLimited sends wrong codes, the nth from address(n), until they are refused unread.
func guessUntilLimited(t *testing.T, s *Server, address func(n int) string) {
	t.Helper()
	for n := range 100 {
		if _, err := s.Actor("").From(address(n)).Try("POST /join", Body{"code": fmt.Sprintf("%08d", n)}); client.Code(err) == "rate_limited" {
			return
		}
	}
	t.Fatal("100 wrong codes were not limited")
}

func TestWrongCodesAreLimitedButTheHallStillJoins(t *testing.T) {
	t.Parallel()
	s := Start(t)
	room := s.NewRoom()
	guessUntilLimited(t, s, func(n int) string { return fmt.Sprint("192.0.2.", n) }) // No proxy is trusted, so this is one address.
	room.Join("By code")
}

func TestWrongCodesCountForEachForwardedAddress(t *testing.T) {
	t.Parallel()
	s := Start(t, "--trusted-proxies", "127.0.0.1")
	room, networks := s.NewRoom(), 0
	var guesser *Actor
	// The limit refills, so on a slow machine the right guess may get in. Another network then tries.
	Eventually(t, "a right guess to look like a wrong one", func() bool {
		networks++
		// Neither an address that the client made up nor another in its /64 is a new one.
		guessUntilLimited(t, s, func(n int) string { return fmt.Sprintf("192.0.2.%d, 2001:db8:%d::%d", n, networks, n) })
		guesser = s.Actor("").From(fmt.Sprintf("2001:db8:%d::1", networks))
		_, err := guesser.Try("POST /join", Body{"code": room.Code})
		return client.Code(err) == "rate_limited"
	})
	guesser.Do("POST /join", Body{"code": room.Code, "room": room.ID})
	guesser.Do("POST /join", Body{"code": room.Code})
	s.Actor("").From("198.51.100.1").Refused(404, "room_not_found", "POST /join", Body{"code": "00000000"})
}

// For a moment after a change, SQL lists rooms that are no longer public or live.
func TestPagesOfPublicRoomsAreFull(t *testing.T) {
	t.Parallel()
	s := StartOn(t, StartRedis(t))
	admin := s.Admin()
	for i := range 103 {
		admin.Do("POST /rooms", Body{"title": "Room", "public": i < 101})
	}
	behindTheBack(t, databaseOf(s), "UPDATE rooms SET public = TRUE")
	first := s.Actor("").Do("GET /public-rooms", nil)
	Expect(t, first, "items.#", "100")
	last := s.Actor("").Do("GET /public-rooms?after="+first.Get("next").Str, nil)
	Expect(t, last, "items.#", "1", "next", "")
	expectNone(t, first.Raw, last.Get("items.0.id").Str)
}
