package room

import (
	"cmp"
	"context"
	"crypto/subtle"
	"errors"
	"net/http"

	"plenum/modules/command"
	"plenum/redisstore"
	"plenum/sqlstore"
)

var (
	errWrongCode     = &command.Error{Status: http.StatusNotFound, Code: "room_not_found", Field: "code", Message: "No room has this code."}
	errNeedPasscode  = &command.Error{Status: http.StatusForbidden, Code: "passcode_required", Field: "passcode", Message: "This room needs a passcode."}
	errWrongPasscode = &command.Error{Status: http.StatusForbidden, Code: "wrong_passcode", Field: "passcode", Message: "The passcode is wrong."}
	errBanned        = command.Refuse(http.StatusForbidden, "banned", "A moderator has banned you from this room.")
	errFull          = command.Conflict("room_full", "The room is full.")
)

var joinRefusals = map[redisstore.Refusal]error{redisstore.ErrFull: errFull, redisstore.ErrBanned: errBanned}

type joiner struct {
	*joinInput
	address string
}

func (s *Service) join(ctx context.Context, caller command.Caller, in *joinInput) (Ticket, error) {
	if len(in.Code) != 8 || !command.IsID(string(in.Code)) {
		return Ticket{}, errWrongCode
	}
	return s.joins.Do(ctx, string(in.Code), joiner{in, caller.Address})
}

// seatAll handles everyone who is waiting to join with one code.
func (s *Service) seatAll(ctx context.Context, code string, jobs []command.Job[joiner, Ticket]) error {
	room, err := s.findByCode(ctx, code)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if err := s.recognise(ctx, room, jobs); err != nil {
		return err
	}
	var admitted []*command.Job[joiner, Ticket]
	for i := range jobs {
		if job := &jobs[i]; job.Out.Token == "" && job.Err == nil {
			if job.Err = s.screen(ctx, room, job.In); job.Err == nil {
				admitted = append(admitted, job)
			}
		}
	}
	if len(admitted) == 0 {
		return nil
	}
	if !room.Live || !room.loaded {
		if err := s.startRun(ctx, room.ID, sqlstore.RoomIdle); err != nil {
			return Explain(err)
		}
		if room, err = s.findLoaded(ctx, room.ID); err != nil {
			return Explain(err)
		}
	}
	return Explain(s.seat(ctx, room.ID, room.Run, admitted))
}

func (s *Service) findByCode(ctx context.Context, code string) (Room, error) {
	loaded, err := s.live.RoomByCode(ctx, code)
	if err == nil {
		return fromRedis(loaded)
	} else if !errors.Is(err, redisstore.ErrNoRoom) {
		return Room{}, err
	}
	record, err := s.sql.RoomByCode(ctx, code)
	if errors.Is(err, sqlstore.ErrNotFound) {
		return Room{}, ErrNotFound
	} else if err != nil {
		return Room{}, err
	}
	return fromSQL(record)
}

// recognise answers those who bring the token of a seat that they still have, or were banned from.
func (s *Service) recognise(ctx context.Context, room Room, jobs []command.Job[joiner, Ticket]) error {
	var returning []*command.Job[joiner, Ticket]
	var participants []string
	for i := range jobs {
		if earlier := command.ParseToken(jobs[i].In.Token); room.Live && earlier.Kind == command.SeatToken && earlier.Room == room.ID {
			returning, participants = append(returning, &jobs[i]), append(participants, earlier.Key)
		}
	}
	if len(returning) == 0 {
		return nil
	}
	restricted, err := s.live.Restrictions(ctx, room.ID)
	if err != nil {
		return err
	}
	seats, err := s.live.Seats(ctx, room.ID, participants)
	for i, seat := range seats {
		if job := returning[i]; restricted.Has(redisstore.Banned, participants[i]) {
			job.Err = errBanned
		} else if seat.Taken {
			job.Out = Ticket{Token: job.In.Token, Room: room.ID, Participant: participants[i], Name: seat.Name}
		}
	}
	return err
}

// screen checks the code and the passcode. room is zero if the code is wrong.
func (s *Service) screen(ctx context.Context, room Room, who joiner) error {
	if room.ID == "" {
		if !s.wrongCodes.Take(who.address) {
			return command.ErrRateLimited
		}
		return errWrongCode
	}
	// Past the limit a right guess must look like a wrong one. What still works
	// is the QR link, and a code that someone at this address is known to have.
	if who.Room != room.ID && s.wrongCodes.Exhausted(who.address) {
		if known, err := s.live.KnowsAddress(ctx, room.ID, command.Digest(who.address)); err != nil || !known {
			return cmp.Or(err, error(command.ErrRateLimited))
		}
	}
	// A new passcode starts a new count, which is the way out if a prankster uses up the hall's.
	switch guesser := room.ID + " " + who.address + " " + string(room.Passcode); {
	case room.Passcode == "":
		return nil
	case who.Passcode == "":
		return errNeedPasscode
	case s.wrongPasscodes.Exhausted(guesser):
		return command.ErrRateLimited
	case subtle.ConstantTimeCompare([]byte(command.Fold(string(who.Passcode))), []byte(command.Fold(string(room.Passcode)))) == 0:
		s.wrongPasscodes.Take(guesser)
		return errWrongPasscode
	}
	return nil
}

func (s *Service) seat(ctx context.Context, room, run string, jobs []*command.Job[joiner, Ticket]) error {
	newcomers := make([]redisstore.Newcomer, len(jobs))
	for i, job := range jobs {
		token, credential := command.NewToken(command.SeatToken, room)
		if job.In.Key != "" {
			token, credential = command.TokenFrom(command.SeatToken, room, command.Digest(run+job.In.Key))
		}
		job.Out = Ticket{Token: token, Room: room, Participant: credential.Key}
		newcomers[i] = newcomer(credential.Key, job.In.Name)
		newcomers[i].Address = command.Digest(job.In.address)
	}
	seats, err := s.live.Join(ctx, room, s.sessions.Node(), newcomers)
	for i, seat := range seats {
		jobs[i].Out.Name, jobs[i].Err = seat.Name, joinRefusals[seat.Refusal]
	}
	return err
}

func newcomer(participant string, name command.Text) redisstore.Newcomer {
	return redisstore.Newcomer{Participant: participant, Name: string(name), FoldedName: command.Fold(string(name))}
}
