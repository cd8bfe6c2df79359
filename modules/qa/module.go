// Package qa is the audience's questions.
package qa

import "plenum/modules/command"

// Module lists the commands and events.
func (s *Service) Module() command.Module {
	const participant, moderators, everyone = command.Participant, command.Moderators, command.Everyone
	return command.Module{
		Commands: []command.Command{
			command.Queued("qa.ask", "POST /rooms/:id/qa", participant, s.ask, "Ask a question, anonymously unless you say otherwise."),
			command.New("qa.list", "GET /rooms/:id/qa", everyone, s.list, "List the questions that you may see, 100 a page."),
			command.New("qa.similar", "POST /rooms/:id/qa/similar", everyone, s.similar, "Find up to five approved or answered questions like a text, the closest first."),
			command.New("qa.get", "GET /qa/:id", everyone, s.get, "Read a question."),
			command.Queued("qa.upvote", "PUT /qa/:id/upvote", participant, s.upvote(true), "Upvote a question. Doing it again changes nothing."),
			command.Queued("qa.unvote", "DELETE /qa/:id/upvote", participant, s.upvote(false), "Take your upvote back."),
			command.New("qa.withdraw", "DELETE /qa/:id", participant, s.withdraw, "Withdraw your own question. Its text is erased."),
			command.New("qa.approve", "POST /qa/:id/approve", moderators, s.act("approve"), "Show a question to everyone."),
			command.New("qa.reject", "POST /qa/:id/reject", moderators, s.act("reject"), "Keep a question from the audience."),
			command.New("qa.answer", "POST /qa/:id/answer", moderators, s.act("answer"), "Mark a question as answered."),
			command.New("qa.edit", "PATCH /qa/:id", moderators, s.edit, "Reword a question."),
			command.New("qa.reply", "POST /qa/:id/replies", moderators, s.reply, "Reply in writing. Whoever sees the question sees the reply."),
			command.New("qa.deleteReply", "DELETE /qa/:id/replies/:reply", moderators, s.deleteReply, "Delete a reply."),
			command.New("qa.moderate", "POST /rooms/:id/qa/moderate", moderators, s.moderate, "Do one thing to many questions. Send the versions that it gives to undo it."),
			command.New("qa.spotlight", "PUT /rooms/:id/qa/spotlight", moderators, s.spotlight, "Put one approved or answered question on the projector."),
		},
		Broadcasts: []command.Broadcast{
			command.Event("qa.changed", everyone, command.Paced, s.readChanges, "Questions were asked, upvoted or moderated."),
		},
		Parts:     []command.Projection{command.Part("qa", s.readBoard).WhenUsed()},
		Recorders: []command.Recorder{{Kind: Kind, Read: s.record}},
		EndRun:    s.boards.Forget,
	}
}
