package hub

import (
	"context"
	"hash/crc32"
	"sync"
	"time"

	"plenum/events"
)

const (
	// longPollWait is below the 30 seconds at which many proxies give up.
	longPollWait = 25 * time.Second
	// turnLength holds a room to 2,000 replies a second for what can wait. A reply costs
	// as much as a vote, so a hall that was answered every second would starve its own votes.
	turnLength = 500 * time.Microsecond
	// turnsTogether is a group of turns that come at one moment, and so share a read of the room.
	turnsTogether = 100 * turnLength
)

// waitingRoom holds a feed's long polls until there is something to tell them.
type waitingRoom struct {
	mu      sync.Mutex
	waiters map[*waiter]struct{}
	// Who has not seen urgent is answered at once, and who has not seen latest when their turn comes.
	urgent, latest events.Cursor
	round          time.Duration // In which everyone has one turn.
	open, closed   bool
}

type waiter struct {
	key   string
	seen  events.Cursor
	until time.Time
	timer *time.Timer
}

func (w *waiter) lacks(cursor events.Cursor) bool {
	return cursor.Loaded != w.seen.Loaded || cursor.Rev > w.seen.Rev
}

func (w *waiter) endBy(at time.Time) {
	if at.Before(w.until) {
		w.until = at
		w.timer.Reset(time.Until(at))
	}
}

// nextTurn depends only on the key and the clock, so it is the same on every node and for every request.
func (w *waiter) nextTurn(now time.Time, round time.Duration) time.Time {
	place := time.Duration(float64(round) * float64(crc32.ChecksumIEEE([]byte(w.key))) / (1 << 32)).Truncate(turnsTogether)
	return now.Add(round - time.Duration(now.Add(place).UnixNano())%round)
}

func newWaitingRoom() *waitingRoom { return &waitingRoom{waiters: map[*waiter]struct{}{}} }

func (r *waitingRoom) wait(ctx context.Context, key string, seen events.Cursor) {
	now := time.Now()
	w := &waiter{key: key, seen: seen, until: now.Add(longPollWait), timer: time.NewTimer(longPollWait)}
	r.mu.Lock()
	r.waiters[w] = struct{}{}
	r.schedule(w, now)
	r.mu.Unlock()
	select {
	case <-w.timer.C:
	case <-ctx.Done():
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.waiters, w)
}

func (r *waitingRoom) schedule(w *waiter, now time.Time) {
	switch {
	case r.closed || r.open && w.lacks(r.urgent):
		w.endBy(now)
	case r.open && w.lacks(r.latest):
		w.endBy(w.nextTurn(now, r.round))
	}
}

// change does something under the lock, and then sees what it means for each waiter.
func (r *waitingRoom) change(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
	now := time.Now()
	for w := range r.waiters {
		r.schedule(w, now)
	}
}

// announce answers all who lack the cursor, at once.
func (r *waitingRoom) announce(cursor events.Cursor) {
	r.change(func() {
		r.urgent, r.latest, r.open = cursor, cursor, true
		for w := range r.waiters {
			if w.seen.Rev > cursor.Rev { // It may be of a history that a failover has undone.
				w.endBy(time.Now())
			}
		}
	})
}

// offer answers them in turns, if so many pollers are more than can be answered at the pace of such changes.
func (r *waitingRoom) offer(cursor events.Cursor, pollers int, pace time.Duration) {
	// In steps, because each new length deals the turns anew.
	round := (time.Duration(pollers) * turnLength).Truncate(turnsTogether)
	if round <= pace {
		r.announce(cursor)
		return
	}
	r.change(func() { r.latest, r.round = cursor, round })
}

// wake answers the suspects, who then find out whether they may stay. The empty key means all.
func (r *waitingRoom) wake(suspects map[string]bool) {
	if len(suspects) == 0 {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	now := time.Now()
	for w := range r.waiters {
		if suspects[""] || suspects[w.key] {
			w.endBy(now)
		}
	}
}

func (r *waitingRoom) close() { r.change(func() { r.closed = true }) }
