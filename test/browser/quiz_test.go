package browser

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"plenum/test/harness"
)

func TestRankingGameWithEveryKind(t *testing.T) {
	s := newShow(t)
	capital := choiceOf("What is the capital of Australia?", 2, "Sydney", "Melbourne", "Canberra", "Perth")
	capital["explanation"] = "It was built as a compromise."
	set := s.set(capital,
		harness.Body{"title": "An octopus has three hearts.", "kind": "true_false", "correct": []int{0}},
		harness.Body{"title": "Which are mammals?", "options": []string{"Dolphin", "Penguin", "Bat"}, "correct": []int{0, 2}},
		choiceOf("Which is the longest river?", 1, "Rhine", "Nile", "Thames", "Han"),
		harness.Body{"title": "Which metal is Au?", "accepted": []string{"Gold"}},
		harness.Body{"title": "Absolute zero in °C?", "number": -273.15, "tolerance": 0.5, "weight": 2})
	host := s.presenter(s.URL)
	host.Go(s.URL + "/host#/rooms/" + s.room.ID + "/quiz/" + set)
	host.Choose("Scoring", "By accuracy")
	host.Fill("Lead-in seconds", "0")
	for _, rule := range []string{"Power-ups", "Advance by hand", "List this room publicly"} {
		host.Click(rule)
	}
	host.Shot("quiz-setup")
	host.Click("Open the lobby")
	host.See("Lobby")
	s.game = "/quizzes/" + s.room.Host.State().Get("quiz.id").Str

	phone := s.Device("phone", Phone)
	phone.Go(s.URL + "/")
	phone.Click("Browse public rooms")
	phone.See("Quiz night Ranking", "About to start")
	phone.Shot("quiz-phone-public")
	phone.Click("Quiz night")
	phone.Click("Choose a name")
	phone.Fill("Name", "Ana")
	phone.Click("Save")
	phone.See("You play as Ana")
	rivals := s.players("Ben", "Chidi", "민준", "Dalia", "Émile", "Farah", "Gus", "Hana", "Ivo", "Jo", "Kai")
	s.wall.See("Around the world", "6 questions", "Kai")
	s.shots("lobby", phone)

	host.Click("Start the game")
	s.wall.See("Question 1 of 6", "Canberra")
	s.answer(rivals, 0, func(i int) int { return min(i%5, 2) })
	s.wall.See("11 answers")
	host.See("11 of 12 answered")
	phone.See("Canberra")
	s.shots("question", phone)
	phone.Click("Canberra")
	phone.See("Right!", "+1,000 points", "It was built as a compromise.", "Place 1 of 12")
	s.wall.See("7 of 12 right", "Leaderboard", "It was built as a compromise.")
	s.shots("result", phone)
	host.Shot("quiz-console")

	host.Click("Next question")
	host.Click("Pause")
	phone.See("Paused")
	host.Click("Add 15 seconds")
	host.Click("Resume")
	phone.See("Time left 10:")
	phone.Press("a")
	phone.See("Your answer is saved")
	phone.Reload()
	phone.See("Your answer is saved", "1,000 points")
	host.Click("Show the result")
	phone.See("2 in a row")

	host.Click("Next question")
	phone.Click("Dolphin")
	phone.Click("Bat")
	phone.Shot("quiz-phone-multiple")
	phone.Vote()
	host.Click("Show the result")
	phone.See("Your power-ups")

	host.Click("Next question")
	phone.Click("Fifty-fifty")
	phone.See("Fifty-fifty is on")
	phone.Until(`document.querySelectorAll(".answer:disabled").length === 2`)
	phone.Shot("quiz-phone-power-up")
	host.Click("Skip")

	phone.Fill("Type your answer", "Silver")
	s.shots("typed", phone)
	// The rivals have been silent for two questions, so the game no longer waits for them.
	phone.Click("Send")
	phone.See("Not this time", "Right answer: Gold", "You said: Silver")
	host.See("Silver")
	s.wall.See("Gold")
	s.wall.SeeNo("Silver")
	s.shots("wrong", phone)

	host.Click("Next question")
	phone.Fill("Type a number", "-273.4")
	phone.Click("Send")
	phone.See("+2,000 points", "-273.15 ± 0.5")
	host.Click("Show the podium")
	phone.See("You won!", "5,000 points · 4 right answers")
	s.wall.See("Ana 1 5,000 points")
	s.shots("podium", phone)

	host.Click("Close the podium")
	phone.See("You’re in")
	s.wall.SeeNo("Around the world")
}

