package test

import (
	"strconv"
	"strings"
	"testing"

	. "plenum/test/harness"
)

// The games share a server, each in a room of its own.
func TestQuiz(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		admin := s.Admin()
		for _, play := range []func(*testing.T, *Room){
			quizOfEveryKindHidesKeys, quizUnderTheHostsControl, quizStopsWaitingForTheGone, quizOfSurvival,
			quizWithPowerUps, quizInTheArena, quizIsListedOnlyIfPublic, quizReplacesAWaitingLobby,
		} {
			play(t, admin.NewRoom())
		}
	})
}

func quizOfEveryKindHidesKeys(t *testing.T, room *Room) {
	ada, ben, wall := room.Join("Ada"), room.Join("Ben"), room.Grant("display")
	phone := ada.Connect()
	wall.Connect()
	g := newQuizGame(t, room, []Body{
		{"title": "Pick", "options": []string{"A", "B", "C"}, "correct": []int{0, 2}, "explanation": "Because", "timeLimit": 600},
		{"title": "Type", "accepted": []string{"L'Aquila"}, "timeLimit": 600},
		{"title": "Pi", "number": 3.1415, "tolerance": 0.0005, "weight": 2, "timeLimit": 600},
	}, Body{"leadSeconds": 600})
	room.Host.Do("PUT "+g.path+"/runner", Body{"participant": ada.ID})
	ben.Refused(403, "forbidden", g.post("start"), nil)
	unseen := func(secrets ...string) {
		t.Helper()
		for _, actor := range []*Actor{ada, ben, wall} {
			actor.State()
			g.seenBy(actor)
			for _, secret := range secrets {
				if strings.Contains(actor.Seen(), secret) {
					t.Fatalf("%q was sent too early", secret)
				}
			}
		}
	}

	Expect(t, ada.Do(g.post("start"), nil), "phase", `"lead"`, "prompt.title", `"Pick"`, "prompt.options", "")
	ben.Refused(409, "question_not_open", g.post("answers"), quizPick(0, 0))
	ada.Do(g.post("advance"), nil)
	phone.Await("quiz.updated", "phase", `"question"`, "prompt.options", `["A","B","C"]`)
	for _, bad := range []Body{quizPick(0, 3), quizPick(0, 1, 1), quizPick(3, 0), {"choices": []int{0}}, {"question": 0, "text": "A"}} {
		ben.Refused(400, "invalid_input", g.post("answers"), bad)
	}
	phone.Do("quiz.answer", Body{"quiz": g.id, "question": 0, "choices": []int{2, 0}})
	ada.Do(g.post("answers"), quizPick(0, 0, 2))
	ada.Refused(409, "already_voted", g.post("answers"), quizPick(0, 1))
	Expect(t, ada.State(), "quiz.phase", `"question"`, "quiz.answered", "1", "you.quiz.answer.choices", "[0,2]", "you.quiz.score", "0")
	unseen(`"correct"`, "Because", "wasRight", `"counts"`, "Aquila", "3.1415", `"Type"`)
	g.pick(0, 0, ben)
	result := phone.Await("quiz.updated", "phase", `"result"`, "result.correct", "[0,2]", "result.stats.counts", "[2,0,1]", "result.explanation", `"Because"`)
	Expect(t, result.You, "rank", "1", "gained", "1000", "wasRight", "true")
	ada.Refused(409, "already_voted", g.post("answers"), quizPick(0, 0, 2))

	g.next(0)
	g.do("advance")
	unseen("Aquila", "3.1415")
	ben.Do(g.post("answers"), Body{"question": 1, "text": " l’ AQUILA"})
	late := room.Join("Cy")
	ada.Do(g.post("answers"), Body{"question": 1, "text": "Rome"})
	late.Do(g.post("answers"), Body{"question": 1, "text": "rude word"})
	Expect(t, g.await("result", 1), "result.stats.common.#", "3", "result.stats.right", "1", "leaderboard.#.rank", "[1,1,3]")
	unseen("rude word", "3.1415")

	g.next(1)
	g.do("advance")
	ben.Do(g.post("answers"), Body{"question": 2, "number": 3.142})
	ada.Do(g.post("answers"), Body{"question": 2, "number": 3.143})
	late.Do(g.post("answers"), Body{"question": 2, "number": 1234567})
	Expect(t, g.await("result", 2), "result.stats.common.#.text", `["1234567","3.142","3.143"]`)
	Expect(t, g.do("finish"), "leaderboard.#.name", `["Ben","Ada","Cy"]`, "leaderboard.#.score", "[3000,1000,0]")
}

