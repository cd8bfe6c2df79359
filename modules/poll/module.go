// Package poll is a choice among options. activity runs its life cycle.
package poll

import (
	"plenum/modules/activity"
	"plenum/modules/command"
)

// Service is the poll module.
type Service struct {
	polls *activity.Kind[Spec, View, Tally, Choice]
}

// New makes the module.
func New(agenda *activity.Agenda) *Service {
	return &Service{activity.NewKind(agenda, activity.Rules[Spec, View, Tally, Choice]{
		Name: "poll", View: view, Tally: tally, Choice: decodeChoice,
	})}
}

// Module lists the life cycle's commands, and the vote.
func (s *Service) Module() command.Module {
	return s.polls.Module(
		command.Queued("poll.vote", "POST /polls/:id/votes", command.Participant, s.vote,
			"Vote. Success means that it is counted and stored; the same vote again changes nothing."),
	)
}

func (s *Service) vote(caller command.Caller, in *voteInput, done func(command.Empty, error)) {
	s.polls.Submit(in.Poll, activity.Submission[Spec]{Participant: caller.ID, Seq: in.Seq, Answer: in}, done)
}
