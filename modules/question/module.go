// Package question is an open question, answered once in free text. activity runs its life cycle.
package question

import (
	"plenum/modules/activity"
	"plenum/modules/command"
	"plenum/redisstore"
)

// Service is the question module.
type Service struct {
	live      *redisstore.Store
	questions *activity.Kind[Spec, View, Tally, Choice]
}

// New makes the module.
func New(live *redisstore.Store, agenda *activity.Agenda) *Service {
	s := &Service{live: live}
	s.questions = activity.NewKind(agenda, activity.Rules[Spec, View, Tally, Choice]{
		Name: "question", Load: s.loadLatest, View: view, Tally: tally,
		Choice: func(_ Spec, text string) Choice { return Choice{text} },
	})
	return s
}

// Module lists the life cycle's commands, and those for answers.
func (s *Service) Module() command.Module {
	return s.questions.Module(
		command.Queued("question.answer", "POST /questions/:id/answers", command.Participant, s.answer,
			"Answer, once. The same answer again changes nothing."),
		command.New("question.answers", "GET /questions/:id/answers", command.Everyone, s.answers,
			"List the answers in order of arrival. While they are hidden from you the list is empty."),
		command.New("question.hide", "PUT /questions/:id/answers/:index/hidden", command.Host, s.setHidden(true),
			"Take an answer off every screen but the host's."),
		command.New("question.unhide", "DELETE /questions/:id/answers/:index/hidden", command.Host, s.setHidden(false),
			"Show a hidden answer again."),
	)
}
