package session

import "plenum/modules/command"

type listInput struct {
	command.Paged
	// Q keeps those whose name or email contains it.
	Q command.Text `json:"q,omitzero" query:"q" validate:"max=254,line"`
}

// View is someone who is connected.
type View struct {
	// ID is an account or a participant.
	ID      string `json:"id"`
	Name    string `json:"name"`
	Role    string `json:"role"    validate:"oneof=account participant"`
	Status  string `json:"status"  validate:"oneof=online offline"`
	Node    string `json:"node"`
	Room    string `json:"room"`
	LoginAt int64  `json:"loginAt"`
}

type tokenInput struct {
	// Label says what uses the token.
	Label command.Text `json:"label" validate:"required,max=100,line"`
}

type revokeInput struct {
	ID string `json:"id" param:"id" validate:"key"`
}

// Token is a personal API token.
type Token struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Token is given only when it is made.
	Token     string `json:"token,omitzero"`
	CreatedAt int64  `json:"createdAt"`
	// UsedAt is its last use, to the minute.
	UsedAt int64 `json:"usedAt,omitzero"`
}
