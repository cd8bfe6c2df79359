package hub

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"plenum/events"
	"plenum/modules/command"
)

const (
	checkEvery     = time.Second
	heartbeatEvery = 25 * time.Second
	readTimeout    = 5 * time.Second
	// noticeGrace is how long a notice may be on its way before it counts as lost.
	noticeGrace = 250 * time.Millisecond
	// admitEvery lets a rush of connections share their reads of the room.
	admitEvery = 10 * time.Millisecond
)

// feed serves one lane. All of its reads and sends happen in turn on one
// goroutine, which is why nobody is sent older state after newer.
type feed struct {
	hub        *Hub
	lane       lane
	began      time.Time
	attendance *attendance
	pollers    pollers
	waiting    *waitingRoom
	users      int // Guarded by the hub's lock.
	stop       context.CancelFunc

	mu    sync.Mutex
	inbox inbox
	wake  chan struct{}

	members roster
	joiners members
	heard   events.Cursor // Every notice up to here has been seen.
	noticed events.Cursor // Of the last notice, which a snapshot may be ahead of.
	stored  events.Cursor // What Redis had at the last check.
	stale   bool          // Something was missed, so everyone needs a snapshot.
	rewound bool          // History has gone back, which a long poll's cursor may not show.
	paced   []change

	// When each chore is next due; zero if it is not.
	admitAt, checkAt, graceAt, heartbeatAt time.Time
}

func newFeed(h *Hub, lane lane, stop context.CancelFunc) *feed {
	return &feed{
		hub: h, lane: lane, began: time.Now(), stop: stop, wake: make(chan struct{}, 1), stale: true,
		attendance: newAttendance(h.sessions, lane.room), waiting: newWaitingRoom(),
		pollers:     pollers{lingering: map[command.Credential]*time.Timer{}},
		heartbeatAt: time.Now().Add(heartbeatEvery),
	}
}

func (f *feed) run(ctx context.Context) {
	confirmed, unwatch := f.hub.rooms.Watch(ctx, f.lane.room)
	defer unwatch()
	defer f.shutDown()
	timer := time.NewTimer(time.Second)
	defer timer.Stop()
	select { // Subscribe first and read second, so that nothing falls between.
	case <-confirmed:
	case <-timer.C:
	case <-ctx.Done():
	}
	for ctx.Err() == nil {
		if err := f.step(ctx); err != nil && ctx.Err() == nil {
			slog.Debug("room feed will start afresh", "room", f.lane.room, "error", err)
			f.stale = true
			f.turnAway(err)
			pause(ctx, noticeGrace)
			continue
		}
		timer.Reset(time.Until(f.nextChore()))
		select {
		case <-f.wake:
		case <-timer.C:
		case <-ctx.Done():
		}
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

func (f *feed) shutDown() {
	f.joiners = append(f.joiners, f.takeInbox().joiners...)
	f.turnAway(command.ErrUnavailable)
	f.waiting.close()
}

func (f *feed) nextChore() time.Time {
	next := f.checkAt
	sooner := func(at time.Time, pending bool) {
		if pending && at.Before(next) {
			next = at
		}
	}
	sooner(f.graceAt, !f.graceAt.IsZero())
	sooner(f.admitAt, len(f.joiners) > 0)
	for _, c := range f.paced {
		sooner(c.due, true)
	}
	return next
}

func isDue(at time.Time) bool { return !at.IsZero() && !time.Now().Before(at) }

func (f *feed) step(ctx context.Context) (err error) {
	defer command.Recover(&err)
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()

	in := f.takeInbox()
	f.joiners = append(f.joiners, in.joiners...)
	for _, m := range in.leavers {
		f.members.remove(m)
	}
	f.waiting.wake(in.suspects) // Not at a heartbeat: a long poll is checked at each end.
	if isDue(f.heartbeatAt) {
		f.heartbeatAt = time.Now().Add(heartbeatEvery)
		f.sendHeartbeat()
		in.addSuspect("") // In case word of a logout was lost, or a session ran out.
	}
	if err := f.recheck(ctx, in.suspects); err != nil {
		return err
	}
	if err := f.hear(ctx, in.notices); err != nil {
		return err
	}
	if err := f.checkRevision(ctx); err != nil {
		return err
	}
	if f.stale {
		defer f.post(func(*inbox) {}) // The rest waits for a step with time of its own.
		return f.startAfresh(ctx)
	}
	if due := f.takeDue(); len(due) > 0 {
		if err := f.broadcast(ctx, due, f.heard.Rev); err != nil {
			return err
		}
	}
	return f.admit(ctx)
}

// hear sends or queues what the notices ask for, as far as they follow on without a gap.
func (f *feed) hear(ctx context.Context, notices []events.Notice) error {
	for _, notice := range notices {
		sameLoad := notice.Loaded == f.heard.Loaded
		// After a failover, history may go on from an earlier point.
		if notice.Loaded == f.noticed.Loaded && notice.Rev <= f.noticed.Rev {
			f.stale, f.rewound = true, true
		}
		f.noticed = notice.Cursor
		if f.stale || sameLoad && notice.Rev <= f.heard.Rev {
			continue
		}
		if !sameLoad || notice.Rev != f.heard.Rev+1 {
			f.stale = true
			continue
		}
		f.heard = notice.Cursor
		broadcast := f.hub.broadcasts[notice.Event]
		if broadcast == nil || !broadcast.To.Is(f.lane.roles) {
			continue
		}
		c := change{Broadcast: broadcast, id: notice.ID, rev: notice.Rev, since: notice.Rev - 1, shards: 1}
		if c.Timing != command.AtOnce && c.Timing != command.Afresh {
			f.queue(c)
			continue
		}
		f.paced = slices.DeleteFunc(f.paced, func(waiting change) bool { return waiting.Name == c.Replaces && waiting.id == c.id })
		if err := f.broadcast(ctx, []change{c}, c.rev); err != nil {
			return err
		}
		f.stale = c.Timing == command.Afresh
	}
	return nil
}

// checkRevision finds out if the last notice was lost, which no later one would show.
func (f *feed) checkRevision(ctx context.Context) (err error) {
	behind := func() bool { return f.stored.Loaded != f.heard.Loaded || f.stored.Rev > f.heard.Rev }
	if isDue(f.graceAt) {
		f.stale, f.graceAt = f.stale || behind(), time.Time{}
	}
	if f.stale || !isDue(f.checkAt) {
		return nil
	}
	f.checkAt = time.Now().Add(checkEvery)
	if f.stored, err = f.hub.rooms.Cursor(ctx, f.lane.room); err == nil && behind() {
		f.graceAt = time.Now().Add(noticeGrace)
	} else if err == nil && f.stored.Rev < f.heard.Rev {
		f.stale = true
	}
	return err
}
