package redisstore

import (
	"context"
	"sync/atomic"
	"time"
)

// clock follows Redis's time, by which every deadline is set.
type clock struct{ offset atomic.Int64 }

// Now is Redis's time in Unix milliseconds, as last measured and carried forward.
func (s *Store) Now() int64 { return time.Now().UnixMilli() + s.clock.offset.Load() }

func (s *Store) syncClock(ctx context.Context) error {
	const trustedRoundTrip = 50 * time.Millisecond
	for attempt := 1; ; attempt++ {
		asked := time.Now()
		theirs, err := redisOf(s).Time(ctx).Result()
		if err != nil {
			return err
		}
		// Redis read its clock at some moment between the question and the
		// answer. A slow answer says little, so it only corrects a clear error.
		answered := time.Now()
		least, most := theirs.Sub(answered).Milliseconds(), theirs.Sub(asked).Milliseconds()
		s.clock.offset.Store(min(max(s.clock.offset.Load(), least), most))
		if answered.Sub(asked) < trustedRoundTrip || attempt == 3 {
			return nil
		}
	}
}
