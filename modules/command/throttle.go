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
	refill rate.Limit
	burst  int
	mu     sync.Mutex
	held   map[string]*Bucket
	loose  *simplelru.LRU[string, *Bucket]
}

// Bucket is one key's share of a Throttle.
type Bucket struct {
	rate.Limiter
	throttle *Throttle
	key      string
	holders  int
}

// NewThrottle allows burst uses at once, and then one in each interval.
func NewThrottle(burst int, interval time.Duration) *Throttle {
	loose, _ := simplelru.NewLRU[string, *Bucket](throttledKeys, nil) // Fails only for a size below 1.
	return &Throttle{refill: rate.Every(interval), burst: burst, held: map[string]*Bucket{}, loose: loose}
}

// Take spends one use, and reports whether there was one.
func (t *Throttle) Take(key string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.bucket(key).Allow()
}

// Exhausted reports whether Take would fail, and spends nothing.
func (t *Throttle) Exhausted(key string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	bucket := t.find(key)
	return bucket != nil && bucket.Tokens() < 1
}

// Hold gives a key's bucket to one who will use it often, and keeps it until Release.
func (t *Throttle) Hold(key string) *Bucket {
	t.mu.Lock()
	defer t.mu.Unlock()
	bucket := t.bucket(key)
	bucket.holders++
	t.held[key] = bucket
	t.loose.Remove(key)
	return bucket
}

// Release undoes one Hold.
func (b *Bucket) Release() {
	t := b.throttle
	t.mu.Lock()
	defer t.mu.Unlock()
	if b.holders--; b.holders == 0 {
		delete(t.held, b.key)
		t.loosen(b)
	}
}

func (t *Throttle) find(key string) *Bucket {
	if bucket := t.held[key]; bucket != nil {
		return bucket
	}
	bucket, _ := t.loose.Get(key)
	return bucket
}

func (t *Throttle) bucket(key string) *Bucket {
	bucket := t.find(key)
	if bucket == nil {
		bucket = &Bucket{Limiter: *rate.NewLimiter(t.refill, t.burst), throttle: t, key: key}
		t.loosen(bucket)
	}
	return bucket
}

// loosen first drops the oldest buckets if they have filled up again, which makes them as good as new.
func (t *Throttle) loosen(bucket *Bucket) {
	for range 2 { // More than it adds, so the number falls after a rush.
		if _, oldest, found := t.loose.GetOldest(); found && oldest.Tokens() >= float64(t.burst) {
			t.loose.RemoveOldest()
		}
	}
	t.loose.Add(bucket.key, bucket)
}
