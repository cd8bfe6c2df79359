package points

import (
	"context"
	"encoding/json/v2"
	"errors"
	"time"

	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
)

// fewestToHideAmong is how many must answer an anonymous item for it to earn points.
// With fewer, a rising score on the projector would say whose answer is beside it.
const fewestToHideAmong = 3

// Service is the points module. Questions and chat earn theirs in the scripts that store them.
type Service struct {
	live *redisstore.Store
	// catchUps spaces the searches that snapshots make for a close whose event was lost.
	catchUps *command.Throttle
}

// New makes the module.
func New(live *redisstore.Store) *Service {
	return &Service{live: live, catchUps: command.NewThrottle(1, time.Second)}
}

func (s *Service) closed(ctx context.Context, item events.Ref) error {
	return s.settle(ctx, item.Room())
}

// settle rewards everyone who answered the closed items: all at once and all alike, so that
// neither the time nor the size of a gain says anything of a choice. It is safe to repeat.
func (s *Service) settle(ctx context.Context, room string) error {
	if leaders, err := s.live.Leaders(ctx, room); err != nil || !leaders.On {
		return err
	}
	items, err := s.live.Unrewarded(ctx, room)
	for i := 0; err == nil && i < len(items); i++ {
		err = s.reward(ctx, items[i])
	}
	if errors.Is(err, redisstore.ErrNoRoom) {
		return nil
	}
	return err
}

func (s *Service) reward(ctx context.Context, item redisstore.Item) error {
	var spec struct {
		Named bool `json:"named"`
	}
	if err := json.Unmarshal([]byte(item.Spec), &spec); err != nil {
		return err
	}
	ballots, err := s.live.AllBallots(ctx, item.Ref)
	if err != nil {
		return err
	}
	var voters []string
	if spec.Named || len(ballots) >= fewestToHideAmong {
		for _, ballot := range ballots {
			voters = append(voters, ballot.Participant)
		}
	}
	if err := s.live.Reward(ctx, item.Ref, voters); !errors.Is(err, redisstore.ErrMissing) { // Deleted meanwhile.
		return err
	}
	return nil
}
