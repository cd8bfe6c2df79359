package sqlstore

import (
	"context"
	"errors"
)

// The states of a room.
const (
	RoomLive  = "live"
	RoomEnded = "ended" // By its presenter, who alone starts the next run.
	RoomIdle  = "idle"  // Put away untouched; a join starts the next run.
)

// Room is a room's lasting part.
type Room struct {
	ID       string `db:"id"`
	Owner    string `db:"owner_id"`
	Code     string `db:"code"`
	Settings string `db:"settings"`
	// Public repeats a setting, so that it can be searched.
	Public bool `db:"public"`
	// Version rises with each change to the settings or the grants.
	Version int64  `db:"version"`
	Status  string `db:"status"`
	// Run is the present run, or else the last.
	Run string `db:"run_id"`
	// Loaded says that the run has been in Redis.
	Loaded    bool  `db:"loaded"`
	CreatedAt int64 `db:"created_at"`
}

// CreateRoom stores a room that has had no run. It returns ErrDuplicate if the code is taken.
func (s *Store) CreateRoom(ctx context.Context, room Room) error {
	return s.inTx(ctx, func(tx queries) error {
		err := tx.exec(ctx, `INSERT INTO rooms (id, owner_id, code, settings, public, version, status, run_id, loaded, created_at) VALUES (?, ?, ?, ?, ?, 0, ?, '', FALSE, ?)`,
			room.ID, room.Owner, room.Code, room.Settings, room.Public, RoomEnded, room.CreatedAt)
		if err != nil {
			return err
		}
		return tx.exec(ctx, `INSERT INTO agendas (room_id, version, drafts) VALUES (?, 0, '[]')`, room.ID)
	})
}

// Room finds a room by ID.
func (s *Store) Room(ctx context.Context, id string) (room Room, err error) {
	err = s.get(ctx, &room, `SELECT * FROM rooms WHERE id = ?`, id)
	return room, err
}

// RoomByCode finds a room by its join code.
func (s *Store) RoomByCode(ctx context.Context, code string) (room Room, err error) {
	err = s.get(ctx, &room, `SELECT * FROM rooms WHERE code = ?`, code)
	return room, err
}

// Rooms lists an account's rooms, newest first.
func (s *Store) Rooms(ctx context.Context, owner string, offset, limit int) (rooms []Room, err error) {
	err = s.list(ctx, &rooms, `SELECT * FROM rooms WHERE owner_id = ? ORDER BY created_at DESC, id LIMIT ? OFFSET ?`, owner, limit, offset)
	return rooms, err
}

// PublicRooms lists the live public rooms, newest first.
func (s *Store) PublicRooms(ctx context.Context, offset, limit int) (rooms []Room, err error) {
	err = s.list(ctx, &rooms, `SELECT * FROM rooms WHERE public = ? AND status = ? ORDER BY created_at DESC, id LIMIT ? OFFSET ?`, true, RoomLive, limit, offset)
	return rooms, err
}

// EditRoom stores what edit makes of a room's settings. Edits at the same time do not undo each other.
func (s *Store) EditRoom(ctx context.Context, id string, edit func(*Room) error) error {
	return s.changeRoom(ctx, id, func(tx queries) error {
		var room Room
		if err := tx.get(ctx, &room, `SELECT * FROM rooms WHERE id = ?`, id); err != nil {
			return err
		}
		if err := edit(&room); err != nil {
			return err
		}
		return tx.exec(ctx, `UPDATE rooms SET settings = ?, public = ? WHERE id = ?`, room.Settings, room.Public, id)
	})
}

// changeRoom raises the version, which also locks the room's row while change runs.
func (s *Store) changeRoom(ctx context.Context, id string, change func(tx queries) error) error {
	return s.inTx(ctx, func(tx queries) error {
		if err := tx.execOne(ctx, `UPDATE rooms SET version = version + 1 WHERE id = ?`, id); err != nil {
			return err
		}
		return change(tx)
	})
}

// DeleteRoom deletes a room with its drafts, links and runs.
func (s *Store) DeleteRoom(ctx context.Context, id string) error {
	return s.exec(ctx, `DELETE FROM rooms WHERE id = ?`, id)
}

// StartRun begins a run with this ID if the room's status is still from.
func (s *Store) StartRun(ctx context.Context, room, from, run string, now int64) error {
	return s.inTx(ctx, func(tx queries) error {
		err := tx.execOne(ctx, `UPDATE rooms SET status = ?, run_id = ?, loaded = FALSE WHERE id = ? AND status = ?`, RoomLive, run, room, from)
		if errors.Is(err, ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		return tx.exec(ctx, `INSERT INTO runs (id, room_id, started_at, ended_at) VALUES (?, ?, ?, 0)`, run, room, now)
	})
}

// MarkLoaded notes that a run has reached Redis.
func (s *Store) MarkLoaded(ctx context.Context, room, run string) error {
	return s.exec(ctx, `UPDATE rooms SET loaded = TRUE WHERE id = ? AND run_id = ?`, room, run)
}

// EndRun leaves a room RoomEnded or RoomIdle, if run is its latest. RoomEnded is never undone.
func (s *Store) EndRun(ctx context.Context, room, run, status string, now int64) error {
	return s.inTx(ctx, func(tx queries) error {
		err := tx.exec(ctx, `UPDATE rooms SET status = ? WHERE id = ? AND run_id = ? AND status <> ?`, status, room, run, RoomEnded)
		if err != nil {
			return err
		}
		return tx.exec(ctx, `UPDATE runs SET ended_at = ? WHERE id = ? AND ended_at = 0`, now, run)
	})
}

// Drafts reads the JSON of a room's drafts.
func (s *Store) Drafts(ctx context.Context, room string) (drafts string, err error) {
	err = s.get(ctx, &drafts, `SELECT drafts FROM agendas WHERE room_id = ?`, room)
	return drafts, err
}

// SaveDrafts replaces a room's drafts, unless a later version is stored.
func (s *Store) SaveDrafts(ctx context.Context, room string, version int64, drafts string) error {
	return s.exec(ctx, `UPDATE agendas SET version = ?, drafts = ? WHERE room_id = ? AND version < ?`, version, drafts, room, version)
}
