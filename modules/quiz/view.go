package quiz

import "plenum/modules/library/quizfile"

// View is a game. Times are Unix milliseconds on the server's clock.
type View struct {
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Settings Settings `json:"settings"`
	Phase    string   `json:"phase" validate:"oneof=lobby lead question result finished"`
	// Step rises whenever the game moves on.
	Step int `json:"step"`
	// Question is the index of the present question, and 0 in the lobby. Questions is how many there are.
	Question  int `json:"question"`
	Questions int `json:"questions"`
	// Since is when the phase began.
	Since int64 `json:"since"`
	// Deadline is when the phase ends. It is absent while the game waits for the host.
	Deadline int64 `json:"deadline,omitzero"`
	// Duration is the phase's whole length in milliseconds, with extensions.
	Duration int64 `json:"duration,omitzero"`
	Paused   bool  `json:"paused"`
	// Remaining is the milliseconds that are left of a paused phase.
	Remaining int64 `json:"remaining,omitzero"`
	// Prompt is there in the lead-in, the question and the result.
	Prompt *Prompt `json:"prompt,omitzero"`
	// Result is there in the result phase only, whatever your role.
	Result *Result `json:"result,omitzero"`
	// Players counts those in the standings or, before the first result, those with a seat. Alive are not eliminated.
	Players int `json:"players"`
	Alive   int `json:"alive"`
	// Answered counts the answers to the present question.
	Answered int `json:"answered"`
	// Leaderboard is the top ten, or for the host the top hundred. It is empty before the first result.
	Leaderboard []Place `json:"leaderboard"`
	// Runner is the participant who may run the game beside the host.
	Runner     string `json:"runner,omitzero"`
	RunnerName string `json:"runnerName,omitzero"`
	AutoPass   bool   `json:"autoPass"`
}

// Prompt is a question without its key.
type Prompt struct {
	Kind  quizfile.Kind `json:"kind" validate:"oneof=single multiple true_false typed number"`
	Title string        `json:"title"`
	// Options are absent in the lead-in.
	Options []string `json:"options,omitempty"`
	// Zones are the options' parts of the arena's floor. Without them the question is answered as outside the arena.
	Zones     []Zone  `json:"zones,omitempty"`
	TimeLimit int     `json:"timeLimit"`
	Weight    float64 `json:"weight"`
	Image     string  `json:"image,omitzero"`
	ImageAlt  string  `json:"imageAlt,omitzero"`
}

// Zone is a rectangle on the floor, which is 1000 by 1000 with y downwards. From y = 850 on is no answer's.
type Zone struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Result is the key, and how the question went.
type Result struct {
	Key
	Explanation string `json:"explanation,omitzero"`
	Stats       Stats  `json:"stats"`
	// Last says that the podium comes next.
	Last bool `json:"last"`
}

// Place is a line of the leaderboard.
type Place struct {
	Participant string `json:"participant"`
	Name        string `json:"name"`
	// Rank counts from 1. Equal scores share one.
	Rank  int `json:"rank"`
	Score int `json:"score"`
	// Gained is what the latest result added.
	Gained int `json:"gained"`
	Right  int `json:"right"`
	Streak int `json:"streak"`
	Lives  int `json:"lives,omitzero"`
	// Out says that the player has been eliminated.
	Out bool `json:"out,omitzero"`
}

// Own is one participant's share of a game.
type Own struct {
	// Rank is absent until a result has counted you.
	Rank   int  `json:"rank,omitzero"`
	Score  int  `json:"score"`
	Right  int  `json:"right"`
	Streak int  `json:"streak"`
	Lives  int  `json:"lives,omitzero"`
	Out    bool `json:"out,omitzero"`
	// Answer is what you sent to the present question.
	Answer *Response `json:"answer,omitzero"`
	// WasRight and Gained are there in the result phase only.
	WasRight bool `json:"wasRight,omitzero"`
	Gained   int  `json:"gained,omitzero"`
	// PowerUps are those that you hold. Active are those spent on the present question.
	PowerUps []PowerUp `json:"powerUps,omitempty" validate:"dive,oneof=fifty_fifty double shield"`
	Active   []PowerUp `json:"active,omitempty"   validate:"dive,oneof=fifty_fifty double shield"`
	// Removed are the wrong options that your fifty-fifty took away.
	Removed []int `json:"removed,omitempty"`
}

// Shown is a game with, for a participant, their own share.
type Shown struct {
	View
	You *Own `json:"you,omitzero"`
}

// Tally is the part of a game that answers change.
type Tally struct {
	Quiz     string `json:"quiz"`
	Question int    `json:"question"`
	Answered int    `json:"answered"`
}

// Dismissed names a game that has left the screens.
type Dismissed struct {
	ID string `json:"id"`
}

// Floor is where the arena's players stand. Each has a slot, from their first move on.
type Floor struct {
	Quiz string `json:"quiz"`
	// Full says that these are all the dots: forget the others.
	Full bool `json:"full,omitzero"`
	// Dots holds slot, x, y for each player who moved.
	Dots []int `json:"dots"`
	// Ghosts is Dots for the eliminated, and only for the host.
	Ghosts []int `json:"ghosts,omitempty"`
	// Names are those of new slots, or in a snapshot of all.
	Names []SlotName `json:"names,omitempty"`
}

// SlotName says who has a slot.
type SlotName struct {
	Slot int    `json:"slot"`
	Name string `json:"name"`
}

// OwnFloor is what one participant is told of the floor.
type OwnFloor struct {
	// Spot is in snapshots only.
	Spot *Spot `json:"spot,omitzero"`
	// Ghosts holds slot, x, y for the eliminated, if you are one of them.
	Ghosts []int `json:"ghosts,omitempty"`
}

// Spot is where you stand.
type Spot struct {
	Slot int `json:"slot"`
	X    int `json:"x"`
	Y    int `json:"y"`
	// Seq is that of your last move.
	Seq int64 `json:"seq"`
}

// Receipt acknowledges an answer.
type Receipt struct {
	// Spot is where the answer moved you, in the arena.
	Spot *Spot `json:"spot,omitzero"`
}
