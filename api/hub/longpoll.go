package hub

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"plenum/events"
	"plenum/modules/command"
)

// betweenPolls is how long someone stays online after a reply, waiting for their next request.
const betweenPolls = 8 * time.Second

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
		f.pollers.count.Add(1)
		leave := func() {
			f.pollers.count.Add(-1)
			h.leave(f, who)
		}
		if f.pollers.resume(who) {
			leave() // This request has taken over the place.
		}
		defer f.pollers.linger(who, leave)
		var seen events.Cursor
		if _, err := fmt.Sscanf(in.After, "%d-%d", &seen.Loaded, &seen.Rev); err == nil {
			f.waiting.wait(ctx, caller.Key, seen)
			// The seat or link may have gone during the wait.
			if caller, err = h.rooms.Identify(ctx, caller, in.Room); err != nil {
				return nil, err
			}
		}
	}
	return h.snapshots.Do(ctx, in.Room, caller)
}

// pollers are the places that long polls hold in a feed, during a request and for a while after it.
type pollers struct {
	count     atomic.Int64
	mu        sync.Mutex
	lingering map[command.Credential]*time.Timer
}

// resume ends a caller's lingering, and reports whether its place is still to be left.
func (p *pollers) resume(who command.Credential) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	timer := p.lingering[who]
	delete(p.lingering, who)
	return timer != nil && timer.Stop()
}

// linger calls leave once the caller has had time to ask again. One caller holds one place however often they ask.
func (p *pollers) linger(who command.Credential, leave func()) {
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
