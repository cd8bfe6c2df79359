package browser

import (
	"fmt"
	"strings"
	"testing"

	"plenum/test/harness"
)

// nothingClipped holds when the projector shows all of its title and options.
const nothingClipped = `[...document.querySelectorAll(".fit")].every((box) => box.scrollHeight <= box.clientHeight + 1)`

func TestAFullHall(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Astronomy 101"})
	presenter := h.presenter(h.URL)
	presenter.Shot("host-rooms")
	presenter.Click("Astronomy 101")
	projector := presenter.OpenProjector()
	phone := h.Device("phone", Phone)
	phone.Join(h.URL, room.Code, "Ana")
	crowd := h.crowd(room, 1000)
	shots := func(name string) {
		t.Helper()
		projector.Until(nothingClipped)
		for _, page := range []*Page{presenter, projector, phone} {
			page.ShotInBothThemes(name + "-" + page.name)
		}
	}

	poll := room.Launch("polls", harness.Body{"title": "Which planet has the shortest day?", "options": []string{"Mercury", "Earth", "Jupiter", "Neptune"}, "timeLimit": 120})
	h.each(crowd[:213], "/polls/"+poll+"/votes", func(i int) harness.Body {
		return harness.Body{"choices": []int{[]int{2, 0, 2, 2, 3, 2, 0, 2, 1, 2, 2, 3, 0}[i%13]}}
	})
	phone.Vote("Jupiter")
	projector.See("214 answers")
	phone.See("214 people have answered")
	shots("poll")
	presenter.Click("Close now")

	long := "Why does the second law of thermodynamics allow entropy to fall locally, as it does in a living cell? "
	options := make([]string, 20)
	for i := range options {
		options[i] = fmt.Sprint(i, " ", []string{"Heat death", long, "열역학 제2법칙", strings.Repeat("W", 60), "القانون الثاني"}[i%5])
	}
	poll = room.Launch("polls", harness.Body{"title": long + long, "options": options})
	h.each(crowd[:100], "/polls/"+poll+"/votes", func(i int) harness.Body { return harness.Body{"choices": []int{i * i % 20}} })
	projector.See("100 answers")
	phone.See("100 people have answered")
	shots("long")
	presenter.Click("Close now")

	question := room.Launch("questions", harness.Body{"title": "What was unclear today?"})
	texts := []string{"Tidal locking", long, "세차 운동이 뭔가요?", "Why is Venus so slow?", strings.Repeat(long, 9), "ما هو اليوم النجمي؟", "More worked examples, please"}
	h.each(crowd, "/questions/"+question+"/answers", func(i int) harness.Body { return harness.Body{"text": texts[i%len(texts)]} })
	phone.Answer("The very last answer")
	projector.See("1,001 answers", "The very last answer")
	presenter.See("The very last answer")
	shots("wall")

	small := h.Device("small", Phone)
	small.SignIn(h.URL, harness.AdminEmail, harness.AdminPassword)
	small.Click("Astronomy 101")
	small.See("The very last answer")
	small.Shot("host-on-a-phone")
}
