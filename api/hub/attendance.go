package hub

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"plenum/modules/command"
	"plenum/modules/session"
)

const (
	// gatherFor lets a rush of arrivals share one report, and a reload cancel itself out.
	gatherFor = 100 * time.Millisecond
	// While rushFrom come in each such time, their snapshots go first, for up to longestGather.
	rushFrom      = 100
	longestGather = 3 * time.Second
	// refreshEvery keeps the sessions of those who stay connected from running out.
	refreshEvery = 20 * time.Minute
)

// attendance reports who is connected through one feed.
type attendance struct {
	sessions *session.Service
	holder   string
	wake     chan struct{}

	mu      sync.Mutex
	present map[command.Credential]int
	changes map[command.Credential]bool
}

func newAttendance(sessions *session.Service, room string) *attendance {
	return &attendance{
		sessions: sessions, holder: command.NewItemID(room), wake: make(chan struct{}, 1),
		present: map[command.Credential]int{}, changes: map[command.Credential]bool{},
	}
}

func (a *attendance) count(who command.Credential, change int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	before := a.present[who]
	if a.present[who] = before + change; before+change == 0 {
		delete(a.present, who)
	}
	if before == 0 || before+change == 0 {
		a.changes[who] = before == 0
		a.reportSoon()
	}
}

func (a *attendance) reportSoon() {
	select {
	case a.wake <- struct{}{}:
	default:
	}
}

func (a *attendance) connections(who command.Credential) int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.present[who]
}

func (a *attendance) people() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.present)
}

func (a *attendance) run(ctx context.Context) {
	ticker := time.NewTicker(session.ReportEvery)
	defer ticker.Stop()
	refreshed := time.Now()
	for {
		select {
		case <-a.wake:
			a.gather(ctx)
		case <-ticker.C:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			a.markEveryone(false)
			a.report(ctx, true)
			return
		}
		if time.Since(refreshed) > refreshEvery {
			refreshed = time.Now()
			a.markEveryone(true)
		}
		a.report(ctx, false)
	}
}

func (a *attendance) gather(ctx context.Context) {
	for before, began := 0, time.Now(); ctx.Err() == nil && time.Since(began) < longestGather; {
		pause(ctx, gatherFor)
		a.mu.Lock()
		waiting := len(a.changes)
		a.mu.Unlock()
		if waiting < before+rushFrom {
			return
		}
		before = waiting
	}
}

func (a *attendance) markEveryone(present bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for who := range a.present {
		a.changes[who] = present
	}
}

// report outlives the feed by a moment. If the last one fails, the lease runs out.
func (a *attendance) report(ctx context.Context, last bool) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTimeout)
	defer cancel()
	a.mu.Lock()
	changes := a.changes
	a.changes = map[command.Credential]bool{}
	a.mu.Unlock()

	resend, err := a.sessions.Report(ctx, a.holder, changes, last)
	if err != nil {
		slog.Debug("presence will be reported again", "holder", a.holder, "error", err)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if resend && err == nil {
		for who := range a.present {
			if !changes[who] {
				a.changes[who] = true
				a.reportSoon()
			}
		}
	}
	if err != nil { // The reply that was lost may have asked for everyone.
		for who := range changes {
			a.changes[who] = false
		}
		for who := range a.present {
			a.changes[who] = true
		}
	}
}
