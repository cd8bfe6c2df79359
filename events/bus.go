// Package events is the in-process bus and every topic that travels on it.
//
// An event is only a wake-up: the truth is in the stores. The bus may drop one
// under overload, and the sweep or the revision check then repeats it.
package events

import (
	"context"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/asaskevich/EventBus"
	"golang.org/x/sync/errgroup"

	"plenum/internal/metrics"
)

const (
	queueSize = 16384
	// Each worker has slots of its own, so that saves waiting for SQL cannot hold up timers.
	jobsPerWorker = 256
	jobTimeout    = 30 * time.Second
)

// Topic names a stream of events whose payload is a T.
type Topic[T any] string

type event struct {
	topic   string
	payload any
}

// Bus delivers events in order. EventBus runs handlers under one lock, so a
// queue and a single goroutine stand between it and the publishers.
type Bus struct {
	handlers EventBus.Bus
	queue    chan event
	workers  []*errgroup.Group
}

// NewBus returns a bus that holds events until it runs.
func NewBus() *Bus {
	return &Bus{handlers: EventBus.New(), queue: make(chan event, queueSize)}
}

// Publish queues an event and never blocks.
func (t Topic[T]) Publish(bus *Bus, payload T) {
	select {
	case bus.queue <- event{string(t), payload}:
	default:
		slog.Warn("event queue is full", "topic", string(t))
	}
}

// Run delivers events until ctx ends, then waits for the jobs in progress.
func (b *Bus) Run(ctx context.Context) {
	for {
		select {
		case e := <-b.queue:
			metrics.EventQueue.Set(float64(len(b.queue)))
			b.handlers.Publish(e.topic, ctx, e.payload)
		case <-ctx.Done():
			for _, worker := range b.workers {
				_ = worker.Wait() // Jobs log their own errors.
			}
			return
		}
	}
}

// Subscription ties a handler to a topic.
type Subscription func(*Bus)

// Subscribe adds subscriptions. Call it before Run.
func (b *Bus) Subscribe(subscriptions ...Subscription) {
	for _, subscribe := range subscriptions {
		subscribe(b)
	}
}

// Hear calls handler on the bus's goroutine, in order. It must not block.
func (t Topic[T]) Hear(handler func(T)) Subscription {
	return func(bus *Bus) {
		t.subscribe(bus, func(_ context.Context, payload T) { handler(payload) })
	}
}

// Work calls handler on a goroutine of its own, where it may do I/O.
func (t Topic[T]) Work(handler func(context.Context, T) error) Subscription {
	return func(bus *Bus) {
		worker := new(errgroup.Group)
		worker.SetLimit(jobsPerWorker)
		bus.workers = append(bus.workers, worker)
		t.subscribe(bus, func(running context.Context, payload T) {
			worker.TryGo(func() error {
				defer t.survivePanic()
				ctx, cancel := context.WithTimeout(running, jobTimeout)
				defer cancel()
				if err := handler(ctx, payload); err != nil && running.Err() == nil {
					slog.Warn("event will be tried again", "topic", string(t), "error", err)
				}
				return nil
			})
		})
	}
}

func (t Topic[T]) subscribe(bus *Bus, handler func(context.Context, T)) {
	// Subscribe fails only when given something other than a function.
	_ = bus.handlers.Subscribe(string(t), func(ctx context.Context, payload T) {
		defer t.survivePanic()
		handler(ctx, payload)
	})
}

func (t Topic[T]) survivePanic() {
	if cause := recover(); cause != nil {
		slog.Error("event handler panicked", "topic", string(t), "panic", cause, "stack", string(debug.Stack()))
	}
}
