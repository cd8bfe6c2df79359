package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"plenum/test/harness"
)

func TestDoublePointsAndShield(t *testing.T) {
	s := newShow(t)
	questions := make([]harness.Body, 11)
	for i := range questions {
		questions[i] = choiceOf(fmt.Sprintf("Is %d a number?", i), 0, "Yes", "No")
	}
	s.open(s.set(questions...), harness.Body{"powerUps": true})
	phone := s.Device("phone", Phone)
	phone.Join(s.URL, s.room.Code, "Ana")
	s.control("start")
	// Every third right answer earns one, the shield last.
	for range 9 {
		phone.Click("Yes")
		phone.See("Right!")
		s.control("advance")
	}

	phone.Click("Shield")
	phone.See("Shield is on")
	phone.Click("No")
	phone.See("Not this time", "Your shield protected you.")
	s.control("advance")

	phone.Click("Double points")
	phone.See("Double points is on")
	phone.SeeNo("Shield")
	phone.Reload()
	phone.See("Double points is on")
	phone.Click("Yes")
	phone.See("+2,000 points", "10 in a row")
}

func TestAPressMeantForTheStepBeforeIsIgnored(t *testing.T) {
	s := newShow(t)
	s.open(s.set(choiceOf("First?", 0, "Yes", "No"), choiceOf("Second?", 0, "Yes", "No")), nil)
	ana := s.players("Ana")
	s.control("start")
	host := s.presenter(s.URL)
	host.Go(s.URL + "/host#/rooms/" + s.room.ID + "/quiz")
	host.See("Show the result")
	host.Until(`(window.next = [...document.querySelectorAll("button")].find((button) => button.textContent === "Show the result"),
		new MutationObserver((_, watcher) => { watcher.disconnect(); next.click(); window.pressed = true })
			.observe(next, {subtree: true, characterData: true}), true)`)
	s.answer(ana, 0, func(int) int { return 0 })
	host.Until(`window.pressed && next.ariaDisabled !== "true" && next.ariaBusy !== "true"`)
	harness.Expect(t, s.room.Host.State(), "quiz.phase", `"result"`)
	host.Click("Next question")
	s.wall.See("Second?")
}

func TestAShuffledGamePassesOnWhenTheHostLeaves(t *testing.T) {
	s := newShow(t)
	planets := strings.Fields("Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune Ceres Pluto Eris Haumea Makemake")
	host := s.presenter(s.URL)
	host.Go(s.URL + "/host#/rooms/" + s.room.ID + "/quiz/" + s.set(choiceOf("Which is the largest?", 4, planets...)))
	host.Fill("Lead-in seconds", "0")
	host.Click("Shuffle options")
	host.Click("Open the lobby")
	host.Click("Pass it on if I leave")
	harness.Eventually(t, "the switch to be saved", func() bool { return strings.Contains(s.room.Host.State().Get("quiz").Raw, `"autoPass":true`) })
	phone := s.Device("phone", Phone)
	phone.Join(s.URL, s.room.Code, "Ana")
	host.Go("about:blank")

	phone.See("You run this game")
	phone.Click("Start the game")
	const order = `[...document.querySelectorAll(".answer .rich")].map((option) => option.innerText).join(" ")`
	shown := await[string](phone, "the options", order)
	if slices.Equal(strings.Fields(shown), planets) {
		t.Error("the options are not shuffled")
	}
	s.wall.Until(order + " === " + quote(shown))
	phone.Click("Jupiter")
	phone.See("Right!", "Right answer: Jupiter")
}

func TestTheEliminatedWalkAndChatOverLongPolling(t *testing.T) {
	s := newShow(t)
	s.room.Host.Do("PATCH "+s.room.Path, harness.Body{"chat": true})
	s.open(s.set(choiceOf("Is the sun a star?", 0, "Yes", "No"), choiceOf("Is the moon?", 1, "Yes", "No"), choiceOf("Is Sirius?", 0, "Yes", "No")),
		harness.Body{"mode": "survival", "arena": true})
	phone := s.Device("phone", Phone)
	phone.Tolerate("WebSocket connection to")
	phone.Join(NewNetwork(t, s.URL, SocketsRefused).URL, s.room.Code, "Ana")
	rivals := s.players("Ben", "Chidi")
	phone.See("Drag or tap to walk around")

	// A question calls a player back from the chat.
	phone.Click("Chat")
	phone.See("No messages yet")
	s.control("start")
	phone.See("Is the sun a star?")
	phone.Press("b")
	phone.See("You stand on B")
	s.each(rivals, s.game+"/moves", func(i int) harness.Body { return harness.Body{"question": 0, "x": 100 + 100*i, "y": 100} })
	phone.Until(drawn)
	s.control("advance")
	phone.See("You are out")

	s.control("advance")
	phone.See("You are out, and watching.")
	s.answer(rivals, 1, func(int) int { return 1 })
	phone.walk([2]float64{0.2, 0.3}, [2]float64{0.2, 0.15})
	harness.Eventually(t, "the ghost to reach the host", func() bool { return s.room.Host.State().Get("arena.ghosts.#").Int() == 3 })
	s.shots("arena-ghost", phone)

	// It does not call back someone who is out. The podium does.
	phone.Click("Chat")
	s.control("advance")
	s.control("advance")
	phone.Until(`document.querySelector(".play").textContent.includes("Is Sirius?")`)
	phone.Fill("Message", "Good luck, you two")
	phone.Click("Send message")
	phone.See("Good luck, you two", "Out of the game")
	phone.Shot("quiz-phone-chat")
	s.control("finish")
	phone.See("You finished in place 3")
}
