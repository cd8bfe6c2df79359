package room

import (
	"context"
	"errors"

	"plenum/modules/command"
	"plenum/redisstore"
)

// View is a room.
type View struct {
	ID     string `json:"id"`
	Code   string `json:"code"`
	Title  string `json:"title"`
	Status string `json:"status" validate:"oneof=live ended"`
	// Online counts the participants who are connected.
	Online int `json:"online"`
	// Seats counts those who have joined this run.
	Seats int `json:"seats"`
	// Locked says that joining needs a passcode.
	Locked   bool     `json:"locked"`
	Features Features `json:"features"`
	Controls Controls `json:"controls"`
	// Rehearsal says that the audience is simulated, and that nothing is kept.
	Rehearsal bool `json:"rehearsal,omitzero"`
	// Stage is the item on the projector; without one it shows how to join. Participants are not told.
	Stage string `json:"stage,omitzero"`
	// Settings are for the host only.
	Settings *Settings `json:"settings,omitzero"`
}

func (r Room) view(role command.Role) View {
	view := View{
		ID: r.ID, Code: r.Code, Title: string(r.Title), Status: "ended", Rehearsal: r.Rehearsal,
		Online: r.Online, Seats: r.Seats, Locked: r.Passcode != "", Features: r.Features, Controls: r.Controls,
	}
	if r.Live {
		view.Status = "live"
	}
	if role.Is(command.Staff) {
		view.Stage = r.Stage
	}
	if role.Is(command.Host) {
		view.Settings = &r.Settings
	}
	return view
}

// Seat is a participant.
type Seat struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Muted bool   `json:"muted,omitzero"`
}

// Attendee is a participant as moderators see them.
type Attendee struct {
	Seat
	Online bool `json:"online"`
	Banned bool `json:"banned,omitzero"`
}

// Ticket is a seat with the token that holds it.
type Ticket struct {
	Token       string `json:"token"`
	Room        string `json:"room"`
	Participant string `json:"participant"`
	Name        string `json:"name"`
}

// Link is where phones join.
type Link struct {
	// URL opens the room at once.
	URL string `json:"url"`
	// Base is where people type the code.
	Base string `json:"base"`
}

// Ended names a finished run.
type Ended struct {
	Report string `json:"report"`
}

// Grant is a revocable token for one role in one room.
type Grant struct {
	ID    string `json:"id"`
	Role  string `json:"role"`
	Label string `json:"label"`
	// Token is given only when the grant is made.
	Token     string `json:"token,omitzero"`
	CreatedAt int64  `json:"createdAt"`
}

// Record is what a run's report keeps of the room itself.
type Record struct {
	Title string `json:"title"`
	// People maps everyone who joined to their name.
	People map[string]string `json:"people"`
}

func (s *Service) read(ctx context.Context, query command.Query) (command.View[View, command.Empty], error) {
	room, err := s.Find(ctx, query.Room)
	if errors.Is(err, ErrNotFound) {
		return command.View[View, command.Empty]{}, nil
	}
	return command.Shared(room.view), err
}

func (s *Service) readWithSeats(ctx context.Context, query command.Query) (command.View[View, Seat], error) {
	room, err := s.Find(ctx, query.Room)
	if err != nil {
		return command.View[View, Seat]{}, err
	}
	seats, err := s.seats(ctx, query.Room, query.Participants()...)
	return command.View[View, Seat]{For: room.view, You: func(participant string) *Seat { return seats[participant] }}, err
}

func (s *Service) readSeat(ctx context.Context, query command.Query) (command.View[Seat, Seat], error) {
	seats, err := s.seats(ctx, query.Room, query.ID)
	return command.View[Seat, Seat]{
		For: func(command.Role) Seat { return *seats[query.ID] },
		You: func(participant string) *Seat { return seats[participant] }, Private: true,
	}, err
}

func (s *Service) seats(ctx context.Context, room string, participants ...string) (map[string]*Seat, error) {
	if len(participants) == 0 {
		return nil, nil
	}
	restricted, err := s.live.Restrictions(ctx, room)
	if err != nil {
		return nil, err
	}
	names, err := s.live.Names(ctx, room, participants)
	seats := make(map[string]*Seat, len(names))
	for i, name := range names {
		id := participants[i]
		seats[id] = &Seat{ID: id, Name: name, Muted: restricted.Has(redisstore.Muted, id)}
	}
	return seats, err
}

func (s *Service) record(ctx context.Context, id string) (any, error) {
	stored, err := s.live.Room(ctx, id)
	if err != nil {
		return nil, err
	}
	room, err := fromRedis(stored)
	if err != nil {
		return nil, err
	}
	people, err := s.live.Everyone(ctx, id)
	return Record{Title: string(room.Title), People: people}, err
}

// Explain turns the store's refusals about a room into errors for the caller.
func Explain(err error) error {
	switch {
	case errors.Is(err, redisstore.ErrNoRoom), errors.Is(err, redisstore.ErrNotLive), errors.Is(err, redisstore.ErrEnding):
		return ErrEnded
	case errors.Is(err, redisstore.ErrNoSeat):
		return command.ErrUnauthorized
	case errors.Is(err, redisstore.ErrMuted):
		return errMuted
	}
	return err
}
