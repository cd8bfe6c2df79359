package redisstore

import (
	"context"
	"crypto/rand"
	"strings"
)

var (
	reactScript       = script("reaction_send", "voice_shared")
	moveHandsScript   = script("hand_move", "voice_shared")
	dismissHandScript = script("hand_dismiss", "voice_shared")
)

// Reaction is one tap.
type Reaction struct{ Participant, Kind string }

// HandMove raises or lowers a hand.
type HandMove struct {
	Participant string
	Up          bool
}

// Hand is a hand that has moved in this run. RaisedAt is 0 if it is down.
type Hand struct{ Rev, RaisedAt int64 }

// React counts a batch. A sender must have only one batch of a room in flight.
func (s *Store) React(ctx context.Context, room, sender string, reactions []Reaction) ([]Verdict, error) {
	call := step{
		script: reactScript, room: room, keys: reactionIntake.keys(room, reactionsKey(room), reactionBatchesKey(room)),
		args: named{"intake": reactionIntake, "sender": sender, "batch": rand.Text()},
	}
	for _, reaction := range reactions {
		call.rows = append(call.rows, reaction.Participant, reaction.Kind)
	}
	return s.runRows(ctx, call)
}

// Reactions reads a run's count of each kind.
func (s *Store) Reactions(ctx context.Context, room string) (map[string]int, error) {
	return s.numbers(ctx, reactionsKey(room))
}

// MoveHands applies a batch in order.
func (s *Store) MoveHands(ctx context.Context, room string, moves []HandMove) ([]Verdict, error) {
	call := step{script: moveHandsScript, room: room, keys: handIntake.keys(room, handsKey(room)), args: named{"intake": handIntake}}
	for _, move := range moves {
		call.rows = append(call.rows, move.Participant, move.Up)
	}
	return s.runRows(ctx, call)
}

// DismissHand lowers a participant's hand, or with no participant every hand. It refuses with ErrNotLive.
func (s *Store) DismissHand(ctx context.Context, room, participant string) error {
	return s.do(ctx, step{script: dismissHandScript, room: room, keys: []string{handsKey(room)}, args: named{"participant": participant}})
}

// AllHands reads every hand that has moved, by participant.
func (s *Store) AllHands(ctx context.Context, room string) (map[string]Hand, error) {
	stored, err := redisOf(s).HGetAll(ctx, handsKey(room)).Result()
	hands := make(map[string]Hand, len(stored))
	for participant, hand := range stored {
		hands[participant] = parseHand(hand)
	}
	return hands, err
}

// Hands is AllHands for some participants.
func (s *Store) Hands(ctx context.Context, room string, participants []string) (map[string]Hand, error) {
	stored, found, err := s.fields(ctx, handsKey(room), participants)
	hands := map[string]Hand{}
	for i, hand := range stored {
		if found[i] {
			hands[participants[i]] = parseHand(hand)
		}
	}
	return hands, err
}

func parseHand(stored string) Hand {
	rev, raisedAt, _ := strings.Cut(stored, " ")
	return Hand{Rev: number(rev), RaisedAt: number(raisedAt)}
}
