package room

import (
	"context"
	"errors"

	"plenum/events"
	"plenum/modules/command"
)

// Identify checks a caller's credential, and fills in their ID and their roles
// on the server and in room, which may be empty.
func (s *Service) Identify(ctx context.Context, caller command.Caller, room string) (command.Caller, error) {
	caller.ID, caller.Role = caller.Key, 0
	var err error
	switch caller.Kind {
	case command.LoginToken, command.APIToken:
		return s.identifyAccount(ctx, caller, room)
	case command.SeatToken:
		caller, err = s.seatChecks.Do(ctx, caller.Room, caller)
	case command.GrantToken:
		caller.Role, err = s.identifyGrant(ctx, caller)
	}
	switch {
	case err != nil:
		return caller, err
	case caller.Role == 0:
		return caller, command.ErrUnauthorized
	case room != "" && room != caller.Room:
		return caller, command.ErrForbidden
	}
	return caller, nil
}

// Roles is Identify for many who are connected to one room. It gives no role to those who must leave.
func (s *Service) Roles(ctx context.Context, room string, credentials []command.Credential) ([]command.Role, error) {
	roles := make([]command.Role, len(credentials))
	var participants []string
	var places []int
	for i, credential := range credentials {
		if credential.Kind == command.SeatToken {
			participants, places = append(participants, credential.Key), append(places, i)
			continue
		}
		caller, err := s.Identify(ctx, command.Caller{Credential: credential}, room)
		if refusal, refused := errors.AsType[*command.Error](err); err == nil {
			roles[i] = caller.Role
		} else if !refused || refusal.Status >= 500 {
			return nil, err
		}
	}
	seats, err := s.live.Seats(ctx, room, participants)
	for i, seat := range seats {
		if seat.Taken {
			roles[places[i]] = command.Participant
		}
	}
	return roles, err
}

func (s *Service) checkSeats(ctx context.Context, room string, jobs []command.Job[command.Caller, command.Caller]) error {
	credentials := make([]command.Credential, len(jobs))
	for i := range jobs {
		credentials[i] = jobs[i].In.Credential
	}
	roles, err := s.Roles(ctx, room, credentials)
	for i, role := range roles {
		jobs[i].Out = jobs[i].In
		jobs[i].Out.Role = role
	}
	return err
}

func (s *Service) identifyAccount(ctx context.Context, caller command.Caller, id string) (command.Caller, error) {
	resume, role := s.sessions.Resume, command.Account|command.Login
	if caller.Kind == command.APIToken {
		resume, role = s.sessions.ResumeToken, command.Account
	}
	login, err := resume(ctx, caller.Key)
	if err != nil {
		return caller, err
	}
	caller.ID, caller.Role = login.Who, role
	if login.Admin {
		caller.Role |= command.Admin
	}
	if id == "" {
		return caller, nil
	}
	room, err := s.Find(ctx, id)
	if err != nil {
		return caller, err
	}
	if room.Owner != caller.ID {
		return caller, command.ErrForbidden
	}
	caller.Role |= command.Host | command.Owner
	return caller, nil
}

func (s *Service) identifyGrant(ctx context.Context, caller command.Caller) (command.Role, error) {
	room, err := s.Find(ctx, caller.Room)
	if errors.Is(err, ErrNotFound) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	return s.grantedRole(ctx, room, caller.Key)
}

// Watch has a room's notices put on this node's bus, from when confirmed is closed until stop is called.
func (s *Service) Watch(ctx context.Context, room string) (confirmed <-chan struct{}, stop func()) {
	return s.live.Watch(ctx, room)
}

// Cursor is how far a room's history has come.
func (s *Service) Cursor(ctx context.Context, room string) (events.Cursor, error) {
	return s.live.Cursor(ctx, room)
}

// Now is the clock that deadlines follow, in Unix milliseconds.
func (s *Service) Now() int64 { return s.live.Now() }

// Ready reports whether live rooms can be served.
func (s *Service) Ready(ctx context.Context) error { return s.live.Ping(ctx) }
