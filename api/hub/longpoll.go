package hub

import (
	"context"
	"fmt"
	"sync"
	"time"

	"plenum/events"
	"plenum/modules/command"
)

const (
	// longPollWait is below the 30 seconds at which many proxies give up.
	longPollWait = 25 * time.Second
	// betweenPolls is how long someone stays online after a reply, waiting for their next request.
	betweenPolls = 8 * time.Second
)

type stateInput struct {
	command.InRoom
	// After is the cursor of your last snapshot, or 0 for the first. It also counts you as online.
	After string `json:"after,omitzero" query:"after" validate:"max=40"`
}

func formatCursor(c events.Cursor) string { return fmt.Sprintf("%d-%d", c.Loaded, c.Rev) }

// state answers with a whole snapshot, so any node can serve the next request.
func (h *Hub) state(ctx context.Context, caller command.Caller, in *stateInput) (Snapshot, error) {
	if in.After != "" {
		f, err := h.enter(in.Room, caller, true)
		if err != nil {
			return nil, err
		}
		who := caller.Credential
		leave := func() { h.leave(f, who) }
		if f.polls.resume(who) {
			leave() // This request has taken over the place.
		}
		defer f.polls.linger(who, leave)
		var seen events.Cursor
		if _, err := fmt.Sscanf(in.After, "%d-%d", &seen.Loaded, &seen.Rev); err == nil {
			f.polls.wait(ctx, caller.Key, seen)
			// The seat or link may have gone during the wait.
			if caller, err = h.rooms.Identify(ctx, caller, in.Room); err != nil {
				return nil, err
			}
		}
	}
	return h.snapshots.Do(ctx, in.Room, caller)
}

// longPolls holds a feed's waiting requests. They are let go when the sockets are sent something, and so at the same pace.
type longPolls struct {
	mu        sync.Mutex
	released  *events.Cursor // Nil until the feed has read the room.
	changed   chan struct{}
	closed    bool
	dismissed map[string]chan struct{}
	lingering map[command.Credential]*time.Timer
}

func (p *longPolls) wait(ctx context.Context, key string, seen events.Cursor) {
	ctx, cancel := context.WithTimeout(ctx, longPollWait)
	defer cancel()
	for {
		p.mu.Lock()
		over := p.closed || p.released != nil && (p.released.Loaded != seen.Loaded || p.released.Rev > seen.Rev)
		changed, dismissed := p.changed, p.dismissed[key]
		if dismissed == nil {
			dismissed = make(chan struct{})
			p.dismissed[key] = dismissed
		}
		p.mu.Unlock()
		if over {
			return
		}
		select {
		case <-changed:
		case <-dismissed:
			return
		case <-ctx.Done():
			return
		}
	}
}

func (p *longPolls) release(cursor events.Cursor) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.released = &cursor
	close(p.changed)
	p.changed = make(chan struct{})
}

// wake lets the suspects' requests go, to find out whether they may stay.
func (p *longPolls) wake(suspects map[string]bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for key, dismissed := range p.dismissed {
		if suspects[""] || suspects[key] {
			close(dismissed)
			delete(p.dismissed, key)
		}
	}
}

func (p *longPolls) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	close(p.changed)
}

// resume ends a caller's lingering, and reports whether its place is still to be left.
func (p *longPolls) resume(who command.Credential) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	timer := p.lingering[who]
	delete(p.lingering, who)
	return timer != nil && timer.Stop()
}

// linger calls leave once the caller has had time to ask again. One caller holds one place however often they ask.
func (p *longPolls) linger(who command.Credential, leave func()) {
	p.mu.Lock()
	earlier := p.lingering[who]
	var timer *time.Timer
	timer = time.AfterFunc(betweenPolls, func() {
		p.mu.Lock()
		if p.lingering[who] == timer {
			delete(p.lingering, who)
		}
		p.mu.Unlock()
		leave()
	})
	p.lingering[who] = timer
	p.mu.Unlock()
	if earlier != nil && earlier.Stop() {
		leave() // In place of the earlier request's, which is the same.
	}
}

func newLongPolls() *longPolls {
	return &longPolls{changed: make(chan struct{}), dismissed: map[string]chan struct{}{}, lingering: map[command.Credential]*time.Timer{}}
}
