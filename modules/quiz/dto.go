package quiz

import (
	"cmp"

	"plenum/modules/command"
)

// Mode is how a game is won.
type Mode string

// The modes.
const (
	Ranking  Mode = "ranking"
	Survival Mode = "survival"
)

// Scoring is what a right answer is worth.
type Scoring string

// The scorings.
const (
	BySpeed    Scoring = "speed"
	ByAccuracy Scoring = "accuracy"
	ByPot      Scoring = "pot"
)

// PowerUp is something that a streak earns, to spend on one question.
type PowerUp string

// The power-ups.
const (
	FiftyFifty   PowerUp = "fifty_fifty"
	DoublePoints PowerUp = "double"
	Shield       PowerUp = "shield"
)

// Settings are a host's choices for one game. A view has the defaults filled in.
type Settings struct {
	// Mode is ranking unless given.
	Mode Mode `json:"mode,omitzero" validate:"omitempty,oneof=ranking survival"`
	// Scoring is speed (the default: 1000 falling to 500), accuracy (1000) or pot (1000 split among those who are right).
	Scoring Scoring `json:"scoring,omitzero" validate:"omitempty,oneof=speed accuracy pot"`
	// Lives is for survival, and 1 unless given.
	Lives int `json:"lives,omitzero" validate:"min=0,max=100"`
	// Streaks adds 100 points for each earlier right answer in a row, up to 500.
	Streaks bool `json:"streaks,omitzero"`
	// Arena has players answer by standing on a floor. It holds 1,000.
	Arena bool `json:"arena,omitzero"`
	// PowerUps gives one for every third right answer in a row.
	PowerUps bool `json:"powerUps,omitzero"`
	// LeadSeconds is how long a question is shown before it can be answered: 4 unless given.
	LeadSeconds *int `json:"leadSeconds,omitzero" validate:"omitempty,min=0,max=7200"`
	// ResultSeconds is how long a result is shown: 8 unless given.
	ResultSeconds *int `json:"resultSeconds,omitzero" validate:"omitempty,min=0,max=7200"`
	// Manual keeps each result up until the host advances.
	Manual bool `json:"manual,omitzero"`
}

func (s Settings) withDefaults() Settings {
	s.Mode, s.Scoring = cmp.Or(s.Mode, Ranking), cmp.Or(s.Scoring, BySpeed)
	s.LeadSeconds, s.ResultSeconds = cmp.Or(s.LeadSeconds, new(4)), cmp.Or(s.ResultSeconds, new(8))
	if s.Lives = max(s.Lives, 1); s.Mode != Survival {
		s.Lives = 0
	}
	return s
}

type createInput struct {
	command.InRoom
	// QuizSet is a set that the room's owner can play. The built-in one is "starter".
	QuizSet string `json:"quizSet" validate:"required,max=64"`
	Settings
	// Count takes this many questions at random, in random order. Without it all are asked, in order.
	Count          int  `json:"count,omitzero" validate:"min=0,max=5000"`
	ShuffleOptions bool `json:"shuffleOptions,omitzero"`
	// AutoPass hands the running of the game to a connected participant when the host has gone. It is for the owner to set.
	AutoPass bool `json:"autoPass,omitzero"`
}

type stepInput struct {
	command.OnItem
	// Step is that of the view on your screen. If the game has moved on since, nothing happens.
	Step *int `json:"step,omitzero"`
}

type extendInput struct {
	command.OnItem
	Seconds int `json:"seconds" validate:"min=1,max=7200"`
	// Key, any text of your choice, makes the request safe to send again.
	Key string `json:"key,omitzero" validate:"max=64,line"`
}

type runnerInput struct {
	command.OnItem
	// Participant is to run the game beside the host. Without one it is taken back.
	Participant string `json:"participant,omitzero" validate:"omitempty,key"`
	// AutoPass hands it to a connected participant when no host, co-host or runner is connected.
	AutoPass bool `json:"autoPass,omitzero"`
}

type standingsInput struct {
	command.OnItem
	command.Paged
}

// OnQuestion is the input of what a player does.
type OnQuestion struct {
	Quiz string `json:"quiz" param:"id" validate:"item"`
	// Question is the index in the view, so that what comes late never counts for the next one.
	Question *int `json:"question" validate:"required,min=0"`
}

// RoomID implements command.Scoped.
func (in *OnQuestion) RoomID() string { return command.RoomOf(in.Quiz) }

type answerInput struct {
	OnQuestion
	// Choices are indexes of options.
	Choices []*int `json:"choices,omitzero"` // Pointers, so that a null is not the first option.
	// Text answers a typed question.
	Text command.Text `json:"text,omitzero" validate:"max=1000,line"`
	// Number answers a number question.
	Number *float64 `json:"number,omitzero"`
	// Seq is for the arena, as in a move.
	Seq int64 `json:"seq,omitzero" validate:"min=0,max=1000000000000"`
}

type moveInput struct {
	OnQuestion
	X *int `json:"x" validate:"required,min=0,max=999"`
	Y *int `json:"y" validate:"required,min=0,max=999"`
	// Seq, one more than that of your last move, keeps a delayed move from undoing a later one.
	Seq int64 `json:"seq,omitzero" validate:"min=0,max=1000000000000"`
}

type powerUpInput struct {
	OnQuestion
	PowerUp PowerUp `json:"powerUp" validate:"oneof=fifty_fifty double shield"`
}