// The phone has no socket, and runs the game itself.
func TestSurvivalGameOverLongPolling(t *testing.T) {
	s := newShow(t)
	var options []string
	for i := range 20 {
		options = append(options, fmt.Sprintf("Article %d of the treaty%s", i+1, strings.Repeat(", as later amended", i%3)))
	}
	wordy := choiceOf(strings.Repeat("Which article settles the matter that the delegates had left open? ", 5), 4, options...)
	wordy["explanation"] = strings.Repeat("The delegates came back to it in the second week. ", 8)
	picture, err := s.room.Host.Call(t.Context(), "POST", "/images", flagPicture(t))
	if err != nil {
		t.Fatal(err)
	}
	flag := choiceOf("Whose flag is this?", 1, "Ireland", "Italy", "Mexico", "Hungary")
	flag["image"], flag["imageAlt"] = picture.Get("id").Str, "Green, white and red stripes"
	s.open(s.set(flag, wordy, choiceOf("Is this the end?", 0, "Yes", "No"), choiceOf("Never asked", 0, "A", "B")),
		harness.Body{"mode": "survival", "lives": 2, "leadSeconds": 600})

	phone := s.Device("phone", Phone)
	phone.Tolerate("WebSocket connection to")
	phone.Theme("dark")
	phone.Join(NewNetwork(t, s.URL, SocketsRefused).URL, s.room.Code, "Ana")
	rivals := s.players("Maximiliane Wolkenstein-Rodenegg the Younger", "Ben", "Chidi")
	host := s.presenter(s.URL)
	host.Go(s.URL + "/host#/rooms/" + s.room.ID + "/quiz")
	host.Choose("Who else runs the game", "Ana")
	phone.Click("Start the game")
	phone.See("Get ready", "Whose flag is this?")
	phone.Until(`document.querySelector("img[alt^=Green]").naturalWidth === 600`)
	s.shots("lead", phone)

	phone.Click("Open answers")
	phone.Click("Ireland")
	phone.See("Your answer is saved")
	s.shots("picture", phone)
	s.answer(rivals, 0, func(i int) int { return []int{1, 1, 0}[i] })
	phone.Until(`document.querySelector(".play-bar [aria-label='1 life']")`)

	phone.Click("Next question")
	phone.Click("Open answers")
	phone.See("Article 20")
	s.wall.See("Article 20")
	s.shots("wordy", phone)
	s.answer(rivals, 1, func(i int) int { return []int{4, 9, 9}[i] })
	phone.Click("Show the result")
	phone.See("You are out")
	s.wall.See("2 of 4 still in", "2 players are out.")
	s.shots("survivors", phone)

	phone.Click("Next question")
	phone.Click("Open answers")
	phone.See("You are out, and watching.", "Is this the end?")
	s.answer(rivals[:2], 2, func(i int) int { return i })
	phone.Click("Show the podium")
	s.wall.See("the Younger 1 3,000 points")
	phone.See("You finished in place 3")
	s.shots("last-one-in", phone)
	phone.Click("Back to the room")
	phone.See("You’re in")
}

func TestArenaGame(t *testing.T) {
	s := newShow(t)
	s.open(s.set(
		choiceOf("Which planet is the largest?", 1, "Mars", "Jupiter", "Venus", "Neptune"),
		choiceOf("Where is Timbuktu?", 4, "Chad", "Niger", "Ghana", "Sudan", "Mali", "Senegal", "The Central African Republic"),
	), harness.Body{"arena": true})
	phone := s.Device("phone", Phone)
	phone.Join(s.URL, s.room.Code, "Ana")
	phone.See("Drag or tap to walk around")
	s.wall.See("Drag on your phone")
	phone.walk([2]float64{0.5, 0.5}, [2]float64{0.2, 0.2})
	s.wall.Until(drawn)
	s.shots("arena-lobby", phone)

	crowd := s.crowd(s.room, 999)
	s.control("start")
	phone.See("Tap an answer, or drag yourself to it")
	s.wall.Until("!" + drawn)
	s.each(crowd, s.game+"/moves", func(i int) harness.Body {
		random := rand.New(rand.NewPCG(uint64(i), 1)) //nolint:gosec // seeded, for a picture that is the same each time
		near := func(centre int) int { return centre + random.IntN(170) - random.IntN(170) }
		return harness.Body{"question": 0, "x": near([]int{250, 750, 750}[i%3]), "y": near([]int{230, 230, 230, 650}[i%4])}
	})
	phone.walk([2]float64{0.65, 0.47}, [2]float64{0.66, 0.47}) // On the sign.
	phone.See("You stand on D")
	phone.Press("c")
	phone.See("You stand on C")
	phone.walk([2]float64{0.25, 0.6}, [2]float64{0.25, 0.2}, [2]float64{0.7, 0.3})
	phone.See("You stand on B")
	phone.Reload()
	phone.See("You stand on B")
	phone.Until(drawn)
	s.wall.Until(drawn)
	s.shots("arena", phone)
	s.control("advance")
	phone.See("Right!", "of 1,000")
	s.wall.See("501 of 1,000 right")
	s.shots("arena-result", phone)

	s.control("advance")
	phone.Click("E Mali")
	phone.See("You stand on E")
	s.shots("arena-many", phone)
	s.control("finish")
	phone.See("You won!", "2,000 points")
}
