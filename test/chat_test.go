package test

import (
	"context"
	"fmt"
	"testing"

	"plenum/internal/hall"
	. "plenum/test/harness"
)

func TestChat(t *testing.T) {
	Scenarios(t, chatCrossesNodesAndCatchesUp, chatKeepsTheLastThousand, chatIsLimitedPerPerson, theEliminatedChatAmongThemselves,
		reactionsAreCounted, handsQueueInOrder)
}

func chatOf(room *Room) string { return room.Path + "/chat" }

func say(room *Room, writer *Actor, text string) (id string) {
	return writer.Do("POST "+chatOf(room), Body{"text": text}).Get("id").Str
}

func chatCrossesNodesAndCatchesUp(t *testing.T, s *Server) {
	room, node := s.NewRoom(), s
	if s.Redis != nil {
		node = s.Peer()
	}
	ada, ben := room.Join("Ada"), room.Join("Ben").Via(node)
	ada.Refused(409, "chat_off", "POST "+chatOf(room), Body{"text": "Early"})
	room.Host.Do("PATCH "+room.Path, Body{"chat": true})
	writer, reader := ada.Connect(), ben.Connect()
	first := Body{"text": "Two  spaces\n<i>and a line", "key": "k"}
	id := writer.Do("chat.send", first).Get("id").Str
	Expect(t, ada.Via(node).Do("POST "+chatOf(room), first), "id", quoted(id))
	heard := reader.Await("chat.changed", "messages.#.text", `["Two  spaces\n<i>and a line"]`, "messages.0.name", `"Ada"`)
	reader.Close()

	say(room, ada, "Missed")
	ada.Refused(403, "forbidden", "DELETE /chat/"+id, nil)
	room.Grant("moderator").Connect().Do("chat.delete", Body{"id": id})
	writer.Await("chat.changed", "deleted", "["+quoted(id)+"]")
	writer.Do("chat.send", first)
	room.Host.Do("POST "+chatOf(room)+"/announcements", Body{"text": "Be kind"})
	reader = ben.Connect()
	Expect(t, reader.Snapshot, "chat.messages.#.text", `["Missed","Be kind"]`, "chat.messages.1.participant", "")
	Expect(t, reader.Do("chat.list", Body{"since": heard.Data.Get("rev").Raw}), "messages.#.seq", "[2,3]", "deleted", "["+quoted(id)+"]")
}

func chatKeepsTheLastThousand(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"chat": true})
	phones := fillHall(t, s, room, 105)
	must(t, phones.Each(t.Context(), len(phones), func(ctx context.Context, phone *hall.Phone) (err error) {
		for i := 0; err == nil && i < 10; i++ {
			_, err = phone.Socket.Call(ctx, "chat.send", Body{"text": fmt.Sprint(i)})
		}
		return err
	}))
	ada := room.Join("Ada")
	Expect(t, ada.Do("GET "+chatOf(room)+"?since=1", nil), "messages.#", "1000", "messages.0.seq", "51", "messages.999.seq", "1050")
	Expect(t, ada.State(), "chat.messages.#", "30", "chat.more", "true")
	Expect(t, ada.Do("GET "+chatOf(room)+"?before=160", nil), "messages.0.seq", "60", "messages.#", "100", "more", "true")
	Expect(t, ada.Do("GET "+chatOf(room)+"?before=60", nil), "messages.#", "9", "more", "")
}

// flood sends far more than a burst at once, and gives how many were taken.
func flood(t *testing.T, sender *Actor, burst int, route string, body Body) int {
	t.Helper()
	const sent = 200
	outcomes := rush(sent, func(int) error {
		_, err := sender.Try(route, body)
		return err
	})
	if taken := outcomes[""]; taken < burst || taken == sent || taken+outcomes["rate_limited"] != sent {
		t.Fatalf("%s: %v", route, outcomes)
	}
	return outcomes[""]
}

func chatIsLimitedPerPerson(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"chat": true})
	taken := flood(t, room.Join("Ada"), 10, "POST "+chatOf(room), Body{"text": "Spam"})
	say(room, room.Join("Ben"), "Hello")
	Expect(t, room.Host.Do("GET "+chatOf(room), nil), "messages.#", fmt.Sprint(taken+1))
}

func theEliminatedChatAmongThemselves(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"chat": true, "points": true})
	ada, ben, cy, dee := room.Join("Ada"), room.Join("Ben"), room.Join("Cy"), room.Join("Dee")
	living := []*Actor{ada, room.Grant("display"), room.Grant("moderator")}
	g := newQuizGame(t, room, choiceQuestions(3, 600), Body{"mode": "survival"})
	g.do("start")
	g.pick(0, 1, ada, ben)
	Expect(t, g.do("advance"), "alive", "2")
	desk, ghost := room.Host.Connect(), dee.Connect()
	var screens []*Screen
	for _, actor := range living {
		screens = append(screens, actor.Connect())
	}
	say(room, cy, "Psst, it is B")
	desk.Await("chat.changed", "messages.0.eliminated", "true")
	awaitOwn(t, ghost, "chat.changed", "messages.#.text", `["Psst, it is B"]`)
	say(room, ben, "Still here")
	Expect(t, dee.Do("GET "+chatOf(room), nil), "messages.#.name", `["Cy","Ben"]`)
	Expect(t, dee.State(), "chat.messages.#.name", `["Ben"]`, "you.chat.messages.#.name", `["Cy"]`)
	for i, actor := range living {
		screens[i].Await("chat.changed", "messages.#.text", `["Still here"]`)
		actor.State()
		actor.Do("GET "+chatOf(room)+"?since=1", nil)
		actor.NeverSaw("Psst")
	}
	g.do("finish")
	say(room, cy, "Well played")
	Expect(t, ada.Do("GET "+chatOf(room), nil), "messages.#.text", `["Still here","Well played"]`)
}
