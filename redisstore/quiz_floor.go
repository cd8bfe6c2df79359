package redisstore

import (
	"context"
	"strconv"
	"strings"

	"github.com/redis/go-redis/v9"
)

// ArenaCapacity is the number of slots on a floor.
const ArenaCapacity = 1000

// trailBatches is how many of the latest batches of moves are always kept, to be read in place of the whole floor.
const trailBatches = 32

// Spot is where a player stands in the arena.
type Spot struct {
	Participant string
	Slot, X, Y  int
	Seq         int64
	// Entered and Moved are the revisions of the first move and the last.
	Entered, Moved int64
}

// Move asks for a spot.
type Move struct {
	Spot
	// Choice is the answer that the spot stands for, if any.
	Choice string
	// IsAnswer refuses the move unless it counts as an answer.
	IsAnswer bool
	// Refusal is set, or else Slot, by Move.
	Refusal Refusal
}

var moveScript = script("quiz_move", "ballot_shared", "quiz_shared")

// Move makes a batch of moves, in the lobby or during a question that is zoned.
// Beside a ballot's refusals there are ErrFull, ErrQuizPaused and ErrExcluded.
func (s *Store) Move(ctx context.Context, id string, index int, zoned bool, moves []Move) error {
	asked := askedRef(id, index)
	room := asked.Room()
	call := step{
		script: moveScript, room: room, rows: make([]any, 0, 5*len(moves)),
		keys: []string{quizKey(id), floorKey(id), seatsKey(room), eliminatedKey(room), itemKey(asked), votersKey(asked), trailKey(id)},
		args: named{"id": id, "index": index, "zoned": zoned, "capacity": ArenaCapacity, "trail": trailBatches},
	}
	for _, move := range moves {
		call.rows = append(call.rows, move.Participant, move.Seq, strconv.Itoa(move.X)+" "+strconv.Itoa(move.Y), move.Choice, move.IsAnswer)
	}
	reply, err := s.run(ctx, call)
	for i, outcome := range reply {
		if slot, notSlot := strconv.Atoi(outcome); notSlot == nil {
			moves[i].Slot = slot
		} else {
			moves[i].Refusal = Refusal(outcome)
		}
	}
	return err
}

// Floor reads a game together with the spots that changed after a revision. It returns ErrMissing.
func (s *Store) Floor(ctx context.Context, id string, since int64) (Game, []Spot, error) {
	if since == 0 {
		return s.wholeFloor(ctx, id, since)
	}
	pipe := redisOf(s).TxPipeline()
	fields := pipe.HMGet(ctx, quizKey(id), gameFields...)
	trail := pipe.ZRangeByScore(ctx, trailKey(id), &redis.ZRangeBy{Min: "(" + strconv.FormatInt(since, 10), Max: "+inf"})
	if _, err := pipe.Exec(ctx); err != nil {
		return Game{}, nil, err
	}
	game, err := scanGame(id, fields)
	if game.FloorReset > since || len(trail.Val()) >= trailBatches {
		return s.wholeFloor(ctx, id, since)
	}
	latest := map[string]string{}
	for _, batch := range trail.Val() {
		for line := range strings.SplitSeq(batch, "\n") {
			participant, spot, _ := strings.Cut(line, " ")
			latest[participant] = spot
		}
	}
	return game, spotsAfter(since, latest), err
}

func (s *Store) wholeFloor(ctx context.Context, id string, since int64) (Game, []Spot, error) {
	pipe := redisOf(s).TxPipeline()
	fields, floor := pipe.HMGet(ctx, quizKey(id), gameFields...), pipe.HGetAll(ctx, floorKey(id))
	if _, err := pipe.Exec(ctx); err != nil {
		return Game{}, nil, err
	}
	game, err := scanGame(id, fields)
	return game, spotsAfter(since, floor.Val()), err
}

func spotsAfter(since int64, floor map[string]string) (spots []Spot) {
	for participant, stored := range floor {
		var n [6]int64
		for i := range n {
			var field string
			field, stored, _ = strings.Cut(stored, " ")
			n[i] = number(field)
		}
		if n[3] > since {
			spots = append(spots, Spot{Participant: participant, Slot: int(n[0]), Seq: n[1], Entered: n[2], Moved: n[3], X: int(n[4]), Y: int(n[5])})
		}
	}
	return spots
}
