package room

import (
	"cmp"
	"context"
	"encoding/json/v2"
	"errors"
	"time"

	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
	"plenum/sqlstore"
)

// A run starts in SQL and is then loaded into Redis. It ends in Redis, is saved,
// ends in SQL and is then purged. Each step can be repeated after a crash.

// AtEnd adds a hook that runs before an ending room's keys are deleted.
func (s *Service) AtEnd(hook func(ctx context.Context, room string) error) {
	s.endHooks = append(s.endHooks, hook)
}

// Prepare loads a room between runs, so that drafts are always changed in one place.
func (s *Service) Prepare(ctx context.Context, id string) error {
	record, err := s.stored(ctx, id)
	if err != nil {
		return err
	}
	return s.load(ctx, record)
}

// Drafts reads the drafts of a room that is not loaded.
func (s *Service) Drafts(ctx context.Context, id string) (drafts []redisstore.Draft, err error) {
	stored, err := s.sql.Drafts(ctx, id)
	if errors.Is(err, sqlstore.ErrNotFound) {
		return nil, ErrNotFound
	} else if err != nil {
		return nil, err
	}
	err = json.Unmarshal([]byte(stored), &drafts)
	return drafts, err
}

func (s *Service) load(ctx context.Context, record sqlstore.Room) error {
	config, err := s.config(ctx, record)
	if err != nil {
		return err
	}
	drafts, err := s.Drafts(ctx, record.ID)
	if err != nil {
		return err
	}
	room := redisstore.Room{ID: record.ID, Code: record.Code, Owner: record.Owner}
	if record.Status == sqlstore.RoomLive {
		room.Run = record.Run
	}
	// If Redis has lost the run, some of these drafts may have been opened, and an ID is never used twice.
	for i := 0; room.Run != "" && record.Loaded && i < len(drafts); i++ {
		drafts[i].ID = command.NewItemID(record.ID)
	}
	if err := s.live.LoadRoom(ctx, room, config, drafts); err != nil {
		return err
	}
	if room.Run != "" && !record.Loaded {
		if err := s.sql.MarkLoaded(ctx, room.ID, room.Run); err != nil {
			return err
		}
	}
	// An edit or a deletion between the read above and the load found nothing in Redis.
	if err = s.copyConfig(ctx, record.ID); errors.Is(err, ErrNotFound) {
		return cmp.Or(s.evict(ctx, record.ID), err)
	}
	return err
}

func (s *Service) config(ctx context.Context, record sqlstore.Room) (redisstore.RoomConfig, error) {
	settings, err := parseSettings(record.Settings)
	if err != nil {
		return redisstore.RoomConfig{}, err
	}
	config := redisstore.RoomConfig{
		Version: record.Version, Settings: record.Settings, Capacity: settings.Capacity,
		IdleFor: time.Duration(settings.IdleHours) * time.Hour, Grants: map[string]string{},
	}
	grants, err := s.sql.Grants(ctx, record.ID)
	for _, grant := range grants {
		config.Grants[grant.ID] = grant.Role
	}
	return config, err
}

// copyConfig brings a loaded room's settings and grants up to date with SQL.
func (s *Service) copyConfig(ctx context.Context, id string) error {
	record, err := s.stored(ctx, id)
	if err != nil {
		return err
	}
	config, err := s.config(ctx, record)
	if err != nil {
		return err
	}
	if err := s.live.ConfigureRoom(ctx, id, config); !errors.Is(err, redisstore.ErrNoRoom) {
		return err
	}
	return nil
}

func (s *Service) start(ctx context.Context, caller command.Caller, in *command.InRoom) (View, error) {
	if err := s.startRun(ctx, in.Room, sqlstore.RoomEnded); err != nil {
		return View{}, Explain(err)
	}
	if err := s.live.RememberAddress(ctx, in.Room, command.Digest(caller.Address)); err != nil {
		return View{}, err
	}
	return s.get(ctx, caller, in)
}

