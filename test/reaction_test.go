package test

import (
	"fmt"
	"testing"

	. "plenum/test/harness"
)

func reactionsAreCounted(t *testing.T, s *Server) {
	room := s.NewRoom()
	ada, ben, display := room.Join("Ada"), room.Join("Ben"), room.Grant("display")
	wall, phone := display.Connect(), ben.Connect()
	taken := flood(t, ada, 20, "POST "+room.Path+"/reactions", Body{"kind": "clap"})
	phone.Do("reaction.send", Body{"kind": "wow"})
	wall.Await("reaction.counted", "counts.clap", fmt.Sprint(taken), "counts.wow", "1")
	Expect(t, display.State(), "reactions.counts.wow", "1")
	room.Host.Do("PATCH "+room.Path, Body{"reactions": false})
	ben.Refused(409, "reactions_off", "POST "+room.Path+"/reactions", Body{"kind": "wow"})
	ben.Refused(409, "reactions_off", "PUT "+room.Path+"/hand", nil)
	ben.State()
	ben.NeverSaw("clap")
	display.NeverSaw(ada.ID, ben.ID)
}

func handsQueueInOrder(t *testing.T, s *Server) {
	room := s.NewRoom()
	ada, ben, cy, display := room.Join("Ada"), room.Join("Ben"), room.Join("Cy"), room.Grant("display")
	desk, wall, phone := room.Grant("moderator").Connect(), display.Connect(), ada.Connect()
	for _, raiser := range []*Actor{cy, ada, ben, cy} {
		raiser.Do("PUT "+room.Path+"/hand", nil)
	}
	desk.Await("hand.changed", "queue.#.name", `["Cy","Ada","Ben"]`)
	wall.Await("hand.changed", "count", "3", "queue", "")
	phone.Do("hand.lower", nil)
	phone.Do("hand.raise", nil)
	desk.Await("hand.changed", "queue.#.name", `["Cy","Ben","Ada"]`)
	Expect(t, ada.State(), "you.hands.raised", "true")
	desk.Do("participant.remove", Body{"participant": cy.ID})
	desk.Await("hand.changed", "queue.#.name", `["Ben","Ada"]`)
	desk.Do("hand.dismiss", Body{"participant": ada.ID})
	awaitOwn(t, phone, "hand.changed", "raised", "false")
	room.Host.Do("DELETE "+room.Path+"/hands", nil)
	desk.Await("hand.changed", "queue", "")
	ada.NeverSaw(ben.ID, cy.ID)
}