func quizUnderTheHostsControl(t *testing.T, room *Room) {
	ada, ben := room.Join("Ada"), room.Join("Ben")
	g := newQuizGame(t, room, choiceQuestions(3, 600), Body{"scoring": "speed"})
	g.Host.Refused(409, "quiz_not_running", g.post("pause"), nil)
	step := g.do("start").Get("step").Int()
	g.Host.Refused(409, "quiz_running", "POST "+room.Path+"/quizzes", Body{"quizSet": "starter"})
	g.pick(0, 1, ada)
	for range 2 { // The repeat must not skip a second question.
		Expect(t, g.Host.Do(g.post("skip"), Body{"step": step}), "question", "1", "phase", `"question"`, "leaderboard", "[]")
	}
	ben.Refused(409, "question_closed", g.post("answers"), quizPick(0, 1))

	Expect(t, g.do("pause"), "paused", "true", "deadline", "")
	ada.Refused(409, "quiz_paused", g.post("answers"), quizPick(1, 1))
	for range 2 {
		Expect(t, g.Host.Do(g.post("extend"), Body{"seconds": 6000, "key": "k"}), "duration", "6600000", "paused", "true")
	}
	Expect(t, g.do("resume"), "paused", "false")
	g.pick(1, 1, ada)
	podium := g.do("finish")
	Expect(t, podium, "phase", `"finished"`, "leaderboard.#.name", `["Ada","Ben"]`, "leaderboard.1.score", "0")
	if score := podium.Get("leaderboard.0.score").Int(); score < 990 || score > 1000 {
		t.Fatalf("an answer at the start of 6600 seconds scored %d", score)
	}
	g.do("dismiss")
	Expect(t, ada.State(), "quiz", "")
}

func quizStopsWaitingForTheGone(t *testing.T, room *Room) {
	ada, gone := room.Join("Ada"), room.Join("Gone")
	g := newQuizGame(t, room, choiceQuestions(4, 600), nil)
	g.do("start")
	for question := range 2 {
		g.pick(question, 1, ada)
		Expect(t, g.do("advance"), "phase", `"result"`)
		g.do("advance")
	}
	g.pick(2, 1, ada)
	g.next(2)

	gone.Connect()
	Eventually(t, "the return to show", func() bool { return ada.State().Get("room.online").Int() == 1 })
	g.pick(3, 1, ada, gone)
	Expect(t, g.next(3), "phase", `"finished"`, "leaderboard.#.score", "[4000,1000]")
}

func quizOfSurvival(t *testing.T, room *Room) {
	ada, ben, cy := room.Join("Ada"), room.Join("Ben"), room.Join("Cy")
	g := newQuizGame(t, room, choiceQuestions(5, 600), Body{"mode": "survival"})
	g.do("start")
	g.pick(0, 1, ada, ben)
	Expect(t, g.do("advance"), "alive", "2", "result.stats.eliminated", "1")
	g.next(0)
	cy.Refused(409, "eliminated", g.post("answers"), quizPick(1, 1))
	leaveAndJoin(room, cy, "Latecomer").Refused(409, "eliminated", g.post("answers"), quizPick(1, 1))
	g.pick(1, 0, ada, ben)
	Expect(t, g.await("result", 1), "alive", "2", "result.stats.spared", "true")
	Expect(t, cy.State(), "you.quiz.out", "true", "quiz.result.correct", "[1]")
	g.next(1)
	g.pick(2, 0, ada)
	g.pick(2, 1, ben)
	Expect(t, g.next(2), "phase", `"finished"`, "leaderboard.#.name", `["Ben","Ada","Cy"]`)

	again := newQuizGame(t, room, choiceQuestions(1, 600), nil)
	again.do("start")
	again.pick(0, 1, cy)
}

