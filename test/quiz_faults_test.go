package test

import (
	"context"
	"errors"
	"path/filepath"
	"testing"
	"time"

	"plenum/events"
	"plenum/redisstore"
	. "plenum/test/harness"
)

// A kill can hardly be aimed between a question's close and its result, so the test closes it while the server is down.
func TestQuizIsScoredAfterAKillDuringScoring(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		g := newQuizGame(t, s.NewRoom(), choiceQuestions(2, 600), nil)
		ada, ben := g.Join("Ada"), g.Join("Ben")
		g.do("start")
		g.pick(0, 1, ada)
		s.Kill()
		closeQuizQuestion(t, s, g.id)
		s.Start()

		Expect(t, g.await("result", 0), "leaderboard.#.score", "[1000,0]")
		ben.Refused(409, "question_closed", g.post("answers"), quizPick(0, 1))
		g.next(0)
		g.pick(1, 1, ada)
		run := g.Host.Do("POST "+g.Path+"/end", nil).Get("report").Str
		Expect(t, g.Host.Do("GET /reports/"+run, nil), "@dig:score", "[2000,0]")
	})
}

func closeQuizQuestion(t *testing.T, s *Server, id string) {
	t.Helper()
	open, where := redisstore.OpenEmbedded, filepath.Join(s.Data, "journal.db")
	if s.Redis != nil {
		where = s.Redis.URL
		open = func(ctx context.Context, url string, bus *events.Bus) (*redisstore.Store, error) {
			return redisstore.Connect(ctx, url, bus)
		}
	}
	live, err := open(t.Context(), where, events.NewBus())
	if err != nil {
		t.Fatal(err)
	}
	game, err := live.Game(t.Context(), id)
	closing := redisstore.Transition{Phase: redisstore.PhaseScoring, Index: game.Index, Duration: time.Millisecond}
	if err := errors.Join(err, live.MoveGame(t.Context(), game, closing), live.Close()); err != nil {
		t.Fatal(err)
	}
}

func TestQuizBelongsToNoNode(t *testing.T) {
	t.Parallel()
	first := StartOn(t, StartRedis(t))
	second := first.Peer()
	g := newQuizGame(t, first.NewRoom(), choiceQuestions(4, 600), Body{"mode": "survival", "lives": 2, "powerUps": true, "arena": true})
	ada, ben := g.Join("Ada"), g.Join("Ben")
	g.do("start")
	for question := range 3 {
		g.pick(question, 1, ada, ben.Via(second))
		g.do("advance")
		g.next(question)
	}
	ada.Do(g.post("moves"), Body{"question": 3, "x": 12, "y": 34})
	first.Kill()

	g.Host, ada, ben = g.Host.Via(second), ada.Via(second), ben.Via(second)
	Expect(t, ada.Connect().Snapshot, "quiz.prompt.title", `"Q3"`, "you.quiz.score", "3000", "you.quiz.lives", "2",
		"you.quiz.powerUps", `["fifty_fifty"]`, "you.arena.spot.x", "12")
	ada.Do(g.post("power-ups"), Body{"question": 3, "powerUp": "fifty_fifty"})
	g.pick(3, 1, ben)
	Expect(t, g.do("finish"), "leaderboard.#.score", "[4000,3000]", "leaderboard.#.lives", "[2,1]")

	keys := func(pattern string) []string { return first.Redis.Client.Keys(t.Context(), pattern).Val() }
	for _, suffix := range []string{"timer", "powerups", "floor", "trail", "voters", "counts", "eliminated"} {
		if left := keys("*:" + suffix); len(left) > 0 {
			t.Errorf("left after the finish: %v", left)
		}
	}
	g.Host.Do("POST "+g.Path+"/end", nil)
	if left := keys("quiz:*"); len(left) > 0 {
		t.Errorf("left after the run: %v", left)
	}
}
