package redisstore

import (
	"context"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"

	"plenum/events"
)

// The states of a loaded room.
const (
	RoomWaiting = "waiting" // Loaded so that drafts can be prepared; nobody can join.
	RoomLive    = "live"
	RoomEnding  = "ending"
)

// Room is a loaded room.
type Room struct {
	ID       string `redis:"id"`
	Code     string `redis:"code"`
	Owner    string `redis:"owner"`
	Run      string `redis:"run"`
	Status   string `redis:"status"`
	Settings string `redis:"settings"`
	Stage    string `redis:"stage"`
	Format   int    `redis:"format"`

	Blank       bool `redis:"blank"`
	Paused      bool `redis:"paused"`
	SlowSeconds int  `redis:"slowSeconds"`

	// Idle says that an ending room was not ended by its presenter.
	Idle   bool `redis:"idle"`
	Seats  int  `redis:"-"`
	Online int  `redis:"-"`
}

// RoomConfig is the part of a room that SQL decides. A higher Version replaces a lower one.
type RoomConfig struct {
	Version  int64
	Settings string
	Capacity int
	IdleFor  time.Duration
	Grants   map[string]string // Token hash to role.
}

func (c RoomConfig) named() named {
	return named{"version": c.Version, "settings": c.Settings, "capacity": c.Capacity, "idleFor": c.IdleFor.Milliseconds(), "grants": c.Grants}
}

// waitingFor is how long a room stays loaded after the last change to its drafts.
const waitingFor = 10 * time.Minute

var (
	loadRoomScript      = script("room_load", "room_shared", "item_shared")
	configureRoomScript = script("room_configure", "room_shared")
	stageScript         = script("room_stage")
	endRoomScript       = script("room_end", "room_shared")
	purgeRoomScript     = script("room_purge")
)

// LoadRoom puts a room and its drafts in Redis unless it is there, and begins
// room.Run if that is set. It refuses with ErrEnding.
func (s *Store) LoadRoom(ctx context.Context, room Room, config RoomConfig, drafts []Draft) error {
	id := room.ID
	keys, rows := draftArguments(drafts)
	_, err := s.runTimed(ctx, idleKey(id), step{
		script: loadRoomScript, room: id, rows: rows,
		keys: append([]string{idleKey(id), grantsKey(id), agendaKey(id)}, keys...),
		args: named{
			"id": id, "code": room.Code, "owner": room.Owner, "run": room.Run,
			"format": layoutFormat, "config": config.named(), "waitingFor": waitingFor.Milliseconds(),
		},
	})
	if err != nil {
		return err
	}
	// Again, in case the end of the last run took the room out of the index meanwhile.
	if err := s.markBusy(ctx, id); err != nil {
		return err
	}
	code := codeKey(room.Code)
	return write(ctx, s, code, func(to redis.Cmdable, _ bool) redis.Cmder { return to.Set(ctx, code, id, 0) })
}

// ConfigureRoom updates a loaded room. It refuses with ErrNoRoom.
func (s *Store) ConfigureRoom(ctx context.Context, room string, config RoomConfig) error {
	_, err := s.runTimed(ctx, idleKey(room), step{
		script: configureRoomScript, room: room, keys: []string{idleKey(room), grantsKey(room)}, args: config.named(),
	})
	return err
}

// Room reads a room, or returns ErrNoRoom.
func (s *Store) Room(ctx context.Context, id string) (room Room, err error) {
	pipe := redisOf(s).Pipeline()
	fields, seats, online := pipe.HGetAll(ctx, roomKey(id)), pipe.HLen(ctx, seatsKey(id)), pipe.HLen(ctx, onlineKey(id))
	if _, err := pipe.Exec(ctx); err != nil {
		return room, err
	}
	if len(fields.Val()) == 0 {
		return room, ErrNoRoom
	}
	room.Seats, room.Online = int(seats.Val()), int(online.Val())
	if err := fields.Scan(&room); err != nil {
		return room, err
	}
	return room, checkFormat(room.Format)
}

