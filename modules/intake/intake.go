// Package intake is what Q&A, chat and reactions share: batches of what a hall sends, and the reasons to refuse it.
package intake

import (
	"context"
	"net/http"

	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/redisstore"
)

var errPaused = command.Conflict("paused", "A moderator has paused new questions and messages.")

// Refusals are a feature's own words for what its script refuses.
type Refusals map[redisstore.Refusal]error

// Store runs one script for a room's batch.
type Store[In any] func(ctx context.Context, room string, batch []In) ([]redisstore.Verdict, error)

// Queue gathers requests by room, and answers each with its row's detail.
type Queue[In any] = command.Batcher[In, string]

// NewQueue makes a Queue.
func NewQueue[In any](store Store[In], own Refusals) *Queue[In] {
	return command.NewBatcher(func(ctx context.Context, id string, jobs []command.Job[In, string]) error {
		batch := make([]In, len(jobs))
		for i := range jobs {
			batch[i] = jobs[i].In
		}
		outcomes, err := store(ctx, id, batch)
		for i, outcome := range outcomes {
			jobs[i].Out, jobs[i].Err = outcome.Detail, own.explain(outcome)
		}
		return room.Explain(err)
	})
}

func (own Refusals) explain(outcome redisstore.Verdict) error {
	switch refusal := outcome.Refusal; {
	case refusal == "":
		return nil
	case own[refusal] != nil:
		return own[refusal]
	case refusal == redisstore.ErrPaused:
		return errPaused
	case refusal == redisstore.ErrTooFast:
		return command.ErrRateLimited
	case refusal == redisstore.ErrSlowMode:
		return command.Refuse(http.StatusTooManyRequests, "slow_mode", "Slow mode is on. You can write again in "+outcome.Detail+" s.")
	default:
		return room.Explain(refusal)
	}
}

// Acknowledge adapts a command with no output to a Queue.
func Acknowledge(done func(command.Empty, error)) func(string, error) {
	return func(_ string, err error) { done(command.Empty{}, err) }
}

// Names looks participants up as they are called now, so that a moderator's rename reaches what they wrote before.
func Names(ctx context.Context, live *redisstore.Store, room string, participants []string) (map[string]string, error) {
	found, err := live.Names(ctx, room, participants)
	names := make(map[string]string, len(found))
	for i, name := range found {
		names[participants[i]] = name
	}
	return names, err
}
