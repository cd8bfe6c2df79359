package quiz

import "plenum/modules/library/quizfile"

// Record is what a run's report keeps of a game. Stored data keeps this form.
type Record struct {
	Title     string   `json:"title"`
	Settings  Settings `json:"settings"`
	StartedAt int64    `json:"startedAt"`
	// FinishedAt is 0 while the game goes on.
	FinishedAt int64 `json:"finishedAt,omitzero"`
	// Rounds are the questions that were scored, in order. Skipped ones are left out.
	Rounds []Round `json:"rounds"`
	// Names maps every player to their name.
	Names map[string]string `json:"names"`
}

// Round is one question as it was played.
type Round struct {
	// Index is the question's place in the game.
	Index int `json:"index"`
	// Question has its options in the order that the players saw.
	Question quizfile.Question `json:"question"`
	// Limit is the time to answer in milliseconds, with extensions.
	Limit int64 `json:"limit"`
	// Joined lists those who became players with this question.
	Joined []string `json:"joined,omitempty"`
	// Answers and PowerUps are by participant.
	Answers  map[string]Answer    `json:"answers"`
	PowerUps map[string][]PowerUp `json:"powerUps,omitempty"`
}

// Response is what a player says. One field is set, by the question's kind.
type Response struct {
	// Choices are indexes of options.
	Choices []int    `json:"choices,omitzero"`
	Text    string   `json:"text,omitzero"`
	Number  *float64 `json:"number,omitzero"`
}

// Answer is a Response with the time that it took.
type Answer struct {
	Response
	// Elapsed is in milliseconds on the server's clock, without pauses.
	Elapsed int64 `json:"elapsed"`
}

// Key says what is right. Its fields are those of a question.
type Key struct {
	Correct   []int    `json:"correct,omitempty"`
	Accepted  []string `json:"accepted,omitempty"`
	Number    *float64 `json:"number,omitzero"`
	Tolerance float64  `json:"tolerance,omitzero"`
}

// Correction changes how one question counts.
type Correction struct {
	// Void leaves scores, lives and streaks as if the question had not been asked.
	Void bool `json:"void,omitzero"`
	// Key replaces the question's whole key.
	Key *Key `json:"key,omitzero"`
}

// Apply gives the question with the corrected key. Its Normalize says whether that key is usable.
func (c Correction) Apply(q quizfile.Question) quizfile.Question {
	if c.Key != nil {
		q.Correct, q.Accepted, q.Number, q.Tolerance = c.Key.Correct, c.Key.Accepted, c.Key.Number, c.Key.Tolerance
	}
	return q
}

// Standing is how one player has done.
type Standing struct {
	Participant string `json:"participant"`
	Name        string `json:"name,omitzero"`
	// Rank counts from 1. Equal scores share one.
	Rank     int `json:"rank"`
	Score    int `json:"score"`
	Answered int `json:"answered"`
	Right    int `json:"right"`
	// RightMillis is the time spent on the right answers, all together.
	RightMillis int64 `json:"rightMillis"`
	// Streak counts right answers in a row.
	Streak int `json:"streak,omitzero"`
	// Lives and OutAt are for survival. OutAt is the number, from 1, of the question that cost the last life.
	Lives int `json:"lives,omitzero"`
	OutAt int `json:"outAt,omitzero"`
	// Earned counts the power-ups that the player's streaks have brought.
	Earned int `json:"earned,omitzero"`
	// Silent counts the latest questions in a row that the player did not answer.
	Silent int `json:"silent,omitzero"`
	// WasRight and Gained are about the latest question.
	WasRight bool `json:"wasRight,omitzero"`
	Gained   int  `json:"gained,omitzero"`
}

// Stats say how a question went.
type Stats struct {
	// Players counts those who were asked.
	Players  int `json:"players"`
	Answered int `json:"answered"`
	Right    int `json:"right"`
	// MeanMillis is the mean time of an answer.
	MeanMillis int64 `json:"meanMillis"`
	// Counts has a number for every option.
	Counts []int `json:"counts,omitzero"`
	// Common holds the ten most frequent typed answers or numbers. In a live game only the host is shown them.
	Common []Common `json:"common,omitempty"`
	// Eliminated counts those who lost their last life.
	Eliminated int `json:"eliminated,omitzero"`
	// Spared says that every survivor missed, so none lost a life.
	Spared bool `json:"spared,omitzero"`
	Void   bool `json:"void,omitzero"`
}

// Common is an answer that was typed, with how often.
type Common struct {
	Text  string `json:"text"`
	Count int    `json:"count"`
	Right bool   `json:"right"`
}

// Results plays a record through the scoring of the live game, with corrections by
// Round.Index. It gives the standings, best first, and the statistics of each round.
func Results(record Record, corrections map[int]Correction) (standings []Standing, stats []Stats) {
	for _, round := range record.Rounds {
		correction := corrections[round.Index]
		round.Question = correction.Apply(round.Question)
		var played Stats
		standings, played = score(record.Settings, standings, round, correction.Void)
		stats = append(stats, played)
	}
	for i := range standings {
		standings[i].Name = record.Names[standings[i].Participant]
	}
	return standings, stats
}
