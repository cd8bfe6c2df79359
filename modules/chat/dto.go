package chat

import "plenum/modules/command"

type sendInput struct {
	command.InRoom
	Text command.Text `json:"text" validate:"required,max=500,prose"`
	// Key makes the request safe to send again: the same key gives the same message.
	Key string `json:"key,omitzero" validate:"max=100,line"`
}

type listInput struct {
	command.InRoom
	// Before is a message's seq, and gives the 100 before it. Without it or since you get the last 100.
	Before string `json:"before,omitzero" query:"before" validate:"omitempty,number,max=15"`
	// Since is the rev of a batch that you have, and gives all that was sent or deleted after it.
	Since string `json:"since,omitzero" query:"since" validate:"omitempty,number,max=15"`
}

// Sent is a message that has been stored.
type Sent struct {
	ID string `json:"id"`
}

// Message is a chat message.
type Message struct {
	ID string `json:"id"`
	// Seq orders a run's messages. You may not see every number.
	Seq  int64  `json:"seq"`
	At   int64  `json:"at"`
	Text string `json:"text"`
	// Participant is absent if a host or moderator wrote it.
	Participant string `json:"participant,omitzero"`
	Name        string `json:"name,omitzero"`
	// Eliminated says that it reaches only the host and those who are out of the survival game.
	Eliminated bool `json:"eliminated,omitzero"`
}

// Batch is part of the chat. It may repeat what you have. A snapshot has the last 30 messages, if there are any.
type Batch struct {
	Rev int64 `json:"rev"`
	// Messages has the oldest first.
	Messages []Message `json:"messages"`
	// Deleted has the IDs of messages to take off the screen.
	Deleted []string `json:"deleted"`
	// More says that earlier messages were left out, which chat.list gives.
	More bool `json:"more,omitzero"`
}
