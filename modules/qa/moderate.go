package qa

import (
	"cmp"
	"context"
	"slices"

	"plenum/modules/command"
)

const maxReplies = 20

var (
	errMerged      = command.Conflict("qa_merged", "This question is merged into another. Part them first.")
	errNoUndo      = command.Conflict("qa_cannot_undo", "This question has no change to undo.")
	errNamed       = command.Conflict("qa_named", "This question has a name on it. Mute or ban its asker instead.")
	errManyReplies = command.Conflict("too_many_replies", "A question can have 20 replies.")

	statusAfter = map[string]string{"approve": approved, "reject": rejected, "answer": answered}
)

func (r *revision) apply(action string, seen Seen, into string) error {
	err := r.change(seen, func(q *question, next *state) error {
		switch action {
		case "merge":
			if into != q.id { // A selection may well include the one that stays.
				next.Into = into
			}
		case "unmerge":
			next.Into = ""
		case "block":
			if q.Named {
				return errNamed
			}
			if next.Blocked = true; q.Status != withdrawn {
				next.Status = rejected
			}
		case "unblock":
			next.Blocked = false
		case "undo":
			if q.Before == nil {
				return errNoUndo
			}
			*next = *q.Before
		default:
			if q.Into != "" {
				return errMerged
			}
			next.Status = statusAfter[action]
		}
		return nil
	})
	if draft := r.drafts[seen.ID]; draft != nil && action == "undo" {
		draft.Before = nil
	}
	return err
}

// moderate gives only the questions that it changed, so that undoing those undoes nobody else's work.
func (s *Service) moderate(ctx context.Context, caller command.Caller, in *moderateInput) (page command.Page[View], err error) {
	changed, err := s.revise(ctx, in.Room, func(r *revision) error {
		for _, seen := range in.Items {
			if err := r.apply(in.Action, seen, in.Into); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return page, err
	}
	return s.page(ctx, in.Room, caller.Role, changed)
}

func (s *Service) reviseOne(ctx context.Context, caller command.Caller, id string, plan func(*revision) error) (View, error) {
	changed, err := s.revise(ctx, command.RoomOf(id), plan)
	if err != nil {
		return View{}, err
	}
	if len(changed) == 0 {
		return s.get(ctx, caller, &command.OnItem{ID: id})
	}
	names, err := s.names(ctx, command.RoomOf(id), changed)
	return changed[0].view(caller.Role, names), err
}

func (s *Service) act(action string) func(context.Context, command.Caller, *actInput) (View, error) {
	return func(ctx context.Context, caller command.Caller, in *actInput) (View, error) {
		return s.reviseOne(ctx, caller, in.ID, func(r *revision) error { return r.apply(action, in.Seen, "") })
	}
}

func (s *Service) changeOne(ctx context.Context, caller command.Caller, seen Seen, step func(*question, *state) error) (View, error) {
	return s.reviseOne(ctx, caller, seen.ID, func(r *revision) error { return r.change(seen, step) })
}

func (s *Service) edit(ctx context.Context, caller command.Caller, in *editInput) (View, error) {
	return s.changeOne(ctx, caller, Seen{in.ID, in.Version}, func(_ *question, next *state) error {
		next.Text = string(in.Text)
		return nil
	})
}

// reply needs no version: two replies at once are both kept.
func (s *Service) reply(ctx context.Context, caller command.Caller, in *replyInput) (View, error) {
	reply := Reply{ID: command.Digest(caller.ID + cmp.Or(in.Key, command.NewID())), Text: string(in.Text), At: s.rooms.Now()}
	return s.changeOne(ctx, caller, Seen{ID: in.ID}, func(q *question, next *state) error {
		if slices.ContainsFunc(q.Replies, func(earlier Reply) bool { return earlier.ID == reply.ID }) {
			return nil
		}
		if len(q.Replies) >= maxReplies {
			return errManyReplies
		}
		next.Replies = append(slices.Clone(q.Replies), reply)
		return nil
	})
}

func (s *Service) deleteReply(ctx context.Context, caller command.Caller, in *deleteReplyInput) (View, error) {
	return s.changeOne(ctx, caller, Seen{ID: in.ID}, func(q *question, next *state) error {
		next.Replies = slices.DeleteFunc(slices.Clone(q.Replies), func(reply Reply) bool { return reply.ID == in.Reply })
		return nil
	})
}

func (s *Service) withdraw(ctx context.Context, caller command.Caller, in *command.OnItem) (command.Empty, error) {
	_, err := s.revise(ctx, in.RoomID(), func(r *revision) error {
		switch q := r.board.byID[in.ID]; {
		case q == nil || !q.isShownTo(caller):
			return errNotFound
		case q.Asker != caller.ID:
			return command.ErrForbidden
		case q.Status != withdrawn:
			r.withdraw(q)
		}
		return nil
	})
	return command.Empty{}, err
}

func (r *revision) withdraw(q *question) {
	draft := r.draft(q.id)
	draft.state = state{Status: withdrawn, Into: q.Into, Blocked: q.Blocked}
	draft.Original, draft.Before, draft.Version = "", nil, q.Version+1
	// Other people's questions that were merged into it do not go with it.
	for _, child := range where(r.board.ranked, func(other *question) bool { return other.Into == q.id }) {
		draft := r.draft(child.id)
		draft.Into, draft.Before, draft.Version = q.Into, nil, child.Version+1
	}
}
