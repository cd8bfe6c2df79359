package room

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
)

var (
	errMuted      = command.Refuse(http.StatusForbidden, "muted", "A moderator has muted you.")
	errNameFixed  = command.Refuse(http.StatusForbidden, "name_fixed", "A moderator has set your name.")
	errNoSuchSeat = command.NotFound("participant")
)

func (s *Service) rename(ctx context.Context, caller command.Caller, in *renameInput) (Seat, error) {
	name, err := s.live.Rename(ctx, in.Room, newcomer(caller.ID, in.Name), false)
	if errors.Is(err, redisstore.ErrNameFixed) {
		return Seat{}, errNameFixed
	}
	return Seat{ID: caller.ID, Name: name}, Explain(err)
}

func (s *Service) renameOther(ctx context.Context, _ command.Caller, in *renameOtherInput) (command.Empty, error) {
	if _, err := s.live.Rename(ctx, in.Room, newcomer(in.Participant, in.Name), true); err != nil {
		return command.Empty{}, explainOther(err)
	}
	return command.Empty{}, Explain(s.live.Restamp(ctx, in.Room, in.Participant))
}

// explainOther is Explain when the seat is not the caller's.
func explainOther(err error) error {
	if errors.Is(err, redisstore.ErrNoSeat) {
		return errNoSuchSeat
	}
	return Explain(err)
}

func (s *Service) restrict(what redisstore.Restriction, on bool) func(context.Context, command.Caller, *personInput) (command.Empty, error) {
	return func(ctx context.Context, _ command.Caller, in *personInput) (command.Empty, error) {
		return command.Empty{}, explainOther(s.live.Restrict(ctx, in.Room, in.Participant, what, on))
	}
}

func (s *Service) remove(ctx context.Context, _ command.Caller, in *personInput) (command.Empty, error) {
	if err := s.live.Leave(ctx, in.Room, in.Participant); err != nil {
		return command.Empty{}, err
	}
	if err := s.live.AnnounceAccess(ctx, events.Access{Room: in.Room, Key: in.Participant}); err != nil {
		return command.Empty{}, err
	}
	return command.Empty{}, Explain(s.live.Restamp(ctx, in.Room, in.Participant))
}

// ban goes by the seat's token, which a phone keeps. An address would be the whole hall.
func (s *Service) ban(ctx context.Context, caller command.Caller, in *personInput) (command.Empty, error) {
	if err := s.live.Restrict(ctx, in.Room, in.Participant, redisstore.Banned, true); err != nil {
		return command.Empty{}, explainOther(err)
	}
	return s.remove(ctx, caller, in)
}

func (s *Service) control(ctx context.Context, caller command.Caller, in *controlInput) (View, error) {
	if err := in.Controls.Apply(new(Controls)); err != nil {
		return View{}, err
	}
	if err := s.live.Control(ctx, in.Room, in.Controls); err != nil {
		return View{}, Explain(err)
	}
	return s.get(ctx, caller, &in.InRoom)
}

func (s *Service) participants(ctx context.Context, _ command.Caller, in *participantsInput) (page command.Page[Attendee], err error) {
	const pageSize = 500
	names, err := s.live.Seated(ctx, in.Room)
	if err != nil {
		return page, err
	}
	restricted, err := s.live.Restrictions(ctx, in.Room)
	if err != nil {
		return page, err
	}
	banned := restricted.All(redisstore.Banned)
	bannedNames, err := s.live.Names(ctx, in.Room, banned)
	if err != nil {
		return page, err
	}
	for i, name := range bannedNames {
		names[banned[i]] = name
	}
	online, err := s.live.Online(ctx, in.Room)
	var all []Attendee
	search := command.Fold(string(in.Q))
	for id, name := range names {
		if search == "" || strings.Contains(command.Fold(name), search) {
			_, isOnline := slices.BinarySearch(online, id)
			all = append(all, Attendee{Seat{id, name, restricted.Has(redisstore.Muted, id)}, isOnline, restricted.Has(redisstore.Banned, id)})
		}
	}
	slices.SortFunc(all, func(a, b Attendee) int {
		if a.Online != b.Online && a.Online {
			return -1
		} else if a.Online != b.Online {
			return 1
		}
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return command.Cut(all, in.Paged, pageSize), err
}
