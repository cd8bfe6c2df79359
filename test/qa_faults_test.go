package test

import (
	"testing"

	. "plenum/test/harness"
)

func TestTheAudiencesScriptsAreSafeToRunTwiceAndLeaveNoKeys(t *testing.T) {
	t.Parallel()
	store := StartRedis(t)
	s := StartOn(t, store, "--redis", store.LoseScriptReplies().URL)
	room := s.NewRoom(Body{"chat": true, "points": true})
	host, ada, ben := room.Host, room.Join("Ada"), room.Join("Ben")
	ids := askAll(room, ben, "A", "B", "C")
	ada.Do("POST "+qaOf(room), Body{"text": "D", "named": true})
	ada.Do(upvoteOf(ids[0]), nil)
	ben.Do(upvoteOf(ids[1]), nil)
	host.Do(moderateIn(room), mergeInto(ids[0], ids[1]))
	host.Do("POST /qa/"+ids[0]+"/replies", Body{"text": "Once"})
	host.Do(moderateIn(room), undoOf(host.Do(moderateIn(room), bulk("block", ids[2]))))
	askAll(room, ben, "E")
	host.Do("DELETE /chat/"+say(room, ada, "Gone"), nil)
	say(room, ada, "Kept")
	ada.Do("POST "+room.Path+"/reactions", Body{"kind": "like"})
	ada.Do("PUT "+room.Path+"/hand", nil)
	poll := room.Launch("polls", abc(Body{"named": true}))
	ada.Do(votesOf(poll), pick(0))
	host.Do("POST /polls/"+poll+"/close", nil)
	host.Do("PUT "+seatOf(room, ada)+"/name", Body{"name": "Guest"})
	host.Do("PUT "+seatOf(room, ben)+"/banned", nil)
	Expect(t, host.Do("GET "+room.Path+"/points", nil), "items.#.score", "[17]")
	Expect(t, host.State(), "qa.top.#.text", `["A","C","D","E"]`, "qa.top.0.upvotes", "2", "qa.top.0.replies.#", "1",
		"chat.messages.#.text", `["Kept"]`, "reactions.counts.like", "1", "hands.queue.#.name", `["Guest"]`)
	host.Do("POST "+room.Path+"/end", nil)
	awaitNoKeys(t, s, room)
}
