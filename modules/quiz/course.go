package quiz

import (
	"context"
	"errors"
	"time"

	"plenum/events"
	"plenum/redisstore"
)

// No node owns a game. Any of them reads it, works out the next phase here, and has
// a script apply that only if the game is still at the step that was read.

// rescoreAfter is how long a closed question waits for its result before another node takes over.
const rescoreAfter = 750 * time.Millisecond

// cause is why a game moves.
type cause int

const (
	byHost cause = iota
	byTimer
	byEndOfRun
)

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

var podium = redisstore.Transition{Phase: redisstore.PhaseFinished, Duration: redisstore.Untimed}

// opening is how the question with this index begins.
func (sp *spec) opening(index int) redisstore.Transition {
	switch lead := *sp.Settings.LeadSeconds; {
	case index >= len(sp.Questions):
		return podium
	case lead > 0:
		return redisstore.Transition{Phase: redisstore.PhaseLead, Index: index, Duration: seconds(lead)}
	}
	return sp.asking(index)
}

func (sp *spec) asking(index int) redisstore.Transition {
	return redisstore.Transition{Phase: redisstore.PhaseQuestion, Index: index, Duration: seconds(sp.Questions[index].TimeLimit)}
}

// moveOn ends the game's present phase.
func (s *Service) moveOn(ctx context.Context, game redisstore.Game, spec *spec, why cause) error {
	switch game.Phase {
	case redisstore.PhaseLobby:
		return s.transit(ctx, game, spec.opening(0), why)
	case redisstore.PhaseLead:
		return s.transit(ctx, game, spec.asking(game.Index), why)
	case redisstore.PhaseQuestion:
		closing := redisstore.Transition{Phase: redisstore.PhaseScoring, Index: game.Index, Duration: rescoreAfter}
		if err := s.transit(ctx, game, closing, why); err != nil {
			return err
		}
		game.Step++
		return s.settle(ctx, game, spec, why)
	case redisstore.PhaseScoring:
		return s.settle(ctx, game, spec, why)
	case redisstore.PhaseResult:
		summary, err := summaryOf(game)
		if err != nil {
			return err
		} else if summary.Last {
			return s.transit(ctx, game, podium, why)
		}
		return s.transit(ctx, game, spec.opening(game.Index+1), why)
	}
	return redisstore.ErrNotOpen
}

func (s *Service) transit(ctx context.Context, game redisstore.Game, to redisstore.Transition, why cause) error {
	to.OnlyIfDue, to.Ending = why == byTimer && to.Phase != redisstore.PhaseResult, why == byEndOfRun
	if to.Phase == redisstore.PhaseFinished {
		to.Index = game.Index
	}
	err := s.live.MoveGame(ctx, game, to)
	if err == nil && to.Phase == redisstore.PhaseFinished {
		events.Closed(redisstore.KindQuiz).Publish(s.bus, redisstore.QuizRef(game.ID))
	}
	return err
}

// expire hears both of a game's timers. The scripts act only if a stored deadline has passed.
func (s *Service) expire(ctx context.Context, ref events.Ref) error {
	game, spec, err := s.find(ctx, ref.ID)
	if err != nil {
		return unlessRefused(err)
	}
	// Scoring is costly, so here it is this node's clock that turns away an early wake-up.
	isBeingScored := game.Phase == redisstore.PhaseScoring && s.live.Now() < game.Deadline
	if game.Deadline != 0 && !game.Paused && !isBeingScored {
		err = unlessRefused(s.moveOn(ctx, game, spec, byTimer))
	}
	if game.AutoPass {
		err = errors.Join(err, unlessRefused(s.live.CheckGameRunner(ctx, game.ID)))
	}
	return err
}

func unlessRefused(err error) error {
	if _, refused := errors.AsType[redisstore.Refusal](err); refused {
		return nil
	}
	return err
}

// conclude takes a game to its podium. Answers have been acknowledged, so an open question is scored first.
func (s *Service) conclude(ctx context.Context, id string, why cause) error {
	for {
		game, spec, err := s.find(ctx, id)
		switch {
		case err != nil || game.Phase == redisstore.PhaseFinished:
			return err
		case game.Phase == redisstore.PhaseQuestion || game.Phase == redisstore.PhaseScoring:
			err = s.moveOn(ctx, game, spec, why)
		default:
			err = s.transit(ctx, game, podium, why)
		}
		if err != nil && !errors.Is(err, redisstore.ErrStale) {
			return err
		}
	}
}

func (s *Service) endRun(ctx context.Context, roomID string) error {
	_, running, err := s.live.RoomGames(ctx, roomID)
	if err != nil || running == "" {
		return err
	}
	return s.conclude(ctx, running, byEndOfRun)
}
