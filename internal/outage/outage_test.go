package outage

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func never(error) bool { return false }

func hang(ctx context.Context) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestAHungServerFailsCallsAtOnceUntilItIsBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var back atomic.Bool
		guard := New(t.Context(), "server", func(ctx context.Context) error {
			if back.Load() {
				return nil
			}
			return hang(ctx)
		})
		if err := guard.Do(t.Context(), hang, never); !errors.Is(err, ErrAway) {
			t.Fatalf("the call in flight gave %v", err)
		}
		ran := false
		run := func(context.Context) error { ran = true; return nil }
		if err := guard.Do(t.Context(), run, never); !errors.Is(err, ErrAway) || ran {
			t.Fatalf("during the outage: %v, ran %v", err, ran)
		}
		back.Store(true)
		time.Sleep(2 * probeTimeout)
		if err := guard.Do(t.Context(), run, never); err != nil || !ran {
			t.Fatalf("after the outage: %v, ran %v", err, ran)
		}
	})
}

func TestASlowCallToAHealthyServerFinishes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		guard := New(t.Context(), "server", func(context.Context) error { return nil })
		err := guard.Do(t.Context(), func(ctx context.Context) error {
			time.Sleep(time.Minute)
			return ctx.Err()
		}, never)
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestOnlyAServerThatWasReachedIsLoggedAsAway(t *testing.T) {
	defer slog.SetDefault(slog.Default())
	for _, reached := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			var log strings.Builder
			slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
			refuse := func(context.Context) error { return errors.New("refused") }
			ctx, stop := context.WithCancel(t.Context())
			g := New(ctx, "Redis", refuse)
			if reached {
				_ = g.Do(ctx, func(context.Context) error { return nil }, never)
			}
			_ = g.Do(ctx, refuse, never)
			synctest.Wait()
			if err := g.Do(ctx, refuse, never); !errors.Is(err, ErrAway) || strings.Contains(log.String(), "Redis is away") != reached {
				t.Errorf("reached %v: got %v, and logged %q", reached, err, log.String())
			}
			stop()
			time.Sleep(probeEvery)
		})
	}
}
