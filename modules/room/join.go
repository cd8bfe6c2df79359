package room

import (
	"context"
	"errors"
	"net/http"

	"plenum/modules/command"
	"plenum/redisstore"
	"plenum/sqlstore"
)

var (
	errBanned = command.Refuse(http.StatusForbidden, "banned", "A moderator has banned you from this room.")
	errFull   = command.Conflict("room_full", "The room is full.")
)

var joinRefusals = map[redisstore.Refusal]error{redisstore.ErrFull: errFull, redisstore.ErrBanned: errBanned}

type joiner struct {
	*joinInput
	address string
	// returning says that Token and Name are those of a seat that is to be taken up again.
	returning bool
}

func (s *Service) join(ctx context.Context, caller command.Caller, in *joinInput) (Ticket, error) {
	if len(in.Code) != 8 || !command.IsID(string(in.Code)) {
		return Ticket{}, errWrongCode
	}
	return s.joins.Do(ctx, string(in.Code), joiner{joinInput: in, address: caller.Address})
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
			if job.Err = s.door.check(ctx, room, job.In); job.Err == nil {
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
// Whoever left while muted or eliminated comes back as the same person, so that leaving undoes neither.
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
	eliminated, err := s.live.AreEliminated(ctx, room.ID, participants)
	if err != nil {
		return err
	}
	names, err := s.live.Names(ctx, room.ID, participants)
	if err != nil {
		return err
	}
	seats, err := s.live.Seats(ctx, room.ID, participants)
	for i, seat := range seats {
		switch job := returning[i]; {
		case restricted.Has(redisstore.Banned, participants[i]):
			job.Err = errBanned
		case seat.Taken:
			job.Out = Ticket{Token: job.In.Token, Room: room.ID, Participant: participants[i], Name: seat.Name}
		case eliminated[i] || restricted.Has(redisstore.Muted, participants[i]):
			job.In.returning, job.In.Name = true, command.Text(names[i])
		}
	}
	return err
}

func (s *Service) seat(ctx context.Context, room, run string, jobs []*command.Job[joiner, Ticket]) error {
	newcomers := make([]redisstore.Newcomer, len(jobs))
	for i, job := range jobs {
		token, credential := command.NewToken(command.SeatToken, room)
		if job.In.returning {
			token, credential = job.In.Token, command.ParseToken(job.In.Token)
		} else if job.In.Key != "" {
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
