package room

import (
	"context"
	"crypto/rand"
	"encoding/json/v2"
	"errors"
	"math/big"
	"strconv"

	"plenum/modules/command"
	"plenum/modules/session"
	"plenum/redisstore"
	"plenum/sqlstore"
)

// The refusals that other modules share.
var (
	ErrNotFound = command.NotFound("room")
	ErrEnded    = command.Conflict("room_ended", "The room is not open. Its presenter can start it again.")
)

// Service is the room module.
type Service struct {
	live     *redisstore.Store
	sql      *sqlstore.Store
	sessions *session.Service
	endHooks []func(ctx context.Context, room string) error

	joins      *command.Batcher[joiner, Ticket]
	seatChecks *command.Batcher[command.Caller, command.Caller]
	door       door
}

// New makes the module.
func New(live *redisstore.Store, sql *sqlstore.Store, sessions *session.Service) *Service {
	s := &Service{live: live, sql: sql, sessions: sessions, door: newDoor(live)}
	s.joins = command.NewBatcher(s.seatAll)
	s.seatChecks = command.NewEagerBatcher(s.checkSeats)
	return s
}

// Room is a room, from whichever store has it.
type Room struct {
	storedSettings
	Controls
	ID    string
	Code  string
	Owner string
	// Run is the present run, if the room is Live.
	Run    string
	Live   bool
	Stage  string
	Seats  int
	Online int

	loaded bool
}

func fromRedis(r redisstore.Room) (Room, error) {
	settings, err := parseSettings(r.Settings)
	return Room{
		storedSettings: settings, ID: r.ID, Code: r.Code, Owner: r.Owner, Run: r.Run, Live: r.Status == redisstore.RoomLive,
		Stage: r.Stage, Seats: r.Seats, Online: r.Online, loaded: true,
		Blank: r.Blank, Paused: r.Paused, SlowSeconds: r.SlowSeconds,
	}, err
}

func fromSQL(r sqlstore.Room) (Room, error) {
	settings, err := parseSettings(r.Settings)
	return Room{storedSettings: settings, ID: r.ID, Code: r.Code, Owner: r.Owner, Run: r.Run, Live: r.Status == sqlstore.RoomLive}, err
}

// parseSettings gives a setting that is newer than the room its default.
func parseSettings(stored string) (storedSettings, error) {
	settings := storedSettings{Settings: defaultSettings}
	err := json.Unmarshal([]byte(stored), &settings)
	return settings, err
}

// Find reads a room, or returns ErrNotFound. A live room needs only Redis.
func (s *Service) Find(ctx context.Context, id string) (Room, error) {
	if room, err := s.findLoaded(ctx, id); !errors.Is(err, redisstore.ErrNoRoom) {
		return room, err
	}
	record, err := s.stored(ctx, id)
	if err != nil {
		return Room{}, err
	}
	if record.Status != sqlstore.RoomLive {
		return fromSQL(record)
	}
	// Redis has lost the run, or a node died while starting it.
	if err := s.load(ctx, record); err != nil {
		return Room{}, err
	}
	return s.findLoaded(ctx, id)
}

func (s *Service) findLoaded(ctx context.Context, id string) (Room, error) {
	loaded, err := s.live.Room(ctx, id)
	if err != nil {
		return Room{}, err
	}
	return fromRedis(loaded)
}

func (s *Service) stored(ctx context.Context, id string) (sqlstore.Room, error) {
	record, err := s.sql.Room(ctx, id)
	if errors.Is(err, sqlstore.ErrNotFound) {
		return record, ErrNotFound
	}
	return record, err
}

func (s *Service) get(ctx context.Context, caller command.Caller, in *command.InRoom) (View, error) {
	room, err := s.Find(ctx, in.Room)
	return room.view(caller.Role), err
}

func (s *Service) create(ctx context.Context, caller command.Caller, in *createInput) (View, error) {
	record := sqlstore.Room{Owner: caller.ID, Settings: "{}", CreatedAt: s.live.Now()}
	if in.Rehearsal {
		record.Settings = `{"rehearsal":true}`
	}
	err := patch(&record, in.Settings)
	if err == nil && in.Rehearsal {
		err = s.checkRehearsals(ctx, caller.ID)
	}
	if err != nil {
		return View{}, err
	}
	for err = sqlstore.ErrDuplicate; errors.Is(err, sqlstore.ErrDuplicate); {
		record.ID, record.Code = command.NewID(), newCode()
		err = s.sql.CreateRoom(ctx, record)
	}
	if err == nil && in.Rehearsal {
		err = s.sql.MarkRehearsal(ctx, record.ID)
	}
	if err != nil {
		return View{}, err
	}
	caller.Role |= command.Host
	return s.start(ctx, caller, &command.InRoom{Room: record.ID})
}

// newCode never starts with a zero, which spreadsheets and people drop.
func newCode() string {
	const lowest = 10_000_000
	n, _ := rand.Int(rand.Reader, big.NewInt(9*lowest)) // The system's reader does not fail.
	return strconv.FormatInt(lowest+n.Int64(), 10)
}

func patch(record *sqlstore.Room, changes command.Patch[Settings]) error {
	settings, err := parseSettings(record.Settings)
	if err != nil {
		return err
	}
	if err := changes.Apply(&settings.Settings); err != nil {
		return err
	}
	if settings.Rehearsal && settings.Public {
		return command.Invalid("public", "cannot be set in a rehearsal")
	}
	text, err := command.Encode(settings)
	record.Settings, record.Public = string(text), settings.Public
	return err
}

func (s *Service) edit(ctx context.Context, caller command.Caller, in *editInput) (View, error) {
	err := s.sql.EditRoom(ctx, in.Room, func(record *sqlstore.Room) error { return patch(record, in.Settings) })
	if err != nil {
		return View{}, err
	}
	if err := s.copyConfig(ctx, in.Room); err != nil {
		return View{}, err
	}
	return s.get(ctx, caller, &in.InRoom)
}

func (s *Service) stage(ctx context.Context, caller command.Caller, in *stageInput) (View, error) {
	if in.Item != "" && command.RoomOf(in.Item) != in.Room {
		return View{}, command.Invalid("item", "is not in this room")
	}
	if err := s.live.Stage(ctx, in.Room, in.Item); err != nil {
		return View{}, Explain(err)
	}
	return s.get(ctx, caller, &in.InRoom)
}