// RoomByCode reads the room that has this code, or returns ErrNoRoom.
func (s *Store) RoomByCode(ctx context.Context, code string) (Room, error) {
	id, err := redisOf(s).Get(ctx, codeKey(code)).Result()
	if err != nil {
		return Room{}, orRefusal(err, ErrNoRoom)
	}
	return s.Room(ctx, id)
}

// RoomIDs lists the loaded rooms.
func (s *Store) RoomIDs(ctx context.Context) ([]string, error) {
	return redisOf(s).ZRange(ctx, roomIndexKey, 0, -1).Result()
}

// CoHost is the role of a link whose holder runs the room.
const CoHost = "cohost"

// GrantedRole is the role of a link's token in a loaded room, or "". It refuses with ErrNoRoom.
func (s *Store) GrantedRole(ctx context.Context, room, grant string) (string, error) {
	pipe := redisOf(s).TxPipeline()
	loaded, role := pipe.Exists(ctx, roomKey(room)), pipe.HMGet(ctx, grantsKey(room), grant)
	if _, err := pipe.Exec(ctx); err != nil {
		return "", err
	}
	if loaded.Val() == 0 {
		return "", ErrNoRoom
	}
	name, _ := role.Val()[0].(string)
	return name, nil
}

// Stage chooses what the projector shows. It refuses with ErrNotLive.
func (s *Store) Stage(ctx context.Context, room, item string) error {
	return s.do(ctx, step{script: stageScript, room: room, args: named{"item": item}})
}

// BeginEnding stops a room from accepting anything, and has its idle timer
// fire again and again until PurgeRoom. With onlyIfDue it refuses with
// ErrNotDue unless that timer has run out.
func (s *Store) BeginEnding(ctx context.Context, room string, onlyIfDue bool) error {
	reply, err := s.runTimed(ctx, idleKey(room), step{
		script: endRoomScript, room: room, keys: []string{idleKey(room)},
		args: named{"onlyIfDue": onlyIfDue, "roomUnsaved": unsavedEntry(RoomRef(room))},
	})
	if err == nil && reply[0] != RoomEnding {
		return ErrNotDue
	}
	return err
}

// ErrUnsaved is PurgeRoom's refusal while SQL lacks something of the room.
const ErrUnsaved Refusal = "unsaved"

// PurgeRoom deletes every key of an ending room.
func (s *Store) PurgeRoom(ctx context.Context, room Room) error {
	id := room.ID
	pipe := redisOf(s).Pipeline()
	seats, owned := pipe.HKeys(ctx, seatsKey(id)), pipe.SMembers(ctx, ownedKey(id))
	state := pipe.HMGet(ctx, roomKey(id), "status", "run")
	if _, err := pipe.Exec(ctx); err != nil || !slices.Equal(state.Val(), []any{RoomEnding, room.Run}) {
		return err
	}
	// Sessions and the code are only copies, so they can go ahead of the rest.
	for participants := range slices.Chunk(seats.Val(), rowsPerCall) {
		pipe.Del(ctx, sessionKeys(id, participants)...)
	}
	pipe.Del(ctx, codeKey(room.Code))
	if _, err := pipe.Exec(ctx); err != nil {
		return err
	}
	keys := append(owned.Val(), idleKey(id), agendaKey(id), grantsKey(id), seatsKey(id),
		departedKey(id), namesKey(id), addressesKey(id), onlineKey(id), hostsKey(id), restrictionsKey(id), eliminatedKey(id))
	err := s.do(ctx, step{script: purgeRoomScript, room: id, keys: keys, args: named{"run": room.Run}})
	if err != nil {
		return err
	}
	s.setAlarm(idleKey(id), 0)
	return s.unindex(ctx, id)
}

// RoomRef names a room for the bus and the unsaved list.
func RoomRef(room string) events.Ref { return events.Ref{Kind: KindRoom, ID: room} }
