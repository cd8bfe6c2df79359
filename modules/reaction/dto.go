package reaction

import "plenum/modules/command"

type reactInput struct {
	command.InRoom
	Kind string `json:"kind" validate:"oneof=like love clap laugh wow confused"`
}

type lowerInput struct {
	command.InRoom
	Participant string `json:"participant" param:"participant" validate:"key"`
}

// Totals counts a run's reactions. A screen floats the difference from the last totals.
type Totals struct {
	// Counts is by kind, and lacks the kinds that nobody has sent.
	Counts map[string]int `json:"counts"`
}

// Hands is the queue of raised hands. It replaces the last one.
type Hands struct {
	// Count is for staff.
	Count int `json:"count,omitzero"`
	// Queue is the first 100, the longest waiting first, for moderators.
	Queue []Hand `json:"queue,omitempty"`
}

// Hand is someone who waits to speak.
type Hand struct {
	Participant string `json:"participant"`
	Name        string `json:"name"`
	RaisedAt    int64  `json:"raisedAt"`
}

// OwnHand is a participant's own hand. A snapshot has it only while it is raised.
type OwnHand struct {
	Raised bool `json:"raised"`
}
