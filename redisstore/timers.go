package redisstore

import (
	"context"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"plenum/internal/metrics"
)

// alarms are the shadow keys that this node touches at their deadlines. Left
// alone, Redis notices an expired key minutes late when many keys have TTLs.
type alarms struct {
	mu     sync.Mutex
	timers map[string]*time.Timer
}

// runTimed runs a step that may set the timer shadow. The script returns the
// timer's deadline first, or 0 when it leaves none running.
func (s *Store) runTimed(ctx context.Context, shadow string, call step) ([]string, error) {
	// Before the write, so that other nodes keep time if this one dies after it.
	if err := s.markBusy(ctx, call.room); err != nil {
		return nil, err
	}
	reply, err := s.run(ctx, call)
	if err != nil {
		return nil, err
	}
	s.setAlarm(shadow, number(reply[0]))
	return reply[1:], nil
}

// markBusy enters a room in the index and has the fast sweep watch it until the slow one takes over.
func (s *Store) markBusy(ctx context.Context, room string) error {
	until := s.Now() + busyFor.Milliseconds()
	return write(ctx, s, roomIndexKey, func(to redis.Cmdable, _ bool) redis.Cmder {
		return to.ZAdd(ctx, roomIndexKey, redis.Z{Member: room, Score: float64(until)})
	})
}

func (s *Store) setAlarm(shadow string, deadline int64) {
	const margin = 3 // Redis expires a key only once its clock is past the deadline.
	a := &s.alarms
	a.mu.Lock()
	defer a.mu.Unlock()
	if earlier := a.timers[shadow]; earlier != nil {
		earlier.Stop()
		delete(a.timers, shadow)
	}
	if deadline == 0 {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(time.Duration(deadline+margin-s.Now())*time.Millisecond, func() {
		a.mu.Lock()
		if a.timers[shadow] == timer {
			delete(a.timers, shadow)
		}
		a.mu.Unlock()
		redisOf(s).Exists(context.Background(), shadow) // If this fails, the sweep follows.
		s.observeLateness("alarm", deadline)
	})
	a.timers[shadow] = timer
}

func (a *alarms) stop() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, timer := range a.timers {
		timer.Stop()
	}
}

func (s *Store) observeLateness(by string, deadline int64) {
	metrics.TimerLateness.WithLabelValues(by).Observe(float64(s.Now()-deadline) / 1000)
}