func quizWithPowerUps(t *testing.T, room *Room) {
	ada := room.Join("Ada")
	g := newQuizGame(t, room, choiceQuestions(8, 600), Body{"powerUps": true})
	spend := func(question int, kind string) Body { return Body{"question": question, "powerUp": kind} }
	g.do("start")
	ada.Refused(409, "no_power_up", g.post("power-ups"), spend(0, "fifty_fifty"))
	for question := range 6 {
		g.pick(question, 1, ada)
		g.next(question)
	}
	for range 2 {
		Expect(t, ada.Do(g.post("power-ups"), spend(6, "double")), "powerUps", `["fifty_fifty"]`, "active", `["double"]`)
	}
	g.pick(6, 1, ada)
	g.next(6)
	ada.Refused(409, "no_power_up", g.post("power-ups"), spend(7, "double"))
	removed := ada.Do(g.post("power-ups"), spend(7, "fifty_fifty")).Get("removed")
	if len(removed.Array()) != 2 || strings.Contains(removed.Raw, "1") {
		t.Fatalf("a fifty-fifty removed %s", removed.Raw)
	}
	Expect(t, ada.Connect().Snapshot, "you.quiz.removed", removed.Raw, "you.quiz.score", "8000", "you.quiz.powerUps", "")
}

func quizInTheArena(t *testing.T, room *Room) {
	ada, ben, cy := room.Join("Ada"), room.Join("Ben"), room.Join("Cy")
	host, living, ghost := room.Host.Connect(), ada.Connect(), cy.Connect()
	g := newQuizGame(t, room, choiceQuestions(3, 600), Body{"mode": "survival", "arena": true})
	to := func(question, x, y int) Body { return Body{"question": question, "x": x, "y": y} }
	Expect(t, cy.Do(g.post("moves"), to(0, 700, 100)), "slot", "0")
	living.Await("quiz.moves", "dots", "[0,700,100]", "names.0.name", `"Cy"`)
	cy.Refused(409, "question_not_open", g.post("answers"), quizPick(0, 1))

	g.do("start")
	living.Await("quiz.moves", "full", "true", "dots.2", "880")
	g.pick(0, 0, ada)
	ada.Do(g.post("moves"), Body{"question": 0, "x": 900, "y": 10, "seq": 2})
	ada.Refused(409, "stale_move", g.post("moves"), Body{"question": 0, "x": 10, "y": 10, "seq": 1})
	g.pick(0, 1, ben, cy)
	cy.Do(g.post("moves"), to(0, 700, 900))
	Expect(t, ada.State(), "you.arena.spot.x", "900", "you.quiz.answer.choices", "[1]", "arena.dots.#", "9")
	Expect(t, g.do("advance"), "result.stats.counts", "[0,2,0,0]", "alive", "2")
	cy.Refused(409, "question_closed", g.post("moves"), to(0, 700, 100))

	g.next(0)
	ben.Refused(409, "question_closed", g.post("moves"), to(0, 700, 100))
	cy.Do(g.post("moves"), to(1, 777, 333))
	host.Await("quiz.moves", "ghosts", "[0,777,333]")
	Eventually(t, "the ghost to see itself", func() bool { return strings.Contains(cy.Seen(), "777,333") })
	Expect(t, ghost.Do("quiz.get", Body{"id": g.id}), "answered", "0")
	g.do("advance")
	living.Await("quiz.updated", "phase", `"result"`, "question", "1")
	if ada.State(); strings.Contains(ada.Seen(), "777,333") || strings.Contains(ada.Seen(), "ghosts") {
		t.Fatal("a survivor was shown an eliminated player's move")
	}
}

func quizIsListedOnlyIfPublic(t *testing.T, room *Room) {
	stranger := room.Join("Ada")
	stranger.Token = ""
	newQuizGame(t, room, choiceQuestions(1, 600), Body{"mode": "survival"})
	Expect(t, stranger.Do("GET /public-rooms", nil), "items", "[]")
	room.Host.Do("PATCH "+room.Path, Body{"public": true})
	Expect(t, stranger.Do("GET /public-rooms", nil), "items.#.code", `["`+room.Code+`"]`, "items.0.mode", `"survival"`, "items.0.seats", "1")
	room.Host.Do("POST "+room.Path+"/end", nil)
	Expect(t, stranger.Do("GET /public-rooms", nil), "items", "[]")
}

func quizReplacesAWaitingLobby(t *testing.T, room *Room) {
	runner, old := room.Join("Ada"), newQuizGame(t, room, choiceQuestions(1, 600), nil)
	room.Host.Do("PUT "+old.path+"/runner", Body{"participant": runner.ID})
	g := newQuizGame(t, room, choiceQuestions(1, 600), nil)
	for _, who := range []*Actor{runner, room.Host} {
		who.Refused(409, "quiz_not_running", old.post("start"), nil)
	}
	Expect(t, old.seenBy(runner), "phase", `"finished"`)
	Expect(t, runner.State(), "quiz.id", quoted(g.id), "quiz.phase", `"lobby"`)
	Expect(t, g.do("start"), "phase", `"question"`)
}

