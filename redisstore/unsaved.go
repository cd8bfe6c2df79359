package redisstore

import (
	"context"
	"errors"

	"plenum/events"
)

var (
	claimScript = script("unsaved_claim")
	savedScript = script("unsaved_clear")
)

// Saving says where and as what version a thing goes into SQL. Versions only
// rise, also from one load of a room to the next.
type Saving struct {
	Run     string
	Version int64
	// Loaded tells apart the parts of a run that Redis lost in the middle.
	Loaded int64
}

// Save copies ref to SQL if it is listed as unsaved, and takes it off the list
// unless it changed meanwhile. Until then the sweep keeps announcing it. read
// reads the thing from Redis and returns the write. Several nodes may save at once.
func (s *Store) Save(ctx context.Context, ref events.Ref, read func() (write func(Saving) error, err error)) error {
	call := step{script: claimScript, room: ref.Room(), args: named{"entry": unsavedEntry(ref)}}
	claim, err := s.run(ctx, call)
	if errors.Is(err, ErrMissing) {
		return nil
	} else if err != nil {
		return err
	}
	run, loaded, rev := claim[0], claim[1], claim[2]
	write, readErr := read()
	// If the room went away during the read, what was read is not the thing.
	if cursor, err := s.Cursor(ctx, ref.Room()); err != nil || cursor.Loaded != number(loaded) {
		return err
	}
	if readErr != nil {
		return readErr
	}
	if err := write(Saving{Run: run, Loaded: number(loaded), Version: number(loaded)*1000 + number(rev)}); err != nil {
		return err
	}
	call.script, call.args["loaded"], call.args["rev"] = savedScript, loaded, rev
	return s.do(ctx, call)
}

// Unsaved lists what SQL lacks of a room.
func (s *Store) Unsaved(ctx context.Context, room string) ([]events.Ref, error) {
	entries, err := redisOf(s).ZRange(ctx, dueKey(room), 0, -1).Result()
	var refs []events.Ref
	for _, entry := range entries {
		if ref, suffix, _ := parseTimer(entry); suffix == unsavedSuffix {
			refs = append(refs, ref)
		}
	}
	return refs, err
}
