package redisstore

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"plenum/events"
)

// ErrBlocked refuses an anonymous question from someone who was blocked for another.
const ErrBlocked Refusal = "blocked"

var (
	askScript       = script("qa_ask", "voice_shared", "points_shared", "qa_shared")
	upvoteScript    = script("qa_upvote", "voice_shared", "qa_shared")
	rewriteScript   = script("qa_rewrite", "voice_shared", "points_shared", "qa_shared")
	spotlightScript = script("qa_spotlight")
	readQAScript    = script("qa_read", "voice_shared")
)

// Ask is a new question. Receipt is the same each time that it is sent.
type Ask struct {
	Participant, Receipt, ID string
	Named                    bool
	Content                  []byte
}

// Upvote gives a participant's upvote or takes it back.
type Upvote struct {
	Participant, Question string
	Up                    bool
}

// StoredQuestion is a question from the audience. Scripts do not look into Content.
type StoredQuestion struct {
	Status  string
	AskedAt int64
	Content string
}

func (q StoredQuestion) text() string { return fmt.Sprintf("%s %d %s", q.Status, q.AskedAt, q.Content) }

// ChangedQuestion is a question as of its last change or upvote.
type ChangedQuestion struct {
	StoredQuestion
	ID      string
	Rev     int64
	Upvotes int
}

// QAChanges is what a node lacks of a room's Q&A.
type QAChanges struct {
	events.Cursor
	// Whole says that Questions has them all.
	Whole     bool
	Spotlight string
	Questions []ChangedQuestion
	// Renamed has the revision at which a moderator renamed each participant.
	Renamed map[string]int64
}

// Rewrite replaces a question.
type Rewrite struct {
	ID       string
	From, To StoredQuestion
	// Into is the question that it is merged into, if any.
	Into  string
	Asker string
	// Blocks is 1 if the asker is now blocked for this question, and -1 if no longer.
	Blocks int
	// Earns gives the asker the points for a question.
	Earns bool
}

func qaUnsaved(room string) string { return unsavedEntry(events.Ref{Kind: KindQA, ID: room}) }

// Ask stores a batch of questions, up to limit in the room. The detail of each is "<id> <status>".
func (s *Store) Ask(ctx context.Context, room string, asks []Ask, limit int) ([]Verdict, error) {
	call := questionReward.with(step{
		script: askScript, room: room,
		keys: questionIntake.keys(room, qaKey(room), qaChangesKey(room), qaReceiptsKey(room), qaBlockedKey(room)),
		args: named{"intake": questionIntake, "unsaved": qaUnsaved(room), "limit": limit},
	})
	for _, ask := range asks {
		call.rows = append(call.rows, ask.Participant, ask.Receipt, ask.ID, ask.Named, ask.Content)
	}
	return s.runRows(ctx, call)
}

// Upvote applies a batch in order. A question that the audience cannot see is ErrMissing.
func (s *Store) Upvote(ctx context.Context, room string, upvotes []Upvote) ([]Verdict, error) {
	call := step{
		script: upvoteScript, room: room, args: named{"unsaved": qaUnsaved(room)},
		keys: []string{seatsKey(room), qaKey(room), qaChangesKey(room), qaUpvotesKey(room), qaVotesKey(room), qaMergesKey(room)},
	}
	for _, upvote := range upvotes {
		call.rows = append(call.rows, upvote.Participant, upvote.Question, upvote.Up)
	}
	return s.runRows(ctx, call)
}

// RewriteQuestions applies all or none, and counts the voters of what was merged or parted.
// It refuses with ErrStale if any question is no longer its From.
func (s *Store) RewriteQuestions(ctx context.Context, room string, rewrites []Rewrite) error {
	call := questionReward.with(step{
		script: rewriteScript, room: room, args: named{"unsaved": qaUnsaved(room)},
		keys: []string{qaKey(room), qaChangesKey(room), qaUpvotesKey(room), qaVotesKey(room), qaMergesKey(room), qaBlockedKey(room)},
	})
	for _, r := range rewrites {
		call.rows = append(call.rows, r.ID, r.From.text(), r.To.text(), r.Into, r.Asker, r.Blocks, r.Earns)
	}
	return s.do(ctx, call)
}

// Spotlight chooses the question on the projector. It refuses with ErrNotLive.
func (s *Store) Spotlight(ctx context.Context, room, question string) error {
	return s.do(ctx, step{script: spotlightScript, room: room, args: named{"question": question}})
}

// QACursor reads how far a room's Q&A has come. Its Rev is 0 until someone asks.
func (s *Store) QACursor(ctx context.Context, room string) (events.Cursor, error) {
	return s.streamCursor(ctx, room, "qaRev")
}

// QASince reads what changed after a cursor, or everything if the cursor is of no use.
func (s *Store) QASince(ctx context.Context, room string, since events.Cursor) (QAChanges, error) {
	reply, err := s.run(ctx, step{
		script: readQAScript, room: room, keys: []string{qaKey(room), qaChangesKey(room), qaUpvotesKey(room), qaRenamedKey(room)},
		args: named{"loaded": strconv.FormatInt(since.Loaded, 10), "since": strconv.FormatInt(since.Rev, 10)},
	})
	if err != nil {
		return QAChanges{}, err
	}
	changes := QAChanges{Loaded: number(reply[0]), Rev: number(reply[1]), Whole: reply[2] == "0", Spotlight: reply[3]}
	changes.Renamed = map[string]int64{}
	for pair := range slices.Chunk(strings.Fields(reply[4]), 2) {
		changes.Renamed[pair[0]] = number(pair[1])
	}
	for row := range slices.Chunk(reply[5:], 4) {
		stored := strings.SplitN(row[2], " ", 3)
		changes.Questions = append(changes.Questions, ChangedQuestion{
			Status: stored[0], AskedAt: number(stored[1]), Content: stored[2],
			ID: row[0], Rev: number(row[1]), Upvotes: int(number(row[3])),
		})
	}
	return changes, nil
}

// Upvoted gives the questions that each of the participants upvoted, as they were before any merge.
func (s *Store) Upvoted(ctx context.Context, room string, participants []string) (map[string][]string, error) {
	votes, found, err := s.fields(ctx, qaVotesKey(room), participants)
	upvoted := map[string][]string{}
	for i, list := range votes {
		if found[i] {
			upvoted[participants[i]] = strings.Fields(list)
		}
	}
	return upvoted, err
}
