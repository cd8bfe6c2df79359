package report

import (
	"context"

	"plenum/events"
	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/redisstore"
	"plenum/sqlstore"
)

// Service is the report module.
type Service struct {
	live      *redisstore.Store
	sql       *sqlstore.Store
	rooms     *room.Service
	recorders map[string]command.Recorder
}

// New makes the module, which saves whatever the other modules record.
func New(live *redisstore.Store, sql *sqlstore.Store, rooms *room.Service, modules []command.Module) *Service {
	s := &Service{live: live, sql: sql, rooms: rooms, recorders: map[string]command.Recorder{}}
	for _, module := range modules {
		for _, recorder := range module.Recorders {
			s.recorders[recorder.Kind] = recorder
		}
	}
	return s
}

// save copies one thing from Redis to SQL, if SQL lacks it.
func (s *Service) save(ctx context.Context, ref events.Ref) error {
	return s.live.Save(ctx, ref, func() (func(redisstore.Saving) error, error) {
		var data []byte
		thing, err := s.recorders[ref.Kind].Read(ctx, ref.ID)
		if err == nil && thing != nil {
			data, err = command.Encode(thing)
		}
		return func(saving redisstore.Saving) error {
			return s.sql.SaveRecord(ctx, sqlstore.Record{Run: saving.Run, Kind: ref.Kind, ID: ref.ID, Version: saving.Version, Data: string(data)})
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
