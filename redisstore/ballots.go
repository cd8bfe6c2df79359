package redisstore

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/redis/go-redis/v9"

	"plenum/events"
)

// BallotRules say how an item takes submissions.
type BallotRules struct {
	// Listed keeps each choice as a text in order of arrival. Otherwise each
	// line of a choice is counted.
	Listed bool
	// Changeable lets a counted choice be replaced until the close.
	Changeable bool
	// Named keeps who chose what beyond the close.
	Named bool
	// Worded says that the room is shown the sender's own words, so the muted are refused.
	Worded bool
}

// Ballot is one participant's submission.
type Ballot struct {
	Participant string
	// Seq orders the changes of a changeable vote. With 0 it changes nothing.
	Seq int64
	// At is when it was counted. At and Choice are gone once an anonymous item has closed.
	At     int64
	Choice string
}

// Entry is a listed text. Participant is empty in an anonymous item.
type Entry struct {
	Index       int
	Participant string
	Text        string
}

// Why a ballot is refused, beside ErrNoSeat, ErrMissing, ErrNotOpen and ErrClosed.
const (
	ErrAlreadyVoted Refusal = "already_voted"
	ErrStale        Refusal = "stale"
)

// The fields in which a closed item keeps its ballots and entries.
const (
	ballotField = "by:"
	entryField  = "entry:"
)

var submitScript = script("ballot_submit", "ballot_shared", "ballot_count_shared")

// Submit counts a batch in one script. It returns nil or a Refusal for each ballot.
func (s *Store) Submit(ctx context.Context, item events.Ref, rules BallotRules, ballots []Ballot) ([]error, error) {
	refused, err := s.run(ctx, ballotStep(item, rules, ballots))
	return ballotOutcomes(len(ballots), refused), err
}

func ballotStep(item events.Ref, rules BallotRules, ballots []Ballot) step {
	room := item.Room()
	call := step{
		script: submitScript, room: room, keys: append(itemKeys(item), seatsKey(room), restrictionsKey(room)), rows: make([]any, 0, 3*len(ballots)),
		args: named{
			"event": item.Kind + ".tally", "id": item.ID,
			"listed": rules.Listed, "changeable": rules.Changeable, "named": rules.Named, "worded": rules.Worded,
		},
	}
	for i := range ballots {
		ballot := &ballots[i] // Pointers spare a copy of each value on the heap.
		call.rows = append(call.rows, &ballot.Participant, &ballot.Seq, &ballot.Choice)
	}
	return call
}

func ballotOutcomes(ballots int, refused []string) []error {
	outcomes := make([]error, ballots)
	for pair := range slices.Chunk(refused, 2) {
		outcomes[number(pair[0])-1] = Refusal(pair[1])
	}
	return outcomes
}

// Ballots finds what these participants sent to each item, by participant.
func (s *Store) Ballots(ctx context.Context, items []Item, participants []string) ([]map[string]Ballot, error) {
	ballots := make([]map[string]Ballot, len(items))
	if len(participants) == 0 {
		return ballots, nil
	}
	folded := make([]string, len(participants))
	for i, participant := range participants {
		folded[i] = ballotField + participant
	}
	pipe := redisOf(s).Pipeline()
	replies := make([][]*redis.SliceCmd, len(items))
	for i, item := range items {
		if item.Status != ItemClosed { // It may close meanwhile, which in this order hides nothing.
			replies[i] = append(replies[i], pipe.HMGet(ctx, votersKey(item.Ref), participants...))
		}
		replies[i] = append(replies[i], pipe.HMGet(ctx, itemKey(item.Ref), folded...))
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	for i := range items {
		ballots[i] = map[string]Ballot{}
		for _, reply := range replies[i] {
			for at, value := range reply.Val() {
				if stored, ok := value.(string); ok {
					ballots[i][participants[at]] = parseBallot(participants[at], stored)
				}
			}
		}
	}
	return ballots, nil
}

// AllBallots reads an item's ballots in order of participant, which says nothing of when they came.
func (s *Store) AllBallots(ctx context.Context, item events.Ref) ([]Ballot, error) {
	pipe := redisOf(s).TxPipeline()
	working, fields := pipe.HGetAll(ctx, votersKey(item)), pipe.HGetAll(ctx, itemKey(item))
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	ballots := foldedBallots(fields.Val())
	for participant, stored := range working.Val() {
		ballots = append(ballots, parseBallot(participant, stored))
	}
	slices.SortFunc(ballots, func(a, b Ballot) int { return strings.Compare(a.Participant, b.Participant) })
	return ballots, nil
}

func foldedBallots(fields map[string]string) (ballots []Ballot) {
	for field, stored := range fields {
		if participant, ok := strings.CutPrefix(field, ballotField); ok {
			ballots = append(ballots, parseBallot(participant, stored))
		}
	}
	return ballots
}

func parseBallot(participant, stored string) Ballot {
	seq, rest, _ := strings.Cut(stored, "\t")
	at, choice, _ := strings.Cut(rest, "\t")
	return Ballot{Participant: participant, Seq: number(seq), At: number(at), Choice: choice}
}

// Entries reads the listed texts with indexes from from up to, but without, to.
func (s *Store) Entries(ctx context.Context, item events.Ref, from, to int) ([]Entry, error) {
	if from >= to {
		return nil, nil
	}
	fields := make([]string, to-from)
	for i := range fields {
		fields[i] = entryField + strconv.Itoa(from+i)
	}
	pipe := redisOf(s).TxPipeline()
	working, folded := pipe.LRange(ctx, entriesKey(item), int64(from), int64(to-1)), pipe.HMGet(ctx, itemKey(item), fields...)
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	stored := working.Val()
	for _, value := range folded.Val() {
		if text, ok := value.(string); ok {
			stored = append(stored, text)
		}
	}
	entries := make([]Entry, len(stored))
	for i, entry := range stored {
		entries[i].Index = from + i
		entries[i].Participant, entries[i].Text, _ = strings.Cut(entry, "\t")
	}
	return entries, nil
}
