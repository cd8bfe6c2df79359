package room

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"plenum/modules/command"
)

// Settings are a presenter's choices for a room.
type Settings struct {
	Title command.Text `json:"title" validate:"required,max=200,line"`
	// Passcode is asked of those who join, unless it is empty.
	Passcode command.Text `json:"passcode" validate:"max=64,line"`
	// Capacity is the number of seats.
	Capacity int `json:"capacity" validate:"min=1,max=1000000"`
	// IdleHours is how long a run lasts when nobody touches it.
	IdleHours int `json:"idleHours" validate:"min=1,max=720"`
	// Public lists the room, while it is live, for anyone to find and join.
	Public bool `json:"public"`
	Features
}

// Features are the settings that everyone in the room is told.
type Features struct {
	// QA lets the audience ask questions. It is on unless turned off.
	QA bool `json:"qa"`
	// Moderated holds the audience's questions until they are approved.
	Moderated bool `json:"moderated"`
	Chat      bool `json:"chat"`
	// Reactions also allows raised hands. It is on unless turned off.
	Reactions bool `json:"reactions"`
	// Points rewards taking part.
	Points bool `json:"points"`
}

// storedSettings adds what is fixed when a room is made, and is not copied with it.
type storedSettings struct {
	Settings
	Rehearsal bool `json:"rehearsal,omitzero"`
}

var defaultSettings = Settings{Capacity: 100_000, IdleHours: 24, QA: true, Reactions: true}

// Controls are what moderators switch during a run. Each run starts without them.
type Controls struct {
	// Blank empties the projector.
	Blank bool `json:"blank"`
	// Paused stops new questions and chat messages.
	Paused bool `json:"paused"`
	// SlowSeconds is the least time between one person's questions, or their messages.
	SlowSeconds int `json:"slowSeconds" validate:"min=0,max=3600"`
}

type controlInput struct {
	command.InRoom
	Controls command.Patch[Controls] `json:",embed"`
}

type personInput struct {
	command.InRoom
	Participant string `json:"participant" param:"participant" validate:"key"`
}

type renameOtherInput struct {
	command.InRoom
	Participant string       `json:"participant" param:"participant" validate:"key"`
	Name        command.Text `json:"name"        validate:"max=60,line"`
}

// createInput and editInput hold whichever Settings were given.
type createInput struct {
	Settings command.Patch[Settings] `json:",embed"`
	// Rehearsal makes a room for simulated people. It is never public, and is deleted with its results once it ends, or after an hour.
	Rehearsal bool `json:"rehearsal,omitzero"`
}

type editInput struct {
	command.InRoom
	Settings command.Patch[Settings] `json:",embed"`
}

type stageInput struct {
	command.InRoom
	// Item is empty for the join screen.
	Item string `json:"item" validate:"omitempty,item"`
}

// code is a join code with all that people type around its digits taken out.
type code string

func (c *code) UnmarshalText(text []byte) error {
	*c = code(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsDigit(r):
			return '0' + digitValue(r)
		case unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) || strings.ContainsRune("#.ー", r):
			return -1
		}
		return r
	}, norm.NFKC.String(string(text))))
	return nil
}

// digitValue works for any script, since Unicode keeps decimal digits in runs from zero to nine.
func digitValue(digit rune) rune {
	first := digit
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (digit - first) % 10
}

type joinInput struct {
	// Code has eight digits. Spaces, dashes and digits of any script are accepted.
	Code code `json:"code" validate:"required,max=32,line"`
	// Name gets a number after it if it is taken.
	Name     command.Text `json:"name,omitzero"     validate:"max=60,line"`
	Passcode command.Text `json:"passcode,omitzero" validate:"max=64,line"`
	// Room comes from the QR link. It shows that the code is no guess.
	Room string `json:"room,omitzero" validate:"max=32"`
	// Key makes the request safe to send again: the same key gets the same seat. It must be random, and kept secret.
	Key string `json:"key,omitzero" validate:"omitempty,min=20,max=100,line"`
	// Token is an earlier seat's. If that seat still exists, or was left while muted or eliminated, it is returned.
	Token string `json:"token,omitzero" validate:"max=200"`
}

type renameInput struct {
	command.InRoom
	Name command.Text `json:"name" validate:"max=60,line"`
}

type participantsInput struct {
	command.InRoom
	command.Paged
	// Q keeps those whose name contains it.
	Q command.Text `json:"q,omitzero" query:"q" validate:"max=100,line"`
}

type grantInput struct {
	command.InRoom
	Role  string       `json:"role"           validate:"oneof=display moderator cohost"`
	Label command.Text `json:"label,omitzero" validate:"max=100,line"`
}

type revokeInput struct {
	ID string `json:"id" param:"id" validate:"required,max=64"`
}

func (in *revokeInput) RoomID() string { return command.RoomOf(in.ID) }

func (in *revokeInput) Check() error {
	room, key, _ := strings.Cut(in.ID, ".")
	if !command.IsID(room) || !command.IsKey(key) {
		return command.Invalid("id", "is not a valid id")
	}
	return nil
}
