package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"plenum/internal/client"
	"plenum/test/load/rig"
)

const spread = 3 * time.Second

var works = map[string]struct {
	name, results string
	over          time.Duration
}{"burst": {"at once", "host", 0}, "spread": {"over 3 s", "host", spread}, "watched": {"over 3 s, all watching", "live", spread}}

func (b *bench) votes(ctx context.Context) error {
	return b.compare(ctx, b.Systems, true, func(server *rig.Server, system string, record recorder) error {
		return b.hall(ctx, server, system, record)
	})
}

func (b *bench) hall(ctx context.Context, server *rig.Server, system string, record recorder) error {
	empty := server.Resident()
	a, err := connectAudience(ctx, server, system, b.Phones)
	if err != nil {
		return err
	}
	defer a.hangUp()
	weigh := func(when string) {
		if system == "centrifuge" { // Plenum gives its garbage back by itself after a rush.
			_, _ = a.host.Fetch(ctx, http.MethodPost, "/shrink", nil)
		}
		time.Sleep(5 * time.Second)
		record("memory a phone, "+when+" (KiB)", float64(server.Resident()-empty)/1024/float64(b.Phones))
	}
	weigh("5 s after connecting")
	for _, name := range b.Works {
		work := works[name]
		for range b.Rounds {
			round, err := a.poll(ctx, work.results, work.over)
			if err != nil {
				return err
			}
			record("a poll opens, until the last has it (ms)", milliseconds(round.opening))
			record(work.name+": CPU a vote (us)", microsecondsEach(round.cpu, b.Phones))
			record(work.name+": acknowledgement p99 (ms)", milliseconds(percentile(round.acks, 99)))
		}
	}
	weigh("5 s after the polls")
	a.hangUp()
	began := time.Now()
	err = a.connect(ctx, b.Phones)
	record("all reconnect at once (ms)", milliseconds(time.Since(began)))
	return err
}

// floor sets the opening of a poll beside bare writes to as many sockets.
func (b *bench) floor(ctx context.Context) error {
	return b.compare(ctx, append([]string{"bare"}, b.engines()...), true, func(server *rig.Server, system string, record recorder) error {
		a, err := connectAudience(ctx, server, system, b.Phones)
		if err != nil {
			return err
		}
		defer a.hangUp()
		time.Sleep(6 * time.Second) // For a hall's head count.
		for range 3 * b.Rounds {
			_, took, err := a.open(ctx, "host")
			if err != nil {
				return err
			}
			record("a poll opens, until the last has it (ms)", milliseconds(took))
		}
		return nil
	})
}

// usual has fewer phones, as a tally after each vote costs phones times phones.
func (b *bench) usual(ctx context.Context) error {
	size := b.Phones / 10
	return b.compare(ctx, append([]string{"socketio"}, b.engines()...), true, func(server *rig.Server, system string, record recorder) error {
		a, err := connectAudience(ctx, server, system, size)
		if err != nil {
			return err
		}
		defer a.hangUp()
		time.Sleep(2 * time.Second)
		round, err := a.poll(ctx, "live", spread)
		record(fmt.Sprintf("%d vote over 3 s, all watching: CPU a vote (us)", size), microsecondsEach(round.cpu, size))
		return err
	})
}

type round struct {
	opening time.Duration
	cpu     time.Duration // From the first vote until everyone who may see it has the final tally.
	acks    []time.Duration
}

// open launches a poll, and gives the time until the last phone has it.
func (a *audience) open(ctx context.Context, results string) (id string, took time.Duration, err error) {
	began := time.Now().UnixNano()
	poll, err := a.host.Call(ctx, http.MethodPost, "/rooms/"+a.room+"/polls",
		client.Body{"title": "Which of these is it?", "options": []string{"One", "Two", "Three", "Four"}, "results": results, "open": true})
	if err == nil {
		err = until(ctx, "the poll", a.all(func(p *phone) bool { return p.opened.Load() > began }))
	}
	for _, p := range a.phones {
		took = max(took, time.Duration(p.opened.Load()-began))
	}
	time.Sleep(300 * time.Millisecond)
	return poll.Get("id").Str, took, err
}

func (a *audience) poll(ctx context.Context, results string, over time.Duration) (r round, err error) {
	began, everyone := time.Now().UnixNano(), int64(len(a.phones))
	var id string
	if id, r.opening, err = a.open(ctx, results); err != nil {
		return r, err
	}
	cpu := a.server.CPU()
	sent := a.cast(id, over)
	if err := until(ctx, "the acknowledgements and the tally", a.all(func(p *phone) bool {
		return p.acked.Load() > began && a.presenter.voters.Load() == everyone && (results != "live" || p.voters.Load() == everyone)
	})); err != nil {
		return r, err
	}
	r.cpu = a.server.CPU() - cpu
	for i, p := range a.phones {
		r.acks = append(r.acks, time.Duration(p.acked.Load()-sent[i]))
	}

	closed, err := a.host.Call(ctx, http.MethodPost, "/polls/"+id+"/close", nil)
	if want := rig.Counts(len(a.phones)); err != nil || closed.Get("counts").Raw != want {
		return r, fmt.Errorf("counted %s, want %s (%w)", closed.Raw, want, err)
	}
	err = until(ctx, "the close", a.all(func(p *phone) bool { return p.closed.Load() > began }))
	time.Sleep(time.Second)
	return r, err
}

// cast sends the votes evenly over a time, in an order that is not that of the connections.
func (a *audience) cast(poll string, over time.Duration) (sent []int64) {
	const stride = 7919 // A prime, so that every phone has a turn.
	sent = make([]int64, len(a.phones))
	began := time.Now()
	for turn := range a.phones {
		i, choice := turn*stride%len(a.phones), rig.Choose(turn)
		time.Sleep(time.Until(began.Add(over * time.Duration(turn) / time.Duration(len(a.phones)))))
		sent[i] = time.Now().UnixNano()
		_ = a.phones[i].conn.Write(context.Background(), websocket.MessageText, fmt.Appendf(nil, a.vote, poll, choice)) // A failure shows as no acknowledgement.
	}
	return sent
}
