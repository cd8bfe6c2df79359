package poll

import (
	"context"

	"plenum/modules/activity"
	"plenum/modules/command"
)

var errNoRightAnswer = command.Conflict("no_right_answer", "This poll has no right answer.")

func (s *Service) vote(caller command.Caller, in *voteInput, done func(command.Empty, error)) {
	s.polls.Submit(in.Poll, activity.Submission[Spec]{Participant: caller.ID, Seq: in.Seq, Answer: in}, done)
}

func (s *Service) solve(ctx context.Context, caller command.Caller, in *command.OnItem) (View, error) {
	poll, err := s.polls.Find(ctx, in.ID, caller.Role)
	if err != nil {
		return View{}, err
	}
	if len(poll.Spec.Correct) == 0 {
		return View{}, errNoRightAnswer
	}
	return s.polls.Solve(ctx, caller, in.ID)
}

func (s *Service) setRemoved(removed bool) func(context.Context, command.Caller, *wordInput) (View, error) {
	return func(ctx context.Context, caller command.Caller, in *wordInput) (View, error) {
		poll, err := s.polls.Find(ctx, in.ID, caller.Role)
		if err != nil {
			return View{}, err
		}
		word := foldWord(string(in.Word))
		if poll.Spec.Kind != KindWords || !poll.Hidden[word] && !hasWord(poll.Counts, word) {
			return View{}, command.NotFound("word")
		}
		return s.polls.Hide(ctx, caller, in.ID, word, removed)
	}
}

func hasWord(counts map[string]int, word string) bool {
	for line := range counts {
		if folded, _ := parseWord(line); folded == word {
			return true
		}
	}
	return false
}