func TestQuizKeepsItsOwnTime(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		admin := s.Admin()
		// This game is made first, so its checks for a host come before the deserted one's.
		attended := newQuizGame(t, admin.NewRoom(), choiceQuestions(1, 600), Body{"autoPass": true})
		attended.Grant("cohost").Connect()
		attended.Join("Bystander").Connect()
		deserted := newQuizGame(t, admin.NewRoom(), choiceQuestions(1, 600), Body{"autoPass": true})
		heir := deserted.Join("Heir")
		waiting := heir.Connect()
		deserted.Grant("display").Connect()
		deserted.Grant("moderator").Connect()

		g := newQuizGame(t, admin.NewRoom(), choiceQuestions(2, 1), Body{"arena": true, "manual": false, "leadSeconds": 1, "resultSeconds": 0})
		ada := g.Join("Ada")
		phone := ada.Connect()
		g.do("start")
		phone.Await("quiz.updated", "question", "1")
		ada.Refused(409, "question_closed", g.post("moves"), Body{"question": 0, "x": 900, "y": 10})
		phone.Await("quiz.updated", "phase", `"finished"`, "leaderboard.#.score", "[0]")

		waiting.Await("quiz.updated", "runnerName", `"Heir"`)
		Expect(t, attended.seenBy(attended.Host), "runner", "")
		Expect(t, heir.Do(deserted.post("start"), nil), "phase", `"question"`)
	})
}

func TestQuizScoresOnceWhateverPhaseIsKilled(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		admin := s.Admin()
		players := map[*quizGame][]*Actor{}
		// Each game is left in another phase. The last is killed as its answer sets off the scoring.
		var games []*quizGame
		for progress := range 5 {
			g := newQuizGame(t, admin.NewRoom(), choiceQuestions(2, 600), Body{"leadSeconds": 600, "streaks": true})
			games, players[g] = append(games, g), []*Actor{g.Join("Ada"), g.Join("Ben")}
			for _, act := range []func(){
				func() { g.do("start") },
				func() { g.do("advance"); g.pick(0, 1, players[g][0]) },
				func() { g.pick(0, 0, players[g][1]) },
			}[:min(progress, 3)] {
				act()
			}
			if progress == 3 {
				g.await("result", 0)
			}
		}
		s.Kill()
		s.Start()

		for progress, g := range games {
			ada, ben := players[g][0], players[g][1]
			if progress < 3 {
				Expect(t, ada.State(), "quiz.phase", `"`+[]string{"lobby", "lead", "question"}[progress]+`"`)
				for range 2 - progress {
					g.do("advance")
				}
				g.pick(0, 1, ada)
				g.pick(0, 0, ben)
			}
			g.next(0)
			g.do("advance")
			g.pick(1, 1, ada, ben)
			Expect(t, g.next(1), "phase", `"finished"`, "leaderboard.#.score", "[2100,1000]", "leaderboard.#.right", "[2,1]")
		}
	})
}

// An outside program sends only the fields that it must.
func TestQuizWithTheFewestFields(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin()
	question := Body{"title": "Q", "options": []string{"A", "B"}, "correct": []int{1}}
	set := admin.Do("POST /quiz-sets", Body{"title": "Set", "questions": []Body{question, question, question}}).Get("id").Str
	for seconds, mode := range []string{"ranking", "survival"} {
		room := admin.NewRoom()
		ada, ben := room.Join("Ada"), room.Join("Ben")
		id := admin.Do("POST "+room.Path+"/quizzes", Body{"quizSet": set, "mode": mode, "leadSeconds": seconds, "resultSeconds": seconds}).Get("id").Str
		g := &quizGame{Room: room, t: t, id: id, path: "/quizzes/" + id}
		g.do("start")
		asked := map[string]int{"ranking": 3, "survival": 1}[mode]
		for index := range asked {
			Expect(t, g.await("question", index), "duration", "7200000")
			g.pick(index, 1, ada)
			g.pick(index, 0, ben)
		}
		Expect(t, g.await("finished", asked-1), "leaderboard.#.participant", `["`+ada.ID+`","`+ben.ID+`"]`,
			"leaderboard.0.right", strconv.Itoa(asked), "leaderboard.1.score", "0")
	}
}
