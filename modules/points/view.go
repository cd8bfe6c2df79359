package points

import (
	"cmp"
	"context"
	"slices"

	"plenum/modules/command"
	"plenum/redisstore"
)

const (
	podiumSize = 3
	pageSize   = 500
)

func (s *Service) readSettled(ctx context.Context, query command.Query) (view command.View[Podium, Own], err error) {
	leaders, err := s.live.Leaders(ctx, query.Room)
	if err != nil {
		return view, err
	}
	if !leaders.On || !s.catchUps.Take(query.Room) {
		return s.project(ctx, query, leaders)
	}
	if err := s.settle(ctx, query.Room); err != nil {
		return view, err
	}
	return s.read(ctx, query)
}

func (s *Service) read(ctx context.Context, query command.Query) (view command.View[Podium, Own], err error) {
	leaders, err := s.live.Leaders(ctx, query.Room)
	if err != nil {
		return view, err
	}
	return s.project(ctx, query, leaders)
}

func (s *Service) project(ctx context.Context, query command.Query, leaders redisstore.Leaders) (view command.View[Podium, Own], err error) {
	if len(leaders.Participants) == 0 {
		return view, nil
	}
	seats, err := s.live.Seats(ctx, query.Room, leaders.Participants)
	if err != nil {
		return view, err
	}
	var podium Podium
	for i, seat := range seats {
		if seat.Taken && len(podium.Top) < podiumSize {
			podium.Top = append(podium.Top, Standing{Participant: leaders.Participants[i], Name: seat.Name, Score: leaders.Scores[i]})
		}
	}
	scores, err := s.live.PointsSince(ctx, query.Room, query.Participants(), query.Since)
	view.For, view.Private = func(command.Role) Podium { return podium }, leaders.Rev <= query.Since
	view.You = func(participant string) *Own {
		if score, gained := scores[participant]; gained {
			return &Own{score}
		}
		return nil
	}
	return view, err
}

func (s *Service) standings(ctx context.Context, room string) (all []Standing, err error) {
	scores, err := s.live.AllPoints(ctx, room)
	if err != nil || len(scores) == 0 {
		return nil, err
	}
	names, err := s.live.Everyone(ctx, room)
	for participant, score := range scores {
		all = append(all, Standing{Participant: participant, Name: names[participant], Score: score})
	}
	slices.SortFunc(all, func(a, b Standing) int { return cmp.Or(b.Score-a.Score, cmp.Compare(a.Participant, b.Participant)) })
	return all, err
}

func (s *Service) list(ctx context.Context, _ command.Caller, in *listInput) (command.Page[Standing], error) {
	if err := s.settle(ctx, in.Room); err != nil {
		return command.Page[Standing]{}, err
	}
	all, err := s.standings(ctx, in.Room)
	return command.Cut(all, in.Paged, pageSize), err
}

func (s *Service) record(ctx context.Context, room string) (any, error) {
	all, err := s.standings(ctx, room)
	if err != nil || len(all) == 0 {
		return nil, err
	}
	return Record{all}, nil
}
