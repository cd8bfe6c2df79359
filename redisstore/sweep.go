package redisstore

import (
	"context"
	"log/slog"
	"strconv"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"plenum/events"
)

const (
	fastSweep = 125 * time.Millisecond // Looks at busy rooms only.
	slowSweep = 4 * time.Second        // Looks at every room, and finds those about to be busy.
	lookahead = slowSweep + 2*time.Second
	busyFor   = lookahead + 2*time.Second
)

// Sweep publishes the expiry of everything overdue until ctx ends. It makes up
// for notifications that are off, late or lost, and for time with no node up.
func (s *Store) Sweep(ctx context.Context) {
	ticker := time.NewTicker(fastSweep)
	defer ticker.Stop()
	var lastSlow time.Time
	var failing bool
	for {
		slow := time.Since(lastSlow) >= slowSweep
		err := s.sweep(ctx, slow)
		if err != nil {
			lastSlow = time.Time{} // Any room may have fallen due meanwhile.
		} else if slow {
			lastSlow = time.Now()
		}
		if err != nil && !failing && ctx.Err() == nil {
			slog.Warn("cannot check timers in Redis", "error", err)
		}
		failing = err != nil
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

func (s *Store) sweep(ctx context.Context, slow bool) error {
	ctx, cancel := context.WithTimeout(ctx, slowSweep)
	defer cancel()
	busySince, horizon := strconv.FormatInt(s.Now(), 10), s.Now()
	if slow {
		if err := s.syncClock(ctx); err != nil {
			return err
		}
		busySince, horizon = "-inf", s.Now()+lookahead.Milliseconds()
	}
	rooms, err := redisOf(s).ZRangeByScoreWithScores(ctx, roomIndexKey, &redis.ZRangeBy{Min: busySince, Max: "+inf"}).Result()
	if err != nil || len(rooms) == 0 {
		return err
	}
	pipe := redisOf(s).Pipeline()
	due, loaded := make([]*redis.ZSliceCmd, len(rooms)), make([]*redis.IntCmd, len(rooms))
	for i, room := range rooms {
		key := dueKey(room.Member.(string))
		due[i] = pipe.ZRangeByScoreWithScores(ctx, key, &redis.ZRangeBy{Min: "-inf", Max: strconv.FormatInt(horizon, 10)})
		if slow {
			loaded[i] = pipe.Exists(ctx, key)
		}
	}
	_, err = pipe.Exec(ctx) // One unreachable Cluster node must not stop the other rooms' timers.
	for _, entries := range due {
		publishOverdue(s, entries.Val())
	}
	for i := 0; slow && err == nil && i < len(rooms); i++ {
		switch room := rooms[i].Member.(string); {
		case len(due[i].Val()) > 0:
			err = s.markBusy(ctx, room)
		case loaded[i].Val() == 0 && int64(rooms[i].Score) < s.Now():
			err = s.unindex(ctx, room)
		}
	}
	return err
}

func publishOverdue(s *Store, entries []redis.Z) {
	for _, entry := range entries {
		if name, deadline := entry.Member.(string), int64(entry.Score); deadline <= s.Now() {
			s.publishExpiry(name)
			if !strings.HasSuffix(name, unsavedSuffix) && !strings.HasPrefix(name, KindPresence) {
				s.observeLateness("sweep", deadline)
			}
		}
	}
}

func (s *Store) publishExpiry(name string) {
	switch ref, suffix, ok := parseTimer(name); {
	case !ok: // Another program's key, or a session.
	case suffix == unsavedSuffix:
		events.Unsaved(ref.Kind).Publish(s.bus, ref)
	default:
		events.Expired(ref.Kind).Publish(s.bus, ref)
	}
}

// unindex takes a room out of the index, and puts it back if it was loaded meanwhile.
func (s *Store) unindex(ctx context.Context, room string) error {
	if err := redisOf(s).ZRem(ctx, roomIndexKey, room).Err(); err != nil {
		return err
	}
	loaded, err := redisOf(s).Exists(ctx, roomKey(room)).Result()
	if err != nil || loaded == 0 {
		return err
	}
	return s.markBusy(ctx, room)
}
