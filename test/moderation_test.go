package test

import (
	"testing"

	. "plenum/test/harness"
)

func TestModerationAndPoints(t *testing.T) {
	Scenarios(t, eachRoleKeepsToItsOwn, muteStopsWordsButNotVotes, theRemovedReturnAndTheBannedDoNot, aRenameReachesEveryScreen,
		aCoHostsLinksGoWithTheirOwn, controlsHoldTheHallBack, pointsSayNothingOfAChoice, pointsAreCapped)
}

func seatOf(room *Room, who *Actor) string { return room.Path + "/participants/" + who.ID }

func eachRoleKeepsToItsOwn(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"chat": true})
	ada, display, moderator, cohost := room.Join("Ada"), room.Grant("display"), room.Grant("moderator"), room.Grant("cohost")
	question, seat := "/qa/"+askAll(room, ada, "Why?")[0], seatOf(room, ada)
	forbid := func(calls map[string]Body, actors ...*Actor) {
		t.Helper()
		for route, body := range calls {
			for _, actor := range actors {
				if body == nil {
					actor.Refused(403, "forbidden", route, nil)
				} else {
					actor.Refused(403, "forbidden", route, body)
				}
			}
		}
	}
	text := Body{"text": "Text"}
	forbid(map[string]Body{
		"POST " + question + "/approve": nil, "POST " + question + "/reject": nil, "POST " + question + "/replies": text,
		"PATCH " + question: {"version": 1, "text": "Text"}, "PUT " + qaOf(room) + "/spotlight": {"question": ""},
		"POST " + chatOf(room) + "/announcements": text, "DELETE " + room.Path + "/hands": nil,
		"GET " + room.Path + "/participants": nil, "PATCH " + room.Path + "/controls": {"blank": true},
		"PUT " + seat + "/muted": nil, "PUT " + seat + "/banned": nil, "PUT " + seat + "/name": {"name": "X"}, "DELETE " + seat: nil,
	}, ada, display, s.NewRoom().Grant("cohost"))
	forbid(map[string]Body{
		"POST " + room.Path + "/polls": abc(nil), "PATCH " + room.Path: {"chat": false}, "POST " + room.Path + "/end": nil,
		"GET " + room.Path + "/points": nil, "POST " + room.Path + "/grants": {"role": "display"},
	}, ada, moderator)
	forbid(map[string]Body{
		"DELETE " + room.Path: nil, "GET " + room.Path + "/grants": nil, "DELETE /grants/" + display.ID: nil,
		"POST " + room.Path + "/grants": {"role": "moderator"}, "GET " + room.Path + "/reports": nil, "POST /rooms": {"title": "Mine"},
		"POST " + qaOf(room): text, "PUT " + question + "/upvote": nil,
	}, moderator, cohost)
	cohost.Do("POST "+room.Path+"/polls", abc(nil))
	cohost.Do("POST "+room.Path+"/grants", Body{"role": "display"})
	for _, holder := range []*Actor{moderator, cohost} {
		desk := holder.Connect()
		desk.Do("room.participants", nil)
		room.Host.Do("DELETE /grants/"+holder.ID, nil)
		closedWith(t, desk, 4401)
		holder.Refused(401, "unauthorized", "POST "+question+"/reject", nil)
	}
}

func aCoHostsLinksGoWithTheirOwn(t *testing.T, s *Server) {
	room := s.NewRoom()
	leaving, staying, owners := room.Grant("cohost"), room.Grant("cohost"), room.Grant("display")
	projectorOf := func(cohost *Actor) *Actor {
		display := s.Actor(cohost.Do("POST "+room.Path+"/grants", Body{"role": "display"}).Get("token").Str)
		display.Room = room.ID
		return display
	}
	revoked, kept := projectorOf(leaving), projectorOf(staying)
	wall := revoked.Connect()
	room.Host.Do("DELETE /grants/"+leaving.ID, nil)
	revoked.Refused(401, "unauthorized", "GET "+room.Path, nil)
	closedWith(t, wall, 4401)
	Expect(t, kept.State(), "you.role", `"display"`)
	Expect(t, owners.State(), "you.role", `"display"`)
	Expect(t, room.Host.Do("GET "+room.Path+"/grants", nil), "items.#", "3")
}

