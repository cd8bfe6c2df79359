package browser

import (
	"testing"

	"plenum/test/harness"
)

func TestVoteIsSavedOnlyOnceAcknowledged(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Physics"})
	network := NewNetwork(t, h.URL, SocketsPass)
	phone := h.Device("phone", Phone)
	phone.Tolerate("status of 502", "WebSocket connection to")
	phone.Join(network.URL, room.Code, "Ana")
	room.Launch("polls", harness.Body{"title": "Ready?", "options": []string{"Yes", "No"}})
	phone.Click("Yes")

	network.Cut()
	phone.Click("Send")
	phone.See("Still sending", "Reconnecting…")
	phone.SeeNo("Your answer is saved")
	phone.Shot("phone-offline")

	network.Restore()
	phone.See("Your answer is saved", "Yes You 1 1 vote 100%")
	phone.SeeNo("Reconnecting…")
}

func TestSecondTabIsTheSamePerson(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Physics"})
	room.Launch("polls", harness.Body{"title": "Which?", "options": []string{"Red", "Green", "Blue"}, "multiple": true, "changeable": true})
	first := h.Device("first", Phone)
	first.Join(h.URL, room.Code, "Ana")
	first.Vote("Red", "Green")

	second := first.NewTab("second")
	second.Go(h.URL + "/?code=" + room.Code)
	second.See("Ana", "Red You", "Green You")
	second.Click("Change my answer")
	second.Vote("Red", "Blue")
	first.See("Red 0 0 votes", "Green You 1", "Blue You 1", "1 person has answered")
}

func TestCountdownFollowsTheServersClock(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Physics"})
	phone := h.Device("phone", Phone)
	phone.BeforeLoad(`{ const now = Date.now; Date.now = () => now() + 3_600_000 }`)
	phone.Join(h.URL, room.Code, "")
	room.Launch("polls", harness.Body{"title": "Ready?", "options": []string{"Yes", "No"}, "timeLimit": 600})
	phone.See("Time left 9:")
}

func TestJoining(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"passcode": "owl"})
	h.Actor("").Do("POST /join", harness.Body{"code": room.Code, "name": "Kim", "passcode": "owl"})

	phone := h.Device("phone", Phone)
	phone.Tolerate("/api/v1/join")
	phone.Go(h.URL + "/?code=" + room.Code + "&room=" + room.ID)
	phone.Fill("Your name (optional)", "Kim")
	phone.Fill("Passcode", "cat")
	phone.Click("Join")
	phone.Until(`document.querySelector("[role=alert]")`)
	phone.Shot("phone-join")
	phone.Fill("Passcode", "owl")
	phone.Click("Join")
	phone.See("That name is taken")

	phone.Click("Kim 2")
	phone.Fill("Name", "김민준")
	phone.Click("Save")
	phone.See("김민준")
	phone.Reload()
	phone.Click("김민준")
	phone.Click("Leave the room")
	phone.Click("Leave")
	phone.See("Join the room")
}

func TestLeavingDoesNotLiftAMute(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom()
	phone := h.Device("phone", Phone)
	phone.Tolerate("status of 401")
	phone.Join(h.URL, room.Code, "Ana")
	ana := room.Host.Do("GET "+room.Path+"/participants", nil).Get("items.0.id").Str
	room.Host.Connect().Do("participant.mute", harness.Body{"participant": ana})
	phone.Click("Ana")
	phone.Click("Leave the room")
	phone.Click("Leave")
	phone.Click("Join")
	phone.Click("Q&A")
	phone.See("A moderator has muted you.")
}
