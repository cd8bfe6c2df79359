package quiz

import (
	"cmp"
	"context"
	"errors"

	"plenum/modules/command"
	"plenum/redisstore"
)

var errPhaseOver = command.Conflict("phase_over", "The time had already run out.")

// control runs what the host or the runner asked for, and shows the game. If the
// game has just moved on by itself, which is what they wanted, nothing more happens.
func (s *Service) control(ctx context.Context, caller command.Caller, id string, act func(redisstore.Game, *spec) error) (Shown, error) {
	game, spec, err := s.find(ctx, id)
	if err != nil {
		return Shown{}, explain(err)
	}
	if !caller.Role.Is(command.Host) && caller.ID != game.Runner {
		return Shown{}, command.ErrForbidden
	}
	if err = act(game, spec); errors.Is(err, redisstore.ErrStale) {
		err = nil
	}
	if err == nil { // A retry that found its work done must still wait for that work to be safe.
		err = s.live.Confirm(ctx, command.RoomOf(id))
	}
	return s.show(ctx, caller, id, err)
}

func (s *Service) start(ctx context.Context, caller command.Caller, in *command.OnItem) (Shown, error) {
	return s.control(ctx, caller, in.ID, func(game redisstore.Game, spec *spec) error {
		if game.Phase != redisstore.PhaseLobby && game.Phase != redisstore.PhaseFinished {
			return nil
		}
		return s.moveOn(ctx, game, spec, byHost)
	})
}

func (in *stepInput) isPast(game redisstore.Game) bool {
	return in.Step != nil && *in.Step != game.Step
}

func (s *Service) advance(ctx context.Context, caller command.Caller, in *stepInput) (Shown, error) {
	return s.control(ctx, caller, in.ID, func(game redisstore.Game, spec *spec) error {
		if in.isPast(game) {
			return nil
		}
		return s.moveOn(ctx, game, spec, byHost)
	})
}

func (s *Service) skip(ctx context.Context, caller command.Caller, in *stepInput) (Shown, error) {
	return s.control(ctx, caller, in.ID, func(game redisstore.Game, spec *spec) error {
		switch {
		case in.isPast(game):
			return nil
		case game.Phase == redisstore.PhaseLobby:
			return redisstore.ErrNotOpen
		case game.Phase == redisstore.PhaseLead || game.Phase == redisstore.PhaseQuestion:
			return s.transit(ctx, game, spec.opening(game.Index+1), byHost)
		}
		return s.moveOn(ctx, game, spec, byHost)
	})
}

// pause stops the next phase if it comes just too late for this one.
func (s *Service) pause(ctx context.Context, caller command.Caller, in *command.OnItem) (Shown, error) {
	return s.control(ctx, caller, in.ID, func(game redisstore.Game, spec *spec) error {
		for {
			err := s.live.SetGameClock(ctx, game, redisstore.PauseClock, 0, "")
			if !errors.Is(err, redisstore.ErrStale) {
				return err
			}
			if err := unlessRefused(s.moveOn(ctx, game, spec, byTimer)); err != nil {
				return err
			}
			if game, err = s.live.Game(ctx, in.ID); err != nil {
				return err
			}
		}
	})
}

func (s *Service) resume(ctx context.Context, caller command.Caller, in *command.OnItem) (Shown, error) {
	return s.control(ctx, caller, in.ID, func(game redisstore.Game, _ *spec) error {
		return s.live.SetGameClock(ctx, game, redisstore.ResumeClock, 0, "")
	})
}

func (s *Service) extend(ctx context.Context, caller command.Caller, in *extendInput) (Shown, error) {
	return s.control(ctx, caller, in.ID, func(game redisstore.Game, _ *spec) error {
		err := s.live.SetGameClock(ctx, game, redisstore.ExtendClock, seconds(in.Seconds), cmp.Or(in.Key, command.NewID()))
		if errors.Is(err, redisstore.ErrStale) {
			return errPhaseOver
		}
		return err
	})
}

func (s *Service) finish(ctx context.Context, caller command.Caller, in *command.OnItem) (Shown, error) {
	return s.control(ctx, caller, in.ID, func(redisstore.Game, *spec) error { return s.conclude(ctx, in.ID, byHost) })
}

func (s *Service) dismiss(ctx context.Context, _ command.Caller, in *command.OnItem) (command.Empty, error) {
	err := s.conclude(ctx, in.ID, byHost)
	if err == nil {
		err = s.live.DismissGame(ctx, in.ID)
	}
	return command.Empty{}, explain(err)
}

func (s *Service) handOver(ctx context.Context, caller command.Caller, in *runnerInput) (Shown, error) {
	err := s.live.SetGameRunner(ctx, in.ID, in.Participant, in.AutoPass)
	if errors.Is(err, redisstore.ErrNoSeat) {
		err = command.NotFound("participant")
	}
	return s.show(ctx, caller, in.ID, err)
}
