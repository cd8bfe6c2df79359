package hub

import (
	"context"
	"slices"
	"time"

	"plenum/internal/metrics"
	"plenum/modules/command"
)

// snapshotBatch is how many share one read of the room.
const snapshotBatch = 1000

// admit welcomes a batch of those who are waiting.
func (f *feed) admit(ctx context.Context) error {
	if len(f.joiners) == 0 || time.Now().Before(f.admitAt) {
		return nil
	}
	joiners := f.joiners[:min(len(f.joiners), snapshotBatch)]
	// Checked again, because word of a logout may have passed before the feed knew of them.
	roles, err := f.roles(ctx, joiners)
	if err != nil {
		return err
	}
	snapshot, err := f.hub.readSnapshot(ctx, f.lane.room, joiners)
	if err != nil {
		return err
	}
	if f.joiners = f.joiners[len(joiners):]; len(f.joiners) == 0 {
		f.joiners = nil
	}
	for i, m := range joiners {
		if roles[i] == m.role {
			m.rev = snapshot.cursor.Rev
			f.members.add(m)
		}
	}
	each(joiners, func(m *Member) {
		if m.index < 0 {
			m.turnAway(command.ErrUnauthorized)
		} else {
			m.sink.Welcome(m, nil, snapshot.shared[m.role], snapshot.personal(m))
		}
	})
	if len(joiners) > 1 && f.joiners == nil {
		f.admitAt = time.Now().Add(admitEvery)
	}
	if snapshot.cursor.Loaded != f.heard.Loaded {
		f.stale, f.checkAt = true, time.Now()
	}
	return nil
}

func (f *feed) turnAway(err error) {
	for _, m := range f.joiners {
		m.turnAway(err)
	}
	f.joiners = nil
}

func (f *feed) roles(ctx context.Context, list members) ([]command.Role, error) {
	credentials := make([]command.Credential, len(list))
	for i, m := range list {
		credentials[i] = m.credential
	}
	roles, err := f.hub.rooms.Roles(ctx, f.lane.room, credentials)
	for i := range roles {
		roles[i] &= command.Everyone
	}
	return roles, err
}

// recheck dismisses the suspects who are no longer what they were.
func (f *feed) recheck(ctx context.Context, suspects map[string]bool) error {
	if len(suspects) == 0 {
		return nil
	}
	checked := slices.DeleteFunc(f.members.all(), func(m *Member) bool { return !suspects[""] && !suspects[m.credential.Key] })
	roles, err := f.roles(ctx, checked)
	if err != nil {
		return err
	}
	for i, m := range checked {
		if roles[i] != m.role {
			f.members.remove(m)
			m.sink.Dismiss(roles[i] == 0)
		}
	}
	return nil
}

// startAfresh sends everyone who may stay a snapshot in place of whatever they missed.
func (f *feed) startAfresh(ctx context.Context) error {
	// The cursor is read first: a run that ends after the check below then shows as a change.
	cursor, err := f.hub.rooms.Cursor(ctx, f.lane.room)
	if err != nil {
		return err
	}
	if f.members.size > 0 {
		if err := f.recheck(ctx, map[string]bool{"": true}); err != nil {
			return err
		}
	}
	if f.members.size > 0 {
		metrics.Resyncs.Inc()
	}
	for some := range slices.Chunk(f.members.all(), snapshotBatch) {
		if err := f.sendSnapshot(ctx, some); err != nil {
			return err
		}
	}
	if f.rewound || cursor.Rev < f.heard.Rev {
		f.waiting.wake(map[string]bool{"": true})
	}
	f.heard, f.stale, f.rewound, f.paced = cursor, false, false, nil
	f.graceAt, f.checkAt = time.Time{}, time.Now().Add(checkEvery)
	f.waiting.announce(cursor)
	return nil
}

func (f *feed) sendSnapshot(ctx context.Context, to members) error {
	// A deadline for each batch, or a hall too big for one would never catch up.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTimeout)
	defer cancel()
	snapshot, err := f.hub.readSnapshot(ctx, f.lane.room, to)
	if err != nil {
		return err
	}
	head := frameHead(SnapshotEvent, snapshot.cursor.Rev)
	each(to, func(m *Member) {
		m.rev = snapshot.cursor.Rev
		m.sink.Send(head, snapshot.shared[m.role], snapshot.personal(m), frameEnd)
	})
	return nil
}
