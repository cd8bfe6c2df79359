package qa

import (
	"context"
	"errors"

	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/redisstore"
)

// maxAttempts is far more than the moderators of a room can beat: in each round one of them wins.
const maxAttempts = 100

var (
	errChanged   = command.Conflict("qa_changed", "Someone else has just changed this question. Look at it again.")
	errWithdrawn = command.Conflict("qa_withdrawn", "The asker has withdrawn this question.")
	errNoMerge   = command.Conflict("qa_cannot_merge", "Merge into a question that is not itself merged, and that is approved or, like all the others, not yet shown.")
)

// revision is a set of changes to one board, which are stored together or not at all.
type revision struct {
	board  *board
	now    int64
	drafts map[string]*content
	// changed lists the questions that the caller named and that are now different.
	changed []string
}

// draft is the question as it is to be stored.
func (r *revision) draft(id string) *content {
	if r.drafts[id] == nil {
		draft := r.board.byID[id].content
		draft.Writes++
		r.drafts[id] = &draft
	}
	return r.drafts[id]
}

// change applies a moderator's step. One that changes nothing succeeds whatever its version, so it can be sent again.
func (r *revision) change(seen Seen, step func(q *question, next *state) error) error {
	q := r.board.byID[seen.ID]
	if q == nil {
		return errNotFound
	}
	next := q.state
	err := step(q, &next)
	switch {
	case err == nil && next.equal(q.state):
		return nil
	case q.Status == withdrawn && (err != nil || next.Blocked == q.Blocked): // Withdrawing is no escape from a block.
		return errWithdrawn
	case seen.Version != 0 && seen.Version != q.Version:
		return errChanged
	case err != nil:
		return err
	}
	if next.Into != "" && next.Into != q.Into {
		if err := r.join(next); err != nil {
			return err
		}
	}
	draft := r.draft(q.id)
	draft.state, draft.Before, draft.Version = next, &q.state, q.Version+1
	if draft.Original == "" && next.Text != q.Text {
		draft.Original = q.Text
	}
	r.changed = append(r.changed, q.id)
	return nil
}

// join checks a merge. Its target is written too, so two merges at once cannot make a circle.
func (r *revision) join(source state) error {
	if r.board.byID[source.Into] == nil {
		return errNotFound
	}
	target := r.draft(source.Into)
	if !target.isPublic() && (target.status() != pending || source.Status == approved || source.Status == answered) {
		return errNoMerge
	}
	return nil
}

func (r *revision) rewrites() ([]redisstore.Rewrite, error) {
	rewrites := make([]redisstore.Rewrite, 0, len(r.drafts))
	for id, draft := range r.drafts {
		q := r.board.byID[id]
		rewrite := redisstore.Rewrite{ID: id, From: q.stored, Into: draft.Into, Asker: q.Asker}
		if draft.isPublic() && draft.ShownAt == 0 {
			draft.ShownAt, rewrite.Earns = r.now, q.Named
		}
		if draft.Blocked && !q.Blocked {
			rewrite.Blocks = 1
		} else if q.Blocked && !draft.Blocked {
			rewrite.Blocks = -1
		}
		text, err := command.Encode(draft)
		if err != nil {
			return nil, err
		}
		rewrite.To = redisstore.StoredQuestion{Status: draft.status(), AskedAt: q.stored.AskedAt, Content: string(text)}
		rewrites = append(rewrites, rewrite)
	}
	return rewrites, nil
}

// revise stores what plan decides on the latest board, and plans again if someone else was quicker.
func (s *Service) revise(ctx context.Context, roomID string, plan func(*revision) error) ([]*question, error) {
	for range maxAttempts {
		b, err := s.boards.Read(ctx, roomID)
		if err != nil {
			return nil, err
		}
		r := &revision{board: b, now: s.rooms.Now(), drafts: map[string]*content{}}
		if err := plan(r); err != nil || len(r.drafts) == 0 {
			return nil, err
		}
		rewrites, err := r.rewrites()
		if err == nil {
			err = s.live.RewriteQuestions(ctx, roomID, rewrites)
		}
		if err == nil {
			return s.revised(ctx, roomID, r)
		} else if !errors.Is(err, redisstore.ErrStale) {
			return nil, room.Explain(err)
		}
	}
	return nil, command.ErrUnavailable
}

// revised gives the changed questions as the revision left them. If one has changed again
// already it keeps its earlier rev and version, so it can neither replace nor undo the newer.
func (s *Service) revised(ctx context.Context, roomID string, r *revision) ([]*question, error) {
	b, err := s.boards.Read(ctx, roomID)
	if err != nil {
		return nil, err
	}
	changed := make([]*question, len(r.changed))
	for i, id := range r.changed {
		if changed[i] = b.byID[id]; changed[i] == nil || changed[i].Version != r.drafts[id].Version {
			left := *r.board.byID[id]
			left.content, changed[i] = *r.drafts[id], &left
		}
	}
	return changed, nil
}
