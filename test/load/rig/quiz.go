package rig

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"plenum/internal/client"
	"plenum/internal/hall"
)

// NewQuiz makes a game, with no lead time, whose right answer is always option 1.
func (r Room) NewQuiz(ctx context.Context, questions int, arena bool) (string, error) {
	var list []client.Body
	for i := range questions {
		list = append(list, client.Body{"title": fmt.Sprint("Question ", i), "options": []string{"A", "B", "C", "D"}, "correct": []int{1}, "timeLimit": 600})
	}
	set, err := r.Host.Call(ctx, http.MethodPost, "/quiz-sets", client.Body{"title": "Load", "questions": list})
	if err != nil {
		return "", err
	}
	return r.Create(ctx, "quizzes", client.Body{"quizSet": set.Get("id").Str, "scoring": "accuracy", "leadSeconds": 0, "manual": true, "arena": arena})
}

// Advance takes a game to its next question, or to the podium.
func (r Room) Advance(ctx context.Context, quiz string) error {
	_, err := r.Host.Call(ctx, http.MethodPost, "/quizzes/"+quiz+"/advance", nil)
	return err
}

// PlayQuiz has the connected phones play a game, and checks every count and score. One player thinks for
// a while and so ends each question. It returns the longest time from that answer until all had the result.
func (r Room) PlayQuiz(ctx context.Context, questions int, think time.Duration) (slowest time.Duration, err error) {
	quiz, err := r.NewQuiz(ctx, questions, false)
	for question := 0; err == nil && question < questions; question++ {
		var took time.Duration
		took, err = r.playQuestion(ctx, quiz, question, think)
		slowest = max(slowest, took)
	}
	if err == nil {
		err = r.Advance(ctx, quiz)
	}
	if err != nil {
		return 0, err
	}
	return slowest, r.Phones.Each(ctx, 1, func(ctx context.Context, phone *hall.Phone) error {
		want := 0
		if Choose(phone.Number) == 1 {
			want = 1000 * questions
		}
		return phone.Await(ctx, showsQuiz("finished", questions-1, strconv.Itoa(want)))
	})
}

func (r Room) playQuestion(ctx context.Context, quiz string, question int, think time.Duration) (time.Duration, error) {
	answer := func(ctx context.Context, phone *hall.Phone) error {
		_, err := phone.Socket.Call(ctx, "quiz.answer", client.Body{"quiz": quiz, "question": question, "choices": []int{Choose(phone.Number)}})
		return err
	}
	if err := r.Advance(ctx, quiz); err != nil {
		return 0, err
	}
	if err := r.Phones.Await(ctx, showsQuiz("question", question, "")); err != nil {
		return 0, err
	}
	if err := r.Phones[1:].Each(ctx, len(r.Phones), answer); err != nil {
		return 0, err
	}
	time.Sleep(think)
	began := time.Now()
	if err := answer(ctx, r.Phones[0]); err != nil {
		return 0, err
	}
	if err := r.Phones.Await(ctx, showsQuiz("result", question, "")); err != nil {
		return 0, err
	}
	took := time.Since(began)
	view, err := r.Host.Call(ctx, http.MethodGet, "/quizzes/"+quiz, nil)
	if got, want := view.Get("result.stats.counts").Raw, Counts(len(r.Phones)); err == nil && got != want {
		err = fmt.Errorf("counted %s, want %s", got, want)
	}
	return took, err
}

// showsQuiz matches an event or snapshot in this phase and, if given, with this score of one's own.
func showsQuiz(phase string, question int, score string) func(client.Event) bool {
	return func(event client.Event) bool {
		game, own := event.Data, event.You
		switch event.Type {
		case "room.snapshot":
			game, own = game.Get("quiz"), game.Get("you.quiz")
		case "quiz.updated":
		default:
			return false
		}
		return game.Get("phase").Str == phase && game.Get("question").Raw == strconv.Itoa(question) && (score == "" || own.Get("score").Raw == score)
	}
}
