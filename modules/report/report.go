package report

import (
	"encoding/json/jsontext"

	"plenum/modules/library/quizfile"
	"plenum/modules/poll"
	"plenum/modules/qa"
	"plenum/modules/quiz"
)

// The kinds of item.
const (
	kindPoll     = "poll"
	kindQuestion = "question"
	kindQuiz     = "quiz"
)

// Run is a run in figures. Times are Unix milliseconds.
type Run struct {
	ID        string `json:"id"`
	StartedAt int64  `json:"startedAt"`
	// EndedAt is absent while the run goes on.
	EndedAt int64 `json:"endedAt,omitzero"`
	// Joined counts everyone who took a seat.
	Joined int `json:"joined"`
	// Active counts those who answered something, or asked under their name.
	Active int `json:"active"`
	// Asked counts the polls, questions and quizzes.
	Asked int `json:"asked"`
	// Questions counts those from the audience.
	Questions int `json:"questions"`
}

// Report is all that happened in a run.
type Report struct {
	Run
	Title string `json:"title"`
	// Items are in the order in which they were asked.
	Items []Item `json:"items"`
	// QA has the audience's questions: the unanswered first, then by upvotes.
	QA         []AudienceQuestion `json:"qa"`
	Unanswered int                `json:"unanswered"`
	// People are in order of name. A shared report has none.
	People []Person `json:"people"`

	// A built report is shared by requests, and never changed.
	personAt map[string]int
}

// Item is a poll, a question or a quiz.
type Item struct {
	ID       string `json:"id"`
	Kind     string `json:"kind" validate:"oneof=poll question quiz"`
	Title    string `json:"title"`
	OpenedAt int64  `json:"openedAt"`
	Open     bool   `json:"open"`
	// Named says that the report tells who sent what.
	Named bool `json:"named"`
	// Answered counts people.
	Answered int `json:"answered"`
	// Withheld says that a shared report leaves the results out.
	Withheld bool       `json:"withheld,omitzero"`
	Poll     *poll.View `json:"poll,omitzero"`
	// Values are all the words or numbers that a poll was given. Only exports have them.
	Values []poll.Word `json:"values,omitempty"`
	// Answers are a question's. Unless it is named they are in alphabetical order, which says nothing of who came when.
	Answers []Answer `json:"answers,omitempty"`
	Quiz    *Quiz    `json:"quiz,omitzero"`

	// again is the spec that asks it anew.
	again jsontext.Value
	// public and revealed are what a link shows, without and with withheld results.
	public, revealed *Item
}

// Answer is a text that was sent to a question.
type Answer struct {
	Text string `json:"text"`
	Name string `json:"name,omitzero"`
	// Hidden says that the host took it off the screens.
	Hidden bool `json:"hidden,omitzero"`
}

// Quiz is a game, scored with its corrections.
type Quiz struct {
	Settings quiz.Settings `json:"settings"`
	Rounds   []Round       `json:"rounds"`
	// Hardest are the places in rounds of up to five questions that the fewest got right.
	Hardest   []int      `json:"hardest"`
	Standings []Standing `json:"standings"`
}

// Round is how one question of a quiz went.
type Round struct {
	// Index is the question's place in the game.
	Index int `json:"index"`
	// Question has the corrected key.
	Question quizfile.Question `json:"question"`
	// Corrected says that the key is not the one that was played.
	Corrected bool `json:"corrected,omitzero"`
	quiz.Stats
}

// Standing is a player's result.
type Standing struct {
	Participant string `json:"participant,omitzero"`
	Name        string `json:"name,omitzero"`
	Rank        int    `json:"rank"`
	Score       int    `json:"score"`
	Answered    int    `json:"answered"`
	Right       int    `json:"right"`
	// MeanMillis is the mean time of their right answers.
	MeanMillis int64 `json:"meanMillis"`
	// OutAt is the number, from 1, of the question that put them out of a survival game.
	OutAt int `json:"outAt,omitzero"`
}

// AudienceQuestion is a question from the Q&A.
type AudienceQuestion struct {
	qa.RecordedQuestion
	Unanswered bool `json:"unanswered"`
}

// Person is someone who joined.
type Person struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Points int    `json:"points,omitzero"`
	// Answered counts the items that they took part in.
	Answered int `json:"answered"`
	// Asked counts the questions that they asked under their name.
	Asked int `json:"asked"`
	// Responses are in the order of the items.
	Responses []Response `json:"responses"`
}

// Response says that someone answered. For an anonymous item it says no more.
type Response struct {
	// Item and Round are places in the report's items and in a quiz's rounds.
	Item  int32  `json:"item"`
	Round int32  `json:"round,omitzero"`
	Text  string `json:"text,omitzero"`
	// Right and Millis are for a quiz.
	Millis int32 `json:"millis,omitzero"`
	Right  bool  `json:"right,omitzero"`
}
