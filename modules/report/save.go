package report

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"plenum/events"
	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/redisstore"
	"plenum/sqlstore"
)

// read gives a thing's record as it is in Redis, and its JSON. Both are nil if it was deleted.
func (s *Service) read(ctx context.Context, ref events.Ref) (record any, data []byte, err error) {
	if record, err = s.recorders[ref.Kind].Read(ctx, ref.ID); err == nil && record != nil {
		data, err = command.Encode(record)
	}
	return record, data, err
}

// savedAs names a thing's record. What a room has one of, such as its Q&A, starts empty if
// Redis loses the run, and must then not replace what was saved before.
func savedAs(ref events.Ref, loaded int64) events.Ref {
	if ref.ID == ref.Room() && ref.Kind != redisstore.KindRoom {
		ref.ID += "." + strconv.FormatInt(loaded, 10)
	}
	return ref
}

// save copies one thing from Redis to SQL, if SQL lacks it.
func (s *Service) save(ctx context.Context, ref events.Ref) error {
	return s.live.Save(ctx, ref, func() (func(redisstore.Saving) error, error) {
		record, data, err := s.read(ctx, ref)
		return func(saving redisstore.Saving) error {
			if roll, ok := record.(room.Record); ok {
				if err := s.sql.SavePeople(ctx, saving.Run, slices.Sorted(maps.Keys(roll.People))); err != nil {
					return err
				}
			}
			return s.sql.SaveRecord(ctx, sqlstore.Record{Run: saving.Run, Kind: ref.Kind, ID: savedAs(ref, saving.Loaded).ID, Version: saving.Version, Data: string(data)})
		}, err
	})
}

func (s *Service) saveAll(ctx context.Context, room string) error {
	refs, err := s.live.Unsaved(ctx, room)
	for i := 0; err == nil && i < len(refs); i++ {
		if _, recorded := s.recorders[refs[i].Kind]; recorded {
			err = s.save(ctx, refs[i])
		}
	}
	return err
}
