package qa

import (
	"plenum/modules/command"
)

type askInput struct {
	command.InRoom
	Text command.Text `json:"text" validate:"required,max=1000,prose"`
	// Named shows your name with the question. Otherwise nobody learns who asked, moderators included.
	Named bool `json:"named,omitzero"`
	// Key makes the request safe to send again: the same key gives the same question.
	Key string `json:"key,omitzero" validate:"max=100,line"`
}

type listInput struct {
	command.InRoom
	// Sort is top by default. mixed is a shuffle of your own, which gives every question readers.
	Sort string `json:"sort,omitzero" query:"sort" validate:"omitempty,oneof=top newest oldest mixed"`
	// Status keeps one status. Without it you get the approved and answered, and moderators the pending too.
	Status string `json:"status,omitzero" query:"status" validate:"omitempty,oneof=pending approved answered rejected merged"`
	// After is the "next" of the page before, in the same sort.
	After string `json:"after,omitzero" query:"after" validate:"max=48"`
}

type similarInput struct {
	command.InRoom
	Text command.Text `json:"text" validate:"max=1000,prose"`
}

// Seen names a question as a moderator last saw it.
type Seen struct {
	ID string `json:"id" param:"id" validate:"item"`
	// Version, if given, refuses the change with qa_changed when someone else has changed the question since.
	Version int `json:"version,omitzero" validate:"min=0"`
}

// RoomID implements command.Scoped.
func (in *Seen) RoomID() string { return command.RoomOf(in.ID) }

type actInput struct{ Seen }

type editInput struct {
	command.OnItem
	// Version is that of the question that you edited.
	Version int          `json:"version" validate:"min=1"`
	Text    command.Text `json:"text"    validate:"required,max=1000,prose"`
}

type replyInput struct {
	command.OnItem
	Text command.Text `json:"text" validate:"required,max=2000,prose"`
	// Key makes the request safe to send again.
	Key string `json:"key,omitzero" validate:"max=100,line"`
}

type deleteReplyInput struct {
	command.OnItem
	Reply string `json:"reply" param:"reply" validate:"key"`
}

type moderateInput struct {
	command.InRoom
	// Action is done to all or none. approve also reopens an answered question. block rejects an anonymous
	// question and refuses its asker's further anonymous ones. undo takes back each question's last change, and needs versions.
	Action string `json:"action" validate:"oneof=approve reject answer merge unmerge block unblock undo"`
	Items  []Seen `json:"items"  validate:"min=1,max=500,unique=ID,dive"`
	// Into is the question that stays, for merge.
	Into string `json:"into,omitzero" validate:"omitempty,item"`
}

func (in *moderateInput) Check() error {
	if (in.Action == "merge") != (in.Into != "") {
		return command.Invalid("into", "is required for merge, and for nothing else")
	}
	for i, item := range in.Items {
		if in.Action == "undo" && item.Version == 0 {
			return command.Invalid("items", "must each have a version to undo, and entry %d has none", i)
		}
	}
	return nil
}

type spotlightInput struct {
	command.InRoom
	// Question is empty to take it off the projector.
	Question string `json:"question" validate:"omitempty,item"`
}
