package qa

// View is a question from the audience.
type View struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	// Status is approved or answered, unless you moderate or asked it.
	Status  string `json:"status" validate:"oneof=pending approved answered rejected merged withdrawn"`
	Upvotes int    `json:"upvotes"`
	// AskedAt is in Unix milliseconds, and unique in the room. It breaks ties, the oldest first.
	AskedAt int64 `json:"askedAt"`
	// Rev is the room's revision at the last change or upvote. Of two copies keep the higher.
	Rev     int64   `json:"rev"`
	Named   bool    `json:"named,omitzero"`
	Name    string  `json:"name,omitzero"`
	Edited  bool    `json:"edited,omitzero"`
	Replies []Reply `json:"replies,omitempty"`
	// MergedInto is the question that stands for this one.
	MergedInto string `json:"mergedInto,omitzero"`

	// Version rises with each change other than an upvote. It and the rest are for moderators only.
	Version int `json:"version,omitzero"`
	// Participant is who asked a named question.
	Participant string `json:"participant,omitzero"`
	// Original is the text before it was edited.
	Original string `json:"original,omitzero"`
	// Blocked says that the asker was blocked for this question.
	Blocked bool `json:"blocked,omitzero"`
	CanUndo bool `json:"canUndo,omitzero"`
}

// Reply is a moderator's written answer.
type Reply struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	At   int64  `json:"at"`
}

// Summary is in every snapshot and event, and replaces the last one.
type Summary struct {
	Rev      int64 `json:"rev"`
	Approved int   `json:"approved"`
	Answered int   `json:"answered"`
	// Pending is counted for moderators only.
	Pending int `json:"pending,omitzero"`
	// Spotlight is the question on the projector.
	Spotlight *View `json:"spotlight,omitzero"`
}

// Board is the first screen of the Q&A. A snapshot has none until someone has asked.
type Board struct {
	Summary
	// Top is the 20 approved questions with the most upvotes.
	Top []View `json:"top"`
	// Fresh is the 10 most recently approved that are not in top, the newest first.
	Fresh []View `json:"fresh"`
	// Queue is the 50 oldest pending questions, for moderators.
	Queue []View `json:"queue,omitempty"`
}

// Changes is what happened to the questions since the last event. It may repeat what you have.
type Changes struct {
	Summary
	// Items are new or changed, or have climbed into the top 20.
	Items []View `json:"items"`
	// Upvotes has the new counts of other questions, by ID.
	Upvotes map[string]int `json:"upvotes"`
	// Removed lists the questions that the audience may no longer see. Moderators get them in items.
	Removed []string `json:"removed"`
	// Partial says that too much changed to send it all. The top 20 and removed are always complete.
	Partial bool `json:"partial,omitzero"`
}

// Own is a participant's share of the Q&A.
type Own struct {
	// Asked is your questions, whatever their status. An event has those that changed.
	Asked []View `json:"asked,omitempty"`
	// Upvoted is all that you have upvoted. An event has it only after a merge, and it then replaces your list.
	Upvoted []string `json:"upvoted,omitempty"`
}

// Asked is a question that has been stored.
type Asked struct {
	ID     string `json:"id"`
	Status string `json:"status" validate:"oneof=pending approved answered rejected merged withdrawn"`
}
