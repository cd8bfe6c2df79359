package command

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// throttledKeys bounds a Throttle's memory. The key that was quiet longest is forgotten first.
const throttledKeys = 100_000

// Throttle is a token bucket for each key, on this node.
type Throttle struct {
	refill  rate.Limit
	burst   int
	mu      sync.Mutex
	buckets *simplelru.LRU[string, *rate.Limiter]
}

// NewThrottle allows burst uses at once, and then one in each interval.
func NewThrottle(burst int, interval time.Duration) *Throttle {
	buckets, _ := simplelru.NewLRU[string, *rate.Limiter](throttledKeys, nil) // Fails only for a size below 1.
	return &Throttle{refill: rate.Every(interval), burst: burst, buckets: buckets}
}

// Take spends one use, and reports whether there was one.
func (t *Throttle) Take(key string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	bucket, known := t.buckets.Get(key)
	if !known {
		t.forgetRested()
		bucket = rate.NewLimiter(t.refill, t.burst)
		t.buckets.Add(key, bucket)
	}
	return bucket.Allow()
}

// Exhausted reports whether Take would fail, and spends nothing.
func (t *Throttle) Exhausted(key string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	bucket, known := t.buckets.Get(key)
	return known && bucket.Tokens() < 1
}

// forgetRested drops the oldest buckets if they have filled up again, which makes them as good as new.
func (t *Throttle) forgetRested() {
	for range 2 { // More than a newcomer adds, so the number falls after a rush.
		if _, oldest, found := t.buckets.GetOldest(); found && oldest.Tokens() >= float64(t.burst) {
			t.buckets.RemoveOldest()
		}
	}
}
