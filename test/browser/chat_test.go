package browser

import (
	"fmt"
	"testing"

	"plenum/test/harness"
)

func TestChatCatchesUpAndForgetsWhatIsDeleted(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Astronomy 101", "chat": true, "points": true})
	network := NewNetwork(t, h.URL, SocketsPass)
	cohost, projector := h.teamMember(h.URL, room, "cohost"), h.wall(h.URL, room)
	ana, ben := h.Device("ana", Phone), h.Device("ben", Phone)
	ana.Tolerate("WebSocket", "502", "net::")
	ben.Tolerate("WebSocket")
	ana.Join(network.URL, room.Code, "Ana")
	ben.Join(h.withoutSockets(), room.Code, "Ben")
	for _, page := range []*Page{cohost, ana, ben} {
		page.Click("Chat")
		page.See("No messages yet")
	}
	cohost.Click("Show on projector")

	ben.Fill("Message", "<b>Rude</b> remark")
	ben.Click("Send message")
	for _, page := range []*Page{cohost, projector, ana, ben} {
		page.See("<b>Rude</b> remark")
	}

	// More than a snapshot holds goes by while Ana is away.
	network.Cut()
	cohost.Click("Delete this message")
	h.each(h.crowd(room, 40), room.Path+"/chat", func(i int) harness.Body {
		return harness.Body{"text": fmt.Sprint("Hello from seat ", i)}
	})
	cohost.See("40 new messages", "Deleted by a moderator")
	cohost.Fill("Message", "Welcome, everyone. The slides are online after the break.")
	cohost.Click("Send message")
	network.Restore()
	for _, page := range []*Page{ana, ben} {
		page.Until(`document.querySelectorAll(".said").length === 41`)
		page.SeeNo("Rude")
	}
	ana.Fill("Message", "Thank you!")
	ana.Click("Send message")
	for _, page := range []*Page{cohost, projector, ana} {
		page.See("Welcome, everyone", "Thank you!")
		page.SeeNo("Rude")
		page.Shot("chat-" + page.name)
	}
}

func TestReactionsHandsAndPoints(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Astronomy 101", "points": true})
	cohost, projector, phone := h.teamMember(h.URL, room, "cohost"), h.wall(h.URL, room), h.Device("phone", Phone)
	phone.Join(h.URL, room.Code, "Ana")
	projector.See("Astronomy 101")

	phone.Click("Raise hand")
	phone.See("Your hand is up")
	phone.Shot("reactions-phone")
	projector.See("1 hand up")
	phone.Click("Applause")
	projector.See("👏 1")
	projector.Shot("reactions-projector")
	cohost.Click("Hands")
	cohost.See("Ana", "Applause 1")
	cohost.Shot("hands")
	cohost.Click("Lower the hand of Ana")
	phone.See("Raise hand")
	projector.SeeNo("hand up")

	phone.Click("Q&A")
	phone.Fill("Your question", "Will this be in the exam?")
	phone.Click("Show my name")
	phone.Click("Ask with my name")
	phone.See("Published")
	phone.Click("Points")
	phone.See("Your points 5", "Ana You 5 points")
	cohost.Click("Points")
	cohost.Click("Show on projector")
	for _, page := range []*Page{cohost, projector, phone} {
		page.See("Ana", "5 points")
		page.Shot("points-" + page.name)
	}
}
