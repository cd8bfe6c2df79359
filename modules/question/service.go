package question

import (
	"context"
	"strconv"

	"plenum/modules/activity"
	"plenum/modules/command"
)

func (s *Service) answer(caller command.Caller, in *answerInput, done func(command.Empty, error)) {
	s.questions.Submit(in.Question, activity.Submission[Spec]{Participant: caller.ID, Answer: in}, done)
}

func (s *Service) loadLatest(ctx context.Context, question *activity.Item[Spec]) (err error) {
	question.Latest, err = s.live.Entries(ctx, question.Ref, max(0, question.Voters-latestOnWall), question.Voters)
	return err
}

func (s *Service) answers(ctx context.Context, caller command.Caller, in *activity.PagedItem) (page command.Page[Answer], err error) {
	const pageSize = 500
	question, err := s.questions.Find(ctx, in.ID, caller.Role)
	if err != nil || !question.ShowsResults(caller.Role) {
		return page, err
	}
	end := min(in.Offset()+pageSize, question.Voters)
	entries, err := s.live.Entries(ctx, question.Ref, in.Offset(), end)
	if err != nil {
		return page, err
	}
	page.Items = visible(question, entries, caller.Role)
	if end < question.Voters {
		page.Next = strconv.Itoa(end)
	}
	if !question.Spec.Named || !caller.Role.Is(command.Host) {
		return page, nil
	}
	authors := make([]string, len(entries))
	for i, entry := range entries {
		authors[i] = entry.Participant
	}
	names, err := s.live.Names(ctx, in.RoomID(), authors)
	for i, name := range names {
		page.Items[i].Name = name
	}
	return page, err
}

func (s *Service) setHidden(hidden bool) func(context.Context, command.Caller, *hideInput) (View, error) {
	return func(ctx context.Context, caller command.Caller, in *hideInput) (View, error) {
		question, err := s.questions.Find(ctx, in.ID, caller.Role)
		if err != nil {
			return View{}, err
		}
		if in.Index >= question.Voters {
			return View{}, command.NotFound("answer")
		}
		return s.questions.Hide(ctx, caller, in.ID, activity.HiddenKey(in.Index), hidden)
	}
}
