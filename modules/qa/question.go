package qa

import (
	"cmp"
	"encoding/json/v2"
	"slices"

	"plenum/modules/command"
	"plenum/redisstore"
)

const (
	pending   = "pending"
	approved  = "approved"
	answered  = "answered"
	rejected  = "rejected"
	merged    = "merged"
	withdrawn = "withdrawn"
)

// state is all that moderators can change, and so all that undo restores.
type state struct {
	// Status is never merged, so that parting a question gives it back its own. A new question's is the script's choice.
	Status  string  `json:"status,omitzero"`
	Text    string  `json:"text"`
	Replies []Reply `json:"replies,omitempty"`
	Into    string  `json:"into,omitzero"`
	Blocked bool    `json:"blocked,omitzero"`
}

func (s state) equal(other state) bool {
	return s.Status == other.Status && s.Text == other.Text && s.Into == other.Into && s.Blocked == other.Blocked &&
		slices.Equal(s.Replies, other.Replies)
}

func (s state) status() string {
	if s.Into != "" && s.Status != withdrawn {
		return merged
	}
	return s.Status
}

func (s state) isPublic() bool { return s.Into == "" && (s.Status == approved || s.Status == answered) }

// content is a question as Redis keeps it. Asker leaves the server only if Named.
type content struct {
	state
	Asker    string `json:"asker"`
	Named    bool   `json:"named,omitzero"`
	Original string `json:"original,omitzero"`
	// ShownAt is when the audience first saw it.
	ShownAt int64  `json:"shownAt,omitzero"`
	Version int    `json:"version"`
	Before  *state `json:"before,omitzero"`
	// Writes also rises when another is merged into it, which a withdrawal at the same moment must notice.
	Writes int `json:"writes,omitzero"`
}

// question is one in a node's copy. It is never changed, only replaced.
type question struct {
	content
	id      string
	stored  redisstore.StoredQuestion
	upvotes int
	// rev counts upvotes too, and rewrittenRev does not.
	rev, rewrittenRev int64
}

// parse reuses what it can of old, which may be nil.
func parse(change redisstore.ChangedQuestion, old *question) (*question, error) {
	if old != nil && old.stored == change.StoredQuestion {
		q := *old
		q.upvotes, q.rev = change.Upvotes, change.Rev
		return &q, nil
	}
	q := &question{id: change.ID, stored: change.StoredQuestion, upvotes: change.Upvotes, rev: change.Rev, rewrittenRev: change.Rev}
	err := json.Unmarshal([]byte(change.Content), &q.content)
	if q.Status == "" && change.Status == approved {
		q.ShownAt = change.AskedAt
	}
	q.Status = cmp.Or(q.Status, change.Status)
	return q, err
}

// isShownTo is the one place that decides who may read a question.
func (q *question) isShownTo(caller command.Caller) bool {
	return q.isPublic() || caller.Role.Is(command.Moderators) || q.Asker == caller.ID
}

func (q *question) view(role command.Role, names map[string]string) View {
	view := View{
		ID: q.id, Text: q.Text, Status: q.status(), Upvotes: q.upvotes, AskedAt: q.stored.AskedAt, Rev: q.rev,
		Named: q.Named, Edited: q.Original != "" && q.Original != q.Text, Replies: q.Replies, MergedInto: q.Into,
	}
	if q.Named {
		view.Name = names[q.Asker]
	}
	if !role.Is(command.Moderators) {
		return view
	}
	view.Version, view.Blocked, view.CanUndo = q.Version, q.Blocked, q.Before != nil
	if q.Named {
		view.Participant = q.Asker
	}
	if view.Edited {
		view.Original = q.Original
	}
	return view
}

func views(questions []*question, role command.Role, names map[string]string) []View {
	all := make([]View, len(questions))
	for i, q := range questions {
		all[i] = q.view(role, names)
	}
	return all
}

func byUpvotes(a, b *question) int {
	if a.upvotes != b.upvotes {
		return b.upvotes - a.upvotes
	}
	return byAge(a, b)
}

func byAge(a, b *question) int { return cmp.Compare(a.stored.AskedAt, b.stored.AskedAt) }

func byFreshness(a, b *question) int { return cmp.Or(cmp.Compare(b.ShownAt, a.ShownAt), byAge(b, a)) }

func where(questions []*question, keep func(*question) bool) (kept []*question) {
	for _, q := range questions {
		if keep(q) {
			kept = append(kept, q)
		}
	}
	return kept
}

func first[T any](n int, list []T) []T { return list[:min(n, len(list)):min(n, len(list))] }
