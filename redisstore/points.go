package redisstore

import (
	"context"
	"encoding/json/v2"
	"slices"
	"strconv"
	"strings"

	"plenum/events"
)

var awardScript = script("points_award", "voice_shared", "points_shared")

// reward is what one way of taking part earns each time, and at most in a run.
type reward struct {
	source      string
	points, cap int
}

var (
	ballotReward   = reward{source: "ballots", points: 10, cap: 1000}
	questionReward = reward{source: "qa", points: 5, cap: 25}
	chatReward     = reward{source: "chat", points: 1, cap: 20}
)

// with gives a step what its script needs to award this.
func (r reward) with(call step) step {
	call.keys = append(call.keys, pointsKey(call.room), pointsEarnedKey(call.room), pointsStampsKey(call.room))
	call.args["reward"] = named{
		"source": r.source, "points": r.points, "cap": r.cap, "unsaved": unsavedEntry(events.Ref{Kind: KindPoints, ID: call.room}),
	}
	return call
}

// Leaders are the few with the most points, the best first.
type Leaders struct {
	// On says that the room awards points.
	On           bool
	Rev          int64
	Participants []string
	Scores       []int
}

// Leaders reads a room's leaders.
func (s *Store) Leaders(ctx context.Context, room string) (Leaders, error) {
	values, found, err := s.fields(ctx, roomKey(room), []string{"settings", "leaders", "leadersRev"})
	if err != nil || !found[0] {
		return Leaders{}, err
	}
	var settings struct {
		Points bool `json:"points"`
	}
	err = json.Unmarshal([]byte(values[0]), &settings)
	leaders := Leaders{On: settings.Points, Rev: number(values[2])}
	for pair := range slices.Chunk(strings.Fields(values[1]), 2) {
		leaders.Participants, leaders.Scores = append(leaders.Participants, pair[0]), append(leaders.Scores, int(number(pair[1])))
	}
	return leaders, err
}

// AllPoints reads everyone's points.
func (s *Store) AllPoints(ctx context.Context, room string) (map[string]int, error) {
	return s.numbers(ctx, pointsKey(room))
}

// PointsSince reads the points of those of the participants who gained any after a revision.
func (s *Store) PointsSince(ctx context.Context, room string, participants []string, since int64) (map[string]int, error) {
	stamps, _, err := s.fields(ctx, pointsStampsKey(room), participants)
	if err != nil {
		return nil, err
	}
	var gainers []string
	for i, stamp := range stamps {
		if stamp != "" && number(stamp) > since {
			gainers = append(gainers, participants[i])
		}
	}
	scores, _, err := s.fields(ctx, pointsKey(room), gainers)
	points := make(map[string]int, len(scores))
	for i, score := range scores {
		points[gainers[i]] = int(number(score))
	}
	return points, err
}

// Unrewarded lists the room's closed items whose voters have not had their points.
func (s *Store) Unrewarded(ctx context.Context, room string) ([]Item, error) {
	refs, err := s.Agenda(ctx, room)
	if err != nil {
		return nil, err
	}
	awarded, err := redisOf(s).SMembersMap(ctx, pointsAwardedKey(room)).Result()
	if err != nil {
		return nil, err
	}
	items, err := s.Items(ctx, slices.DeleteFunc(refs, func(ref events.Ref) bool {
		_, done := awarded[ref.ID]
		return done
	})...)
	return slices.DeleteFunc(items, func(item Item) bool { return item.Status != ItemClosed }), err
}

// Reward gives points for a closed item, once however often it is called with the same list.
// It refuses with ErrMissing.
func (s *Store) Reward(ctx context.Context, item events.Ref, participants []string) error {
	for from := 0; ; from += rowsPerCall {
		to := min(from+rowsPerCall, len(participants))
		marker := item.ID // The last part marks the whole.
		if to < len(participants) {
			marker += ":" + strconv.Itoa(from)
		}
		call := ballotReward.with(step{
			script: awardScript, room: item.Room(), keys: []string{itemKey(item), pointsAwardedKey(item.Room())}, args: named{"marker": marker},
		})
		for _, participant := range participants[from:to] {
			call.rows = append(call.rows, participant)
		}
		if err := s.do(ctx, call); err != nil || to == len(participants) {
			return err
		}
	}
}
