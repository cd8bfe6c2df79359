// Package chat is a room's chat.
package chat

import "plenum/modules/command"

// Module lists the commands and events.
func (s *Service) Module() command.Module {
	return command.Module{
		Commands: []command.Command{
			command.Queued("chat.send", "POST /rooms/:id/chat", command.Participant, s.send, "Send a message."),
			command.New("chat.announce", "POST /rooms/:id/chat/announcements", command.Moderators, s.announce, "Write as the room's staff, even while intake is paused."),
			command.New("chat.list", "GET /rooms/:id/chat", command.Everyone, s.list, "Read from the last 1,000 messages."),
			command.New("chat.delete", "DELETE /chat/:id", command.Moderators, s.delete, "Delete a message from every screen."),
		},
		Broadcasts: []command.Broadcast{
			command.Event("chat.changed", command.Everyone, command.Paced, s.read, `Messages were sent or deleted. The eliminated get their own in "you".`),
		},
		Parts:  []command.Projection{command.Part("chat", s.readLatest).WhenUsed()},
		EndRun: s.logs.Forget,
	}
}
