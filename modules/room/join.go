package room

import (
	"cmp"
	"context"
	"crypto/subtle"
	"errors"
	"net/http"
	"slices"

	"plenum/modules/command"
	"plenum/redisstore"
	"plenum/sqlstore"
)

var (
	errWrongCode     = &command.Error{Status: http.StatusNotFound, Code: "room_not_found", Field: "code", Message: "No room has this code."}
	errNeedPasscode  = &command.Error{Status: http.StatusForbidden, Code: "passcode_required", Field: "passcode", Message: "This room needs a passcode."}
	errWrongPasscode = &command.Error{Status: http.StatusForbidden, Code: "wrong_passcode", Field: "passcode", Message: "The passcode is wrong."}
	errFull          = command.Conflict("room_full", "The room is full.")
)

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
	returning, err := s.earlierSeats(ctx, room, jobs)
	if err != nil {
		return err
	}
	var admitted []*command.Job[joiner, Ticket]
	for i := range jobs {
		job := &jobs[i]
		if job.Out = returning[job.In.Token]; job.Out.Token != "" {
			continue
		}
		if job.Err = s.screen(ctx, room, job.In); job.Err == nil {
			admitted = append(admitted, job)
		}
	}
	if len(admitted) == 0 {
		return nil
	}
	if !room.Live || !room.loaded {
		if err := s.startRun(ctx, room.ID, sqlstore.RoomIdle); err != nil {
			return Explain(err)
		}
	}
	return Explain(s.seat(ctx, room.ID, admitted))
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

// earlierSeats finds which of the tokens that joiners brought still hold a seat.
func (s *Service) earlierSeats(ctx context.Context, room Room, jobs []command.Job[joiner, Ticket]) (map[string]Ticket, error) {
	var tokens, participants []string
	for _, job := range jobs {
		if earlier := command.ParseToken(job.In.Token); room.Live && earlier.Kind == command.SeatToken && earlier.Room == room.ID {
			tokens, participants = append(tokens, job.In.Token), append(participants, earlier.Key)
		}
	}
	seats, err := s.live.Seats(ctx, room.ID, participants)
	tickets := map[string]Ticket{}
	for i, seat := range seats {
		if seat.Taken {
			tickets[tokens[i]] = Ticket{Token: tokens[i], Room: room.ID, Participant: participants[i], Name: seat.Name}
		}
	}
	return tickets, err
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
	switch guesser := room.ID + " " + who.address; {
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

func (s *Service) seat(ctx context.Context, room string, jobs []*command.Job[joiner, Ticket]) error {
	newcomers := make([]redisstore.Newcomer, len(jobs))
	for i, job := range jobs {
		token, credential := command.NewToken(command.SeatToken, room)
		job.Out = Ticket{Token: token, Room: room, Participant: credential.Key}
		newcomers[i] = newcomer(credential.Key, job.In.Name)
		newcomers[i].Address = command.Digest(job.In.address)
	}
	seats, err := s.live.Join(ctx, room, s.sessions.Node(), newcomers)
	for i, seat := range seats {
		if jobs[i].Out.Name = seat.Name; !seat.Taken {
			jobs[i].Err = errFull
		}
	}
	return err
}

func newcomer(participant string, name command.Text) redisstore.Newcomer {
	return redisstore.Newcomer{Participant: participant, Name: string(name), FoldedName: command.Fold(string(name))}
}

func (s *Service) rename(ctx context.Context, caller command.Caller, in *renameInput) (Seat, error) {
	name, err := s.live.Rename(ctx, in.Room, newcomer(caller.ID, in.Name))
	return Seat{ID: caller.ID, Name: name}, Explain(err)
}

func (s *Service) participants(ctx context.Context, _ command.Caller, in *participantsInput) (command.Page[Attendee], error) {
	const pageSize = 500
	seated, err := s.live.Seated(ctx, in.Room)
	if err != nil {
		return command.Page[Attendee]{}, err
	}
	online, err := s.live.Online(ctx, in.Room)
	var present, absent []Attendee
	for id, name := range seated {
		if _, isOnline := slices.BinarySearch(online, id); isOnline {
			present = append(present, Attendee{Seat{id, name}, true})
		} else {
			absent = append(absent, Attendee{Seat{id, name}, false})
		}
	}
	byName := func(a, b Attendee) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) }
	slices.SortFunc(present, byName)
	slices.SortFunc(absent, byName)
	return command.PageOf(command.From(append(present, absent...), in.Paged), in.Paged, pageSize, func(a Attendee) Attendee { return a }), err
}
