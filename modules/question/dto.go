package question

import (
	"plenum/modules/activity"
	"plenum/modules/command"
	"plenum/redisstore"
)

// Spec is a question as its presenter writes it.
type Spec struct {
	activity.Basics
}

// Ballots implements activity.Spec.
func (Spec) Ballots() redisstore.BallotRules {
	return redisstore.BallotRules{Listed: true, Worded: true}
}

// Choice is what one person answered.
type Choice struct {
	Text string `json:"text"`
}

type answerInput struct {
	Question string       `json:"question" param:"id" validate:"item"`
	Text     command.Text `json:"text"     validate:"required,max=1000,prose"`
}

func (in *answerInput) RoomID() string { return command.RoomOf(in.Question) }

// Encode implements activity.Answer.
func (in *answerInput) Encode(Spec) (string, error) { return string(in.Text), nil }

type hideInput struct {
	command.OnItem
	Index int `json:"index" param:"index" validate:"min=0"`
}
