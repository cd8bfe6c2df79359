package rehearsal

import "plenum/modules/command"

type startInput struct {
	// Title is the room's: Rehearsal unless given.
	Title command.Text `json:"title,omitzero" validate:"max=200,line"`
	// Language is a tag such as ko, for the tour and what the audience says: English unless the server has that language.
	Language string `json:"language,omitzero" validate:"max=35,line"`
	// People is the size of the audience: 40 unless given.
	People int `json:"people,omitzero" validate:"min=0,max=200"`
	// SceneSeconds is how long the tour stays on each of a poll, a word cloud and the Q&A before its quiz: 10 unless given.
	SceneSeconds int `json:"sceneSeconds,omitzero" validate:"min=0,max=120"`
}
