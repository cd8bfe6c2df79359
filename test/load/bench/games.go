package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	"plenum/internal/hall"
	"plenum/test/load/rig"
)

// listen connects every phone with a handler of its own.
func listen(ctx context.Context, r rig.Room, hear func(*hall.Phone, client.Event)) error {
	return r.Phones.Each(ctx, hall.Doors, func(ctx context.Context, p *hall.Phone) (err error) {
		p.Socket, err = p.Connect(ctx, r.ID, func(event client.Event) { hear(p, event) })
		return err
	})
}

func (b *bench) quiz(ctx context.Context) error {
	return b.compare(ctx, b.engines(), false, func(server *rig.Server, _ string, record recorder) error {
		r, err := server.OpenRoom(ctx, b.Phones, nil)
		if err != nil {
			return err
		}
		defer r.Phones.Close()
		if err := r.Phones.Connect(ctx); err != nil {
			return err
		}
		slowest, err := r.PlayQuiz(ctx, b.Rounds, 3*time.Second)
		record(fmt.Sprintf("%d players: the slowest result, until the last has it (ms)", b.Phones), milliseconds(slowest))
		return err
	})
}

func (b *bench) arena(ctx context.Context) error {
	return b.compare(ctx, b.engines(), false, func(server *rig.Server, _ string, record recorder) error {
		for _, players := range []int{min(200, b.Phones/5), min(1000, b.Phones)} {
			lags, err := dance(ctx, server, players)
			if err != nil {
				return err
			}
			record(fmt.Sprintf("%d players: from a move until all see it, p95 (ms)", players), milliseconds(percentile(lags, 95)))
		}
		return nil
	})
}

// dance has each player move twice a second. x is the player and y the step, so a dot names its move.
func dance(ctx context.Context, server *rig.Server, players int) (lags []time.Duration, err error) {
	const steps, beat = 12, 500 * time.Millisecond
	r, err := server.OpenRoom(ctx, players, nil)
	if err != nil {
		return nil, err
	}
	defer r.Phones.Close()
	// Phones share frames, so each frame is parsed once, afterwards, with when its last copy came.
	var mu sync.Mutex
	lastSeen := map[string]time.Time{}
	err = listen(ctx, r, func(_ *hall.Phone, event client.Event) {
		if event.Type == "quiz.moves" {
			mu.Lock()
			defer mu.Unlock()
			lastSeen[event.Data.Raw] = time.Now()
		}
	})
	if err != nil {
		return nil, err
	}
	quiz, err := r.NewQuiz(ctx, 1, true)
	if err != nil {
		return nil, err
	}
	began, sent := time.Now().Add(2*time.Second), make([][steps]time.Time, players)
	err = r.Phones.Each(ctx, players, func(ctx context.Context, p *hall.Phone) (err error) {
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
