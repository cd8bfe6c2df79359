package redisstore

import (
	"context"
	"slices"

	"plenum/events"
)

// Why the audience's words are refused, beside ErrNoSeat and ErrMuted.
const (
	ErrOff      Refusal = "off" // The room's settings turn the feature off.
	ErrPaused   Refusal = "paused"
	ErrSlowMode Refusal = "slow_mode" // The detail is the seconds to wait.
	ErrTooFast  Refusal = "too_fast"
)

// Verdict is what became of one row of a batch.
type Verdict struct {
	// Refusal is empty if the row was taken.
	Refusal Refusal
	Detail  string
}

// intake is what a script checks before it takes something from a participant.
type intake struct {
	stream string
	// Feature is the room's setting that allows it.
	Feature string `json:"feature"`
	// One person may send Burst at once, and then one in each EveryMs.
	Burst   int `json:"burst"`
	EveryMs int `json:"everyMs"`
	// Worded says that pause and slow mode apply.
	Worded bool `json:"worded"`
}

var (
	questionIntake = intake{stream: "qa", Feature: "qa", Burst: 30, EveryMs: 5000, Worded: true}
	chatIntake     = intake{stream: "chat", Feature: "chat", Burst: 10, EveryMs: 1000, Worded: true}
	reactionIntake = intake{stream: "reactions", Feature: "reactions", Burst: 20, EveryMs: 250}
	handIntake     = intake{stream: "hands", Feature: "reactions", Burst: 10, EveryMs: 3000}
)

// keys puts the keys that an intake checks before a script's own.
func (i intake) keys(room string, own ...string) []string {
	return append([]string{seatsKey(room), restrictionsKey(room), pacesKey(room, i.stream)}, own...)
}

// runRows is run for a script that gives a verdict and a detail for each row.
func (s *Store) runRows(ctx context.Context, call step) ([]Verdict, error) {
	reply, err := s.run(ctx, call)
	verdicts := make([]Verdict, 0, len(reply)/2)
	for pair := range slices.Chunk(reply, 2) {
		verdict := Verdict{Detail: pair[1]}
		if pair[0] != "ok" {
			verdict.Refusal = Refusal(pair[0])
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts, err
}

// streamCursor is Cursor for one stream, whose last revision is in a field of the room's hash.
func (s *Store) streamCursor(ctx context.Context, room, field string) (events.Cursor, error) {
	values, _, err := s.fields(ctx, roomKey(room), []string{"loaded", field})
	if err != nil {
		return events.Cursor{}, err
	}
	return events.Cursor{Loaded: number(values[0]), Rev: number(values[1])}, nil
}
