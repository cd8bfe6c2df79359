package wire

import (
	"math"
	"time"
)

const (
	longestRest = 30 * time.Millisecond
	// balance weighs a sweep's fixed cost against its peers' waiting. Their sum is least when the rest goes with the root
	// of the time between requests: 30 ms up to 550 a second, 12 ms at 3,500, 3 ms at 50,000.
	balance = 500 * time.Millisecond
	// After so many rests that each gathered one peer at most, there are none for calmFor:
	// a program that goes from socket to socket is waiting for each reply.
	vainRests = 3
	calmFor   = 500 * time.Millisecond
)

// rhythm decides how long the poller rests: not at all, unless a crowd is sending.
type rhythm struct {
	lastCrowd time.Time
	calmUntil time.Time
	resting   bool
	vain      int
}

// restAfter is told when a sweep began, and how many of a crowd it found.
func (r *rhythm) restAfter(began time.Time, crowd int) (rest time.Duration) {
	gap := began.Sub(r.lastCrowd)
	if crowd > 0 {
		r.lastCrowd = began
	}
	switch {
	case crowd > 1:
		between := min(gap, longestRest) / time.Duration(crowd)
		r.vain, rest = 0, min(time.Duration(math.Sqrt(float64(between)*float64(balance))), longestRest)
	case r.resting:
		if r.vain++; r.vain == vainRests {
			r.vain, r.calmUntil = 0, began.Add(calmFor)
		}
	case crowd == 1 && gap < longestRest/2 && began.After(r.calmUntil):
		rest = longestRest
	}
	r.resting = rest > 0
	return rest
}
