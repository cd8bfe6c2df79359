package redisstore

import (
	"context"
	"slices"
	"strings"
)

// Asked is a game's question once it has closed.
type Asked struct {
	OpenedAt int64 `redis:"openedAt"`
	// Limit is the time that there was to answer, in milliseconds.
	Limit int64 `redis:"limit"`
	// Scored says that the question has its Outcome, of which Joined and PowerUps are kept.
	Scored   bool   `redis:"scored"`
	Joined   string `redis:"joined"`
	PowerUps string `redis:"powerUps"`
	Pauses   string `redis:"pauses"`
	// Ballots have as At the time that each took, without pauses.
	Ballots []Ballot `redis:"-"`
}

// Spending is a power-up on a question. Earned is how many of its kind the player has ever earned.
type Spending struct {
	Participant string
	Kind        string
	Index       int
	Earned      int
}

var (
	answerScript = script("quiz_answer", "ballot_shared", "ballot_count_shared", "quiz_shared")
	spendScript  = script("quiz_spend", "quiz_shared")
)

// Answer is Submit for a game's question, with the further refusals ErrQuizPaused and ErrExcluded.
// If nobody is awaited any more, the question's timer runs out at once.
func (s *Store) Answer(ctx context.Context, id string, index int, ballots []Ballot) ([]error, error) {
	call := ballotStep(askedRef(id, index), BallotRules{Named: true}, ballots)
	call.script, call.args["id"], call.args["index"] = answerScript, id, index
	call.keys = append(call.keys, quizKey(id), quizTimerKey(id), eliminatedKey(call.room), silentKey(id), onlineKey(call.room))
	reply, err := s.run(ctx, call)
	if err != nil {
		return nil, err
	}
	last := len(reply) - 1
	if reply[last] != "0" {
		s.publishExpiry(quizTimerKey(id))
		err = s.markBusy(ctx, call.room)
	}
	return ballotOutcomes(len(ballots), reply[:last]), err
}

// Answered counts the answers to a question.
func (s *Store) Answered(ctx context.Context, id string, index int) (int, error) {
	count, err := redisOf(s).HGet(ctx, itemKey(askedRef(id, index)), "voters").Result()
	return int(number(count)), orRefusal(err, nil)
}

// Answers finds what these participants sent to the game's present question.
func (s *Store) Answers(ctx context.Context, game Game, participants []string) (map[string]Ballot, error) {
	item := Item{Ref: askedRef(game.ID, game.Index), Status: ItemClosed}
	if game.Phase == PhaseQuestion {
		item.Status = ItemOpen
	}
	ballots, err := s.Ballots(ctx, []Item{item}, participants)
	if err != nil {
		return nil, err
	}
	return ballots[0], nil
}

// Asked reads a question that has closed.
func (s *Store) Asked(ctx context.Context, id string, index int) (asked Asked, err error) {
	fields := redisOf(s).HGetAll(ctx, itemKey(askedRef(id, index)))
	if err := fields.Scan(&asked); err != nil {
		return asked, err
	}
	pauses := strings.Fields(asked.Pauses)
	asked.Ballots = foldedBallots(fields.Val())
	for i := range asked.Ballots {
		at := asked.Ballots[i].At
		asked.Ballots[i].At -= asked.OpenedAt
		for pause := range slices.Chunk(pauses, 2) {
			if began, ended := number(pause[0]), number(pause[1]); ended <= at {
				asked.Ballots[i].At -= ended - began
			}
		}
	}
	return asked, nil
}

// Standings reads what the latest Outcome stored, with the leaderboard's scores.
func (s *Store) Standings(ctx context.Context, id string) (version, standings string, scores map[string]int, err error) {
	pipe := redisOf(s).TxPipeline()
	fields, board := pipe.HMGet(ctx, quizKey(id), "version", "standings"), pipe.ZRangeWithScores(ctx, leaderboardKey(id), 0, -1)
	if _, err := pipe.Exec(ctx); err != nil {
		return "", "", nil, err
	}
	scores = make(map[string]int, len(board.Val()))
	for _, entry := range board.Val() {
		scores[entry.Member.(string)] = int(entry.Score)
	}
	values, _ := texts(fields.Val())
	return values[0], values[1], scores, nil
}

// Spend spends power-ups on one question, each once. It returns nil, ErrNoneLeft or a ballot's Refusal for each.
func (s *Store) Spend(ctx context.Context, id string, index int, spendings []Spending) ([]error, error) {
	room := QuizRef(id).Room()
	call := step{script: spendScript, room: room, keys: []string{quizKey(id), powerUpsKey(id), seatsKey(room)}, args: named{"index": index}}
	for _, spending := range spendings {
		call.rows = append(call.rows, spending.Participant, spending.Kind, spending.Earned)
	}
	reply, err := s.run(ctx, call)
	outcomes := make([]error, len(reply))
	for i, outcome := range reply {
		if outcome != "ok" {
			outcomes[i] = Refusal(outcome)
		}
	}
	return outcomes, err
}

// Spent finds the power-ups that these participants have spent in a game.
func (s *Store) Spent(ctx context.Context, id string, participants []string) (map[string][]Spending, error) {
	lists, _, err := s.fields(ctx, powerUpsKey(id), participants)
	spent := map[string][]Spending{}
	for i, list := range lists {
		for entry := range strings.FieldsSeq(list) {
			kind, index, _ := strings.Cut(entry, ":")
			spent[participants[i]] = append(spent[participants[i]], Spending{Kind: kind, Index: int(number(index))})
		}
	}
	return spent, err
}

// SeatHolders lists the participants who have a seat.
func (s *Store) SeatHolders(ctx context.Context, room string) ([]string, error) {
	return redisOf(s).HKeys(ctx, seatsKey(room)).Result()
}

// Eliminated reads who is out of the survival game that is going on.
func (s *Store) Eliminated(ctx context.Context, room string) (map[string]struct{}, error) {
	return redisOf(s).SMembersMap(ctx, eliminatedKey(room)).Result()
}

// AreEliminated is Eliminated for at least one participant, in order.
func (s *Store) AreEliminated(ctx context.Context, room string, participants []string) ([]bool, error) {
	return redisOf(s).SMIsMember(ctx, eliminatedKey(room), participants).Result()
}
