package qa

import (
	"cmp"
	"context"
	"slices"

	"plenum/redisstore"
)

// Kind names the Q&A's one record of a run, whose ID is the room's.
const Kind = redisstore.KindQA

// Record is what a run's report keeps of the Q&A. Stored data keeps this form.
type Record struct {
	// Questions are in order of upvotes and then of their random IDs. The withdrawn are left out.
	Questions []RecordedQuestion `json:"questions"`
}

// RecordedQuestion is a question. Participant, Name and AskedAt are there only if it is named.
type RecordedQuestion struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	// Status is pending, approved, answered, rejected or merged.
	Status      string   `json:"status"`
	Upvotes     int      `json:"upvotes"`
	Replies     []string `json:"replies,omitempty"`
	MergedInto  string   `json:"mergedInto,omitzero"`
	Participant string   `json:"participant,omitzero"`
	Name        string   `json:"name,omitzero"`
	AskedAt     int64    `json:"askedAt,omitzero"`
}

// Unanswered reports whether the question was still waiting, with no answer spoken or written.
func (q RecordedQuestion) Unanswered() bool {
	return (q.Status == approved || q.Status == pending) && len(q.Replies) == 0
}

func (s *Service) record(ctx context.Context, room string) (any, error) {
	b, err := s.boards.Read(ctx, room)
	if err != nil || len(b.ranked) == 0 {
		return nil, err
	}
	kept := where(b.ranked, func(q *question) bool { return q.Status != withdrawn })
	slices.SortFunc(kept, func(a, b *question) int { return cmp.Or(b.upvotes-a.upvotes, cmp.Compare(a.id, b.id)) })
	names, err := s.names(ctx, room, kept)
	var record Record
	for _, q := range kept {
		recorded := RecordedQuestion{ID: q.id, Text: q.Text, Status: q.status(), Upvotes: q.upvotes, MergedInto: q.Into}
		for _, reply := range q.Replies {
			recorded.Replies = append(recorded.Replies, reply.Text)
		}
		if q.Named {
			recorded.Participant, recorded.Name, recorded.AskedAt = q.Asker, names[q.Asker], q.stored.AskedAt
		}
		record.Questions = append(record.Questions, recorded)
	}
	return record, err
}
