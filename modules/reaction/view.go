package reaction

import (
	"cmp"
	"context"
	"slices"

	"plenum/modules/command"
	"plenum/redisstore"
)

const queueSize = 100

func (s *Service) readTotals(ctx context.Context, query command.Query) (view command.View[*Totals, command.Empty], err error) {
	if !query.Roles.Is(command.Staff) {
		return view, nil
	}
	counts, err := s.live.Reactions(ctx, query.Room)
	return command.Shared(func(role command.Role) *Totals {
		if !role.Is(command.Staff) || len(counts) == 0 {
			return nil
		}
		return &Totals{counts}
	}), err
}

func (s *Service) readHands(ctx context.Context, query command.Query) (view command.View[*Hands, OwnHand], err error) {
	var hands map[string]redisstore.Hand
	var queue []Hand
	if !query.Roles.Is(command.Staff) {
		hands, err = s.live.Hands(ctx, query.Room, query.Participants())
	} else if hands, err = s.live.AllHands(ctx, query.Room); err == nil {
		queue, err = s.queue(ctx, query.Room, hands)
	}
	if err != nil || len(hands) == 0 {
		return view, err
	}
	view.For = func(role command.Role) *Hands {
		switch {
		case role.Is(command.Moderators):
			return &Hands{Count: len(queue), Queue: queue[:min(len(queue), queueSize)]}
		case role.Is(command.Staff):
			return &Hands{Count: len(queue)}
		}
		return &Hands{}
	}
	view.You = func(participant string) *OwnHand {
		hand := hands[participant]
		if raised := hand.RaisedAt != 0; hand.Rev > query.Since && (raised || query.Since > 0) {
			return &OwnHand{raised}
		}
		return nil
	}
	view.Private = true
	return view, nil
}

// queue lists the raised hands of those who still have a seat, the longest waiting first.
func (s *Service) queue(ctx context.Context, room string, hands map[string]redisstore.Hand) (queue []Hand, err error) {
	var raised []string
	for participant, hand := range hands {
		if hand.RaisedAt != 0 {
			raised = append(raised, participant)
		}
	}
	seats, err := s.live.Seats(ctx, room, raised)
	for i, seat := range seats {
		if seat.Taken {
			queue = append(queue, Hand{Participant: raised[i], Name: seat.Name, RaisedAt: hands[raised[i]].RaisedAt})
		}
	}
	slices.SortFunc(queue, func(a, b Hand) int { return cmp.Compare(a.RaisedAt, b.RaisedAt) })
	return queue, err
}
