package qa

// Kind names the Q&A's one record of a run, whose ID is the room's.
const Kind = "qa"

// Record is what a run's report keeps of the Q&A. Stored data keeps this form.
type Record struct {
	// Questions are in order of upvotes and then of their random IDs. The withdrawn are left out.
	Questions []RecordedQuestion `json:"questions"`
}

// RecordedQuestion is a question. Participant, Name and AskedAt are there only if it is named.
type RecordedQuestion struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	// Status is pending, approved, answered, rejected or merged.
	Status      string   `json:"status"`
	Upvotes     int      `json:"upvotes"`
	Replies     []string `json:"replies,omitempty"`
	MergedInto  string   `json:"mergedInto,omitzero"`
	Participant string   `json:"participant,omitzero"`
	Name        string   `json:"name,omitzero"`
	AskedAt     int64    `json:"askedAt,omitzero"`
}

// Unanswered reports whether the question was still waiting, with no answer spoken or written.
func (q RecordedQuestion) Unanswered() bool {
	return (q.Status == "approved" || q.Status == "pending") && len(q.Replies) == 0
}