func muteStopsWordsButNotVotes(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"chat": true})
	moderator, ada, ben := room.Grant("moderator"), room.Join("Ada"), room.Join("Ben")
	phone, text := ada.Connect(), Body{"text": "Words"}
	moderator.Do("PUT "+seatOf(room, ada)+"/muted", nil)
	awaitOwn(t, phone, "room.seat", "muted", "true")
	for _, route := range []string{"POST " + qaOf(room), "POST " + chatOf(room), answersOf(room.Launch("questions", Body{"title": "Why?"}))} {
		ada.Refused(403, "muted", route, text)
		ben.Do(route, text)
	}
	ada.Refused(403, "muted", votesOf(room.Launch("polls", Body{"title": "Mood?", "kind": "words"})), Body{"words": []string{"rude"}})
	ada.Refused(403, "muted", "PUT "+room.Path+"/name", Body{"name": "Rude"})
	ada.Refused(403, "muted", "PUT "+room.Path+"/hand", nil)
	ada.Do(votesOf(room.Launch("polls", abc(nil))), pick(0))
	ada.Do(upvoteOf(askAll(room, ben, "Why?")[0]), nil)
	moderator.Connect().Do("participant.unmute", Body{"participant": ada.ID})
	phone.Do("chat.send", text)

	moderator.Do("PUT "+seatOf(room, ben)+"/muted", nil)
	Expect(t, leaveAndJoin(room, ben, "Somebody else").State(), "you.room.muted", "true", "you.room.name", `"Ben"`)
}

func theRemovedReturnAndTheBannedDoNot(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"chat": true, "points": true})
	moderator, ada, ben, door := room.Grant("moderator"), room.Join("Ada"), room.Join("Ben"), s.Actor("")
	wall, adaPhone, benPhone := room.Grant("display").Connect(), ada.Connect(), ben.Connect()
	moderator.Do("DELETE "+seatOf(room, ada), nil)
	closedWith(t, adaPhone, 4401)
	ada.Refused(401, "unauthorized", "POST "+qaOf(room), Body{"text": "Hello?"})
	door.Do("POST /join", Body{"code": room.Code, "token": ada.Token, "name": "Ada"})

	say(room, ben, "Rude")
	wall.Await("points.changed", "top.#.name", `["Ben"]`)
	moderator.Do("PUT "+seatOf(room, ben)+"/banned", nil)
	closedWith(t, benPhone, 4401)
	wall.Await("points.changed", "top", "[]")
	again := Body{"code": room.Code, "token": ben.Token}
	door.Refused(403, "banned", "POST /join", again)
	room.Join("Neighbour") // At the same address.
	Expect(t, moderator.Do("GET "+room.Path+"/participants", nil), "items.#.name", `["Ada","Ben","Neighbour"]`, "items.1.banned", "true")
	moderator.Do("DELETE "+seatOf(room, ben)+"/banned", nil)
	door.Do("POST /join", again)
}

func aRenameReachesEveryScreen(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"chat": true, "points": true})
	rude := room.Join("Rude")
	phone, wall, desk := rude.Connect(), room.Grant("display").Connect(), room.Host.Connect()
	other := room.Join("Ben").Connect()
	askAll(room, rude, "Anonymous")
	rude.Do("POST "+qaOf(room), Body{"text": "Named", "named": true})
	say(room, rude, "Hello")
	phone.Do("hand.raise", nil)
	anonymous := func() string { return room.Host.Do("GET "+qaOf(room), nil).Get("items.0").Raw }
	before := anonymous()
	desk.Do("participant.rename", Body{"participant": rude.ID, "name": "Guest"})
	awaitOwn(t, phone, "room.seat", "name", `"Guest"`)
	for _, screen := range []*Screen{wall, other} {
		awaitEvent(t, screen, "qa.changed", `items.#(text=="Named").name`, `"Guest"`)
		awaitEvent(t, screen, "chat.changed", "messages.0.name", `"Guest"`)
		awaitEvent(t, screen, "points.changed", "top.0.name", `"Guest"`)
	}
	desk.Await("hand.changed", "queue.0.name", `"Guest"`)
	if after := anonymous(); after != before {
		t.Errorf("a rename gave the asker away: %s became %s", before, after)
	}
	rude.Refused(403, "name_fixed", "PUT "+room.Path+"/name", Body{"name": "Ruder"})
}

func controlsHoldTheHallBack(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"chat": true})
	moderator, ada, ben := room.Grant("moderator"), room.Join("Ada"), room.Join("Ben")
	wall, controls, text := room.Grant("display").Connect(), "PATCH "+room.Path+"/controls", Body{"text": "Words", "key": "k"}
	moderator.Do(controls, Body{"blank": true, "slowSeconds": 3600})
	moderator.Connect().Do("room.control", Body{"paused": true})
	wall.Await("room.updated", "controls", `{"blank":true,"paused":true,"slowSeconds":3600}`)
	routes := []string{"POST " + qaOf(room), "POST " + chatOf(room)}
	for _, route := range routes {
		ada.Refused(409, "paused", route, text)
	}
	moderator.Do("POST "+chatOf(room)+"/announcements", text)
	moderator.Do(controls, Body{"paused": false})
	for _, route := range routes {
		ada.Do(route, text)
		ada.Do(route, text) // A retry is not a second message.
		ada.Refused(429, "slow_mode", route, Body{"text": "More"})
		ben.Do(route, text)
	}
	room.Host.Do("POST "+room.Path+"/end", nil)
	Expect(t, room.Host.Do("POST "+room.Path+"/start", nil), "controls", `{"blank":false,"paused":false,"slowSeconds":0}`)
	Expect(t, room.Host.State(), "qa", "", "chat", "")
}
