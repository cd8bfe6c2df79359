package reaction

import (
	"context"

	"plenum/modules/command"
	"plenum/modules/intake"
	"plenum/modules/room"
	"plenum/redisstore"
)

var refusals = intake.Refusals{redisstore.ErrOff: command.Conflict("reactions_off", "The host has turned reactions and hands off.")}

// Service is the reaction module.
type Service struct {
	live      *redisstore.Store
	reactions *intake.Queue[redisstore.Reaction]
	hands     *intake.Queue[redisstore.HandMove]
}

// New makes the module.
func New(live *redisstore.Store) *Service {
	sender := command.NewID()
	count := func(ctx context.Context, room string, reactions []redisstore.Reaction) ([]redisstore.Verdict, error) {
		return live.React(ctx, room, sender, reactions)
	}
	return &Service{live: live, reactions: intake.NewQueue(count, refusals), hands: intake.NewQueue(live.MoveHands, refusals)}
}

func (s *Service) react(caller command.Caller, in *reactInput, done func(command.Empty, error)) {
	s.reactions.Add(in.Room, redisstore.Reaction{Participant: caller.ID, Kind: in.Kind}, intake.Acknowledge(done))
}

func (s *Service) move(up bool) func(command.Caller, *command.InRoom, func(command.Empty, error)) {
	return func(caller command.Caller, in *command.InRoom, done func(command.Empty, error)) {
		s.hands.Add(in.Room, redisstore.HandMove{Participant: caller.ID, Up: up}, intake.Acknowledge(done))
	}
}

func (s *Service) dismiss(ctx context.Context, _ command.Caller, in *lowerInput) (command.Empty, error) {
	return command.Empty{}, room.Explain(s.live.DismissHand(ctx, in.Room, in.Participant))
}

func (s *Service) clear(ctx context.Context, _ command.Caller, in *command.InRoom) (command.Empty, error) {
	return command.Empty{}, room.Explain(s.live.DismissHand(ctx, in.Room, ""))
}
