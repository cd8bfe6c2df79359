// Package reaction is reactions and raised hands.
package reaction

import "plenum/modules/command"

// Module lists the commands and events.
func (s *Service) Module() command.Module {
	const participant, moderators = command.Participant, command.Moderators
	return command.Module{
		Commands: []command.Command{
			command.Queued("reaction.send", "POST /rooms/:id/reactions", participant, s.react, "React. Nobody is told who did."),
			command.Queued("hand.raise", "PUT /rooms/:id/hand", participant, s.move(true), "Raise your hand. Doing it again keeps your place."),
			command.Queued("hand.lower", "DELETE /rooms/:id/hand", participant, s.move(false), "Lower your hand."),
			command.New("hand.dismiss", "DELETE /rooms/:id/hands/:participant", moderators, s.dismiss, "Lower someone's hand."),
			command.New("hand.clear", "DELETE /rooms/:id/hands", moderators, s.clear, "Lower every hand."),
		},
		Broadcasts: []command.Broadcast{
			command.Event("reaction.counted", command.Staff, command.Paced, s.readTotals, "More people reacted."),
			command.Event("hand.changed", command.Everyone, command.Paced, s.readHands, "Hands went up or down. Of the participants only their owners are told."),
		},
		Parts: []command.Projection{command.Part("reactions", s.readTotals), command.Part("hands", s.readHands)},
	}
}
