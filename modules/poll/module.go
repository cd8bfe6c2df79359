// Package poll is a choice, a rating, a ranking, a number or a word cloud. activity runs its life cycle.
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
		Name: "poll", View: view, Tally: tally, Choice: ChoiceOf,
	})}
}

// Module lists the life cycle's commands, and those that only polls have.
func (s *Service) Module() command.Module {
	return s.polls.Module(
		command.Queued("poll.vote", "POST /polls/:id/votes", command.Participant, s.vote,
			"Vote. Success means that it is counted and stored; the same vote again changes nothing."),
		command.New("poll.solve", "POST /polls/:id/solve", command.Host, s.solve,
			"Show everyone the right answer."),
		command.New("poll.again", "POST /polls/:id/again", command.Host, s.polls.Repeat,
			"Close a poll and open its second round. The first round's results are hidden until it is revealed."),
		command.New("poll.removeWord", "POST /polls/:id/words/remove", command.Host, s.setRemoved(true),
			"Take a word, in every spelling, off every screen but the host's."),
		command.New("poll.restoreWord", "POST /polls/:id/words/restore", command.Host, s.setRemoved(false),
			"Show a removed word again."),
	)
}