// startRun makes an idle room live and, if evenIf is RoomEnded, an ended one too.
func (s *Service) startRun(ctx context.Context, id, evenIf string) error {
	if err := s.finishEnding(ctx, id); err != nil {
		return err
	}
	record, err := s.stored(ctx, id)
	if err != nil {
		return err
	}
	if record.Status == sqlstore.RoomIdle || record.Status == evenIf {
		if err := s.sql.StartRun(ctx, id, record.Status, command.NewID(), s.live.Now()); err != nil {
			return err
		}
		if record, err = s.stored(ctx, id); err != nil {
			return err
		}
	}
	if record.Status != sqlstore.RoomLive {
		return ErrEnded
	}
	return s.load(ctx, record)
}

func (s *Service) end(ctx context.Context, _ command.Caller, in *command.InRoom) (Ended, error) {
	if err := s.putAway(ctx, in.Room, false); err != nil {
		return Ended{}, err
	}
	record, err := s.stored(ctx, in.Room)
	if err == nil && record.Status == sqlstore.RoomIdle {
		err = s.sql.EndRun(ctx, record.ID, record.Run, sqlstore.RoomEnded, s.live.Now())
	}
	return Ended{Report: record.Run}, err
}

func (s *Service) putAwayIfIdle(ctx context.Context, room events.Ref) error {
	return s.putAway(ctx, room.ID, true)
}

func (s *Service) putAway(ctx context.Context, id string, onlyIfIdle bool) error {
	err := s.live.BeginEnding(ctx, id, onlyIfIdle)
	if errors.Is(err, redisstore.ErrNoRoom) || errors.Is(err, redisstore.ErrNotDue) {
		return nil
	} else if err != nil {
		return err
	}
	return s.finishEnding(ctx, id)
}

// finishEnding saves and purges a room if it is ending.
func (s *Service) finishEnding(ctx context.Context, id string) error {
	room, err := s.live.Room(ctx, id)
	if errors.Is(err, redisstore.ErrNoRoom) || err == nil && room.Status != redisstore.RoomEnding {
		return nil
	} else if err != nil {
		return err
	}
	for _, hook := range s.endHooks {
		if err := hook(ctx, id); err != nil {
			return s.unlessPurged(ctx, room, err)
		}
	}
	status := sqlstore.RoomEnded
	if room.Idle {
		status = sqlstore.RoomIdle
	}
	if room.Run != "" {
		if err := s.sql.EndRun(ctx, id, room.Run, status, s.live.Now()); err != nil {
			return err
		}
	}
	return s.live.PurgeRoom(ctx, room)
}

// unlessPurged drops an error that came only from another caller finishing first.
func (s *Service) unlessPurged(ctx context.Context, room redisstore.Room, err error) error {
	if now, readErr := s.live.Room(ctx, room.ID); errors.Is(readErr, redisstore.ErrNoRoom) || readErr == nil && now.Status != redisstore.RoomEnding {
		return nil
	}
	return err
}

// Settle finishes an ending that was cut short, so that Redis holds nothing of a run that is over.
func (s *Service) Settle(ctx context.Context, id string) error { return s.finishEnding(ctx, id) }

func (s *Service) delete(ctx context.Context, _ command.Caller, in *command.InRoom) (command.Empty, error) {
	rooms := []string{in.Room}
	return command.Empty{}, s.Delete(ctx, rooms, func() ([]string, error) { return rooms, s.sql.DeleteRoom(ctx, in.Room) })
}

// Delete ends the rooms' runs, and then calls fromSQL, which deletes rooms and lists them.
// In this order a crash leaves either a whole room or nothing.
func (s *Service) Delete(ctx context.Context, rooms []string, fromSQL func() ([]string, error)) error {
	for _, id := range rooms {
		if err := s.putAway(ctx, id, false); err != nil {
			return err
		}
	}
	deleted, err := fromSQL()
	if err != nil {
		return err
	}
	for _, id := range deleted {
		if err := s.evict(ctx, id); err != nil {
			return err
		}
	}
	return s.sql.Scrub(ctx)
}

// evict clears away a deleted room, which a request may have loaded again at the last moment.
func (s *Service) evict(ctx context.Context, id string) error {
	if err := s.putAway(ctx, id, false); err != nil {
		return err
	}
	return s.live.AnnounceAccess(ctx, events.Access{Room: id})
}
