package main

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	"plenum/internal/hall"
	"plenum/test/load/rig"
)

// newQuiz makes a game whose right answer is always option 1.
func (r room) newQuiz(ctx context.Context, questions int, arena bool) (string, error) {
	var list []client.Body
	for i := range questions {
		list = append(list, client.Body{"title": fmt.Sprint("Question ", i), "options": []string{"A", "B", "C", "D"}, "correct": []int{1}, "timeLimit": 600})
	}
	set, err := r.host.Call(ctx, http.MethodPost, "/quiz-sets", client.Body{"title": "Benchmark", "questions": list})
	if err != nil {
		return "", err
	}
	return r.create(ctx, "quizzes", client.Body{"quizSet": set.Get("id").Str, "scoring": "accuracy", "leadSeconds": 0, "resultSeconds": 3, "arena": arena})
}

// listen connects every phone with a handler of its own.
func (r room) listen(ctx context.Context, hear func(*hall.Phone, client.Event)) error {
	return r.phones.Each(ctx, hall.Doors, func(ctx context.Context, p *hall.Phone) (err error) {
		p.Socket, err = p.Connect(ctx, r.id, func(event client.Event) { hear(p, event) })
		return err
	})
}

func (b *bench) quiz(ctx context.Context) error {
	var f figures
	for _, engine := range b.engines() {
		if err := b.with(ctx, engine, func(server *rig.Server) error { return b.game(ctx, server, engine, &f) }); err != nil {
			return err
		}
	}
	return f.print(b.engines(), false)
}

// game times each result from the last answer, which ends the question, until the last phone has its score.
func (b *bench) game(ctx context.Context, server *rig.Server, engine string, f *figures) error {
	r, err := openRoom(ctx, server, b.Phones, nil)
	if err != nil {
		return err
	}
	defer r.phones.Close()
	var asked, scored, finished, wrongScores atomic.Int64
	err = r.listen(ctx, func(p *hall.Phone, event client.Event) {
		if event.Type != "quiz.updated" {
			return
		}
		switch event.Data.Get("phase").Str {
		case "question":
			asked.Add(1)
		case "result":
			if event.You.Get("score").Int() != int64(p.Number%2)*1000*(event.Data.Get("question").Int()+1) {
				wrongScores.Add(1)
			}
			scored.Add(1)
		case "finished":
			finished.Add(1)
		}
	})
	if err != nil {
		return err
	}
	quiz, err := r.newQuiz(ctx, b.Rounds, false)
	if err == nil {
		_, err = r.host.Call(ctx, http.MethodPost, "/quizzes/"+quiz+"/start", nil)
	}
	reach := func(what string, count *atomic.Int64, rounds int) error {
		return until(ctx, what, func() bool { return count.Load() >= int64(rounds*b.Phones) })
	}
	var slowest time.Duration
	for question := 0; err == nil && question < b.Rounds; question++ {
		answer := func(ctx context.Context, p *hall.Phone) error {
			_, err := p.Socket.Call(ctx, "quiz.answer", client.Body{"quiz": quiz, "question": question, "choices": []int{p.Number % 2}})
			return err
		}
		if err := reach("the question", &asked, question+1); err != nil {
			return err
		}
		if err := r.phones[1:].Each(ctx, b.Phones, answer); err != nil {
			return err
		}
		time.Sleep(3 * time.Second)
		began := time.Now()
		if err = answer(ctx, r.phones[0]); err == nil {
			err = reach("the result", &scored, question+1)
		}
		slowest = max(slowest, time.Since(began))
	}
	if err == nil {
		err = reach("the podium", &finished, 1)
	}
	if err == nil && wrongScores.Load() > 0 {
		err = fmt.Errorf("%d scores were wrong", wrongScores.Load())
	}
	f.add(fmt.Sprintf("%d players: the slowest result, until the last has it (ms)", b.Phones), engine, milliseconds(slowest))
	return err
}

func (b *bench) arena(ctx context.Context) error {
	var f figures
	for _, engine := range b.engines() {
		for _, players := range []int{min(200, b.Phones/5), min(1000, b.Phones)} {
			err := b.with(ctx, engine, func(server *rig.Server) error {
				lags, err := dance(ctx, server, players)
				if err == nil {
					f.add(fmt.Sprintf("%d players: from a move until all see it, p95 (ms)", players), engine, milliseconds(percentile(lags, 95)))
				}
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	return f.print(b.engines(), false)
}

// dance has each player move twice a second. x is the player and y the step, so a dot names its move.
func dance(ctx context.Context, server *rig.Server, players int) (lags []time.Duration, err error) {
	const steps, beat = 12, 500 * time.Millisecond
	r, err := openRoom(ctx, server, players, nil)
	if err != nil {
		return nil, err
	}
	defer r.phones.Close()
	// Phones share frames, so each frame is parsed once, afterwards, with when its last copy came.
	var mu sync.Mutex
	lastSeen := map[string]time.Time{}
	err = r.listen(ctx, func(_ *hall.Phone, event client.Event) {
		if event.Type == "quiz.moves" {
			mu.Lock()
			defer mu.Unlock()
			lastSeen[event.Data.Raw] = time.Now()
		}
	})
	if err != nil {
		return nil, err
	}
	quiz, err := r.newQuiz(ctx, 1, true)
	if err != nil {
		return nil, err
	}
	began, sent := time.Now().Add(2*time.Second), make([][steps]time.Time, players)
	err = r.phones.Each(ctx, players, func(ctx context.Context, p *hall.Phone) (err error) {
		for step := 0; err == nil && step < steps; step++ {
			time.Sleep(time.Until(began.Add(beat*time.Duration(step) + beat*time.Duration(p.Number)/time.Duration(players))))
			sent[p.Number][step] = time.Now()
			_, err = p.Socket.Call(ctx, "quiz.move", client.Body{"quiz": quiz, "question": 0, "x": p.Number, "y": step})
		}
		return err
	})
	time.Sleep(time.Second)

	mu.Lock()
	defer mu.Unlock()
	shown := map[[2]int64]time.Time{}
	for frame, at := range lastSeen {
		for dots := gjson.Get(frame, "dots").Array(); len(dots) >= 3; dots = dots[3:] {
			if move := [2]int64{dots[1].Int(), dots[2].Int()}; shown[move].IsZero() || at.Before(shown[move]) {
				shown[move] = at
			}
		}
	}
	for move, at := range shown {
		lags = append(lags, at.Sub(sent[move[0]][move[1]]))
	}
	if err == nil && len(lags) != players*steps {
		err = fmt.Errorf("%d of %d moves were shown", len(lags), players*steps)
	}
	return lags, err
}
