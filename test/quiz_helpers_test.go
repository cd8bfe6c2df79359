package test

import (
	"maps"
	"strconv"
	"testing"

	"github.com/tidwall/gjson"

	. "plenum/test/harness"
)

// quizGame is a game in a room. Unless told otherwise it has no lead-in, and results wait for the host.
type quizGame struct {
	*Room
	t        *testing.T
	id, path string
}

// choiceQuestions have four options, of which the second is right.
func choiceQuestions(n, seconds int) (questions []Body) {
	for i := range n {
		questions = append(questions, Body{"title": "Q" + strconv.Itoa(i), "options": []string{"A", "B", "C", "D"}, "correct": []int{1}, "timeLimit": seconds})
	}
	return questions
}

func newQuizGame(t *testing.T, room *Room, questions []Body, settings Body) *quizGame {
	t.Helper()
	set := room.Host.Do("POST /quiz-sets", Body{"title": "Set", "questions": questions}).Get("id").Str
	body := Body{"quizSet": set, "leadSeconds": 0, "manual": true, "scoring": "accuracy"}
	maps.Copy(body, settings)
	id := room.Host.Do("POST "+room.Path+"/quizzes", body).Get("id").Str
	return &quizGame{Room: room, t: t, id: id, path: "/quizzes/" + id}
}

func (g *quizGame) post(action string) string { return "POST " + g.path + "/" + action }

func (g *quizGame) do(action string) gjson.Result {
	g.t.Helper()
	return g.Host.Do(g.post(action), nil)
}

func (g *quizGame) seenBy(actor *Actor) gjson.Result {
	g.t.Helper()
	return actor.Do("GET "+g.path, nil)
}

func quizPick(question int, choices ...int) Body {
	return Body{"question": question, "choices": choices}
}

func (g *quizGame) pick(question, choice int, players ...*Actor) {
	g.t.Helper()
	for _, player := range players {
		player.Do(g.post("answers"), quizPick(question, choice))
	}
}

func (g *quizGame) await(phase string, question int) (view gjson.Result) {
	g.t.Helper()
	Eventually(g.t, phase+" "+strconv.Itoa(question), func() bool {
		view = g.seenBy(g.Host)
		return view.Get("phase").Str == phase && view.Get("question").Int() == int64(question)
	})
	return view
}

// next waits for a question's result and leaves it.
func (g *quizGame) next(question int) gjson.Result {
	g.t.Helper()
	g.await("result", question)
	return g.do("advance")
}
