// Package outage makes calls to a server fail at once while it is away, in
// place of piling up behind timeouts.
package outage

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// Together they are less than one wait for a reply from Redis, so that a frozen server is known before the retry.
	suspectAfter = 400 * time.Millisecond
	probeTimeout = 1500 * time.Millisecond
	probeEvery   = 100 * time.Millisecond
)

// ErrAway is wrapped by the errors that Guard gives during an outage.
var ErrAway = errors.New("is away")

type probing struct{}

// Guard watches one server. A slow or failed call only raises a suspicion: a probe decides.
type Guard struct {
	name    string
	probe   func(context.Context) error
	stopped context.Context
	reached atomic.Bool // Until then the caller alone reports a failure, such as a wrong address at the start.

	mu        sync.Mutex
	suspected bool
	up        context.Context // Cancelled for the length of an outage.
	goDown    context.CancelCauseFunc
}

// New guards a server until ctx ends. probe must give an error only if the server cannot be reached.
func New(ctx context.Context, name string, probe func(context.Context) error) *Guard {
	g := &Guard{name: name, probe: probe, stopped: ctx}
	g.up, g.goDown = context.WithCancelCause(context.Background())
	return g
}

// Do runs call, unless the server is away, and cancels it if the server turns out to be.
// A nil Guard only runs it.
func (g *Guard) Do(ctx context.Context, call func(context.Context) error, expected func(error) bool) error {
	if g == nil || ctx.Value(probing{}) != nil {
		return call(ctx)
	}
	g.mu.Lock()
	up := g.up
	g.mu.Unlock()
	if up.Err() != nil {
		return context.Cause(up)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(up, cancel)()
	defer time.AfterFunc(suspectAfter, g.suspect).Stop()
	err := call(ctx)
	if err == nil || expected(err) {
		g.reached.Store(true)
		return err
	}
	if up.Err() != nil {
		return context.Cause(up)
	}
	g.suspect()
	return err
}

func (g *Guard) suspect() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.suspected {
		g.suspected = true
		go g.investigate()
	}
}

func (g *Guard) investigate() {
	for err := g.ask(); err != nil && g.stopped.Err() == nil; err = g.ask() {
		if g.up.Err() == nil {
			if g.reached.Load() {
				slog.Warn(g.name+" is away", "error", err)
			}
			g.goDown(fmt.Errorf("%s %w: %s", g.name, ErrAway, err.Error()))
		}
		time.Sleep(probeEvery)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.suspected = false
	if g.up.Err() != nil && g.stopped.Err() == nil {
		slog.Info(g.name + " is back")
		g.up, g.goDown = context.WithCancelCause(context.Background())
	}
}

func (g *Guard) ask() error {
	ctx, cancel := context.WithTimeout(context.WithValue(g.stopped, probing{}, true), probeTimeout)
	defer cancel()
	return g.probe(ctx)
}
