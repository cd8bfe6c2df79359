package report

import (
	"plenum/modules/command"
	"plenum/modules/quiz"
)

type onRun struct {
	ID string `json:"id" param:"id" validate:"id"`
}

type rowsInput struct {
	ID string `json:"id" param:"id" validate:"id"`
	// List is "people", "qa", or the ID of a question or quiz.
	List string `json:"list" query:"list" validate:"required,max=70,line"`
	// Q keeps the rows whose name or text contains it.
	Q command.Text `json:"q,omitzero" query:"q" validate:"max=100,line"`
	command.Paged
}

type exportInput struct {
	ID     string `json:"id"     param:"id"     validate:"id"`
	Format string `json:"format" query:"format" validate:"oneof=csv xlsx json"`
}

type correctInput struct {
	ID   string `json:"id"   param:"id"   validate:"id"`
	Quiz string `json:"quiz" param:"quiz" validate:"item"`
	// Question is its index in the game.
	Question int `json:"question" param:"question" validate:"min=0"`
	quiz.Correction
}

type againInput struct {
	ID   string `json:"id"   param:"id"   validate:"id"`
	Item string `json:"item" param:"item" validate:"item"`
}

type copyInput struct {
	command.InRoom
	// Title is the original's unless given.
	Title command.Text `json:"title,omitzero" validate:"max=200,line"`
}

type shareInput struct {
	ID string `json:"id" param:"id" validate:"id"`
	// Withheld also shows closed items' results that the audience was not shown.
	Withheld bool `json:"withheld,omitzero"`
}

type revokeInput struct {
	ID    string `json:"id"    param:"id"    validate:"id"`
	Share string `json:"share" param:"share" validate:"key"`
}

type tokenInput struct {
	// Token is the end of a shared link, or for your own report the one that joining gave.
	Token string `json:"token" validate:"required,max=200"`
}

// sharedRowsInput is rowsInput in a body, since its token must stay out of the URL.
type sharedRowsInput struct {
	// Token is the end of the link.
	Token string       `json:"token" validate:"required,max=200"`
	List  string       `json:"list" validate:"required,max=70,line"`
	Q     command.Text `json:"q,omitzero" validate:"max=100,line"`
	After string       `json:"after,omitzero" validate:"omitempty,number,max=9"`
}

// Draft names an item that was added to a room, or the quiz set that was made.
type Draft struct {
	ID string `json:"id"`
}

// Share is a read-only link.
type Share struct {
	ID string `json:"id"`
	// URL is given only when the link is made.
	URL       string `json:"url,omitzero"`
	Withheld  bool   `json:"withheld"`
	CreatedAt int64  `json:"createdAt"`
}

type listInput struct {
	command.InRoom
	command.Paged
}
