package events

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
)

// deliver runs the bus until everything that can happen has.
func deliver(t *testing.T, bus *Bus) {
	go bus.Run(t.Context())
	synctest.Wait()
}

func TestHandlersMayPublishAndPanicAndStillHearInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const first, second Topic[int] = "first", "second"
		bus := NewBus()
		var heard []int
		bus.Subscribe(
			first.Hear(func(n int) {
				if n == 2 {
					panic("a bug in a handler")
				}
			}),
			first.Work(func(_ context.Context, n int) error {
				if n == 3 {
					panic("a bug in a job")
				}
				return nil
			}),
			first.Hear(func(n int) { second.Publish(bus, n) }),
			second.Hear(func(n int) { heard = append(heard, n) }),
		)
		for n := range 5 {
			first.Publish(bus, n)
		}
		deliver(t, bus)
		if !slices.Equal(heard, []int{0, 1, 2, 3, 4}) {
			t.Fatalf("heard %v", heard)
		}
	})
}

func TestStuckJobsAndAFullQueueHoldUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const save, timer Topic[int] = "save", "timer"
		bus, stuck, fired := NewBus(), make(chan int, queueSize), make(chan int, 1)
		bus.Subscribe(
			save.Work(func(ctx context.Context, n int) error { stuck <- n; <-ctx.Done(); return nil }),
			timer.Work(func(_ context.Context, n int) error { fired <- n; return nil }),
		)
		for n := range queueSize + 1 {
			save.Publish(bus, n)
		}
		deliver(t, bus)
		timer.Publish(bus, 0)
		synctest.Wait()
		if len(stuck) != jobsPerWorker || len(fired) != 1 {
			t.Fatalf("%d jobs are stuck and %d timers fired", len(stuck), len(fired))
		}
	})
}
