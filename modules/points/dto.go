package points

import (
	"plenum/modules/command"
	"plenum/redisstore"
)

// Kind names the points' one record of a run, whose ID is the room's.
const Kind = redisstore.KindPoints

type listInput struct {
	command.InRoom
	command.Paged
}

// Standing is someone's points.
type Standing struct {
	Participant string `json:"participant"`
	Name        string `json:"name"`
	Score       int    `json:"score"`
}

// Podium is the top three. It replaces the last one. A snapshot has none until someone has points.
type Podium struct {
	Top []Standing `json:"top"`
}

// Own is your own points. An event has it only if they changed.
type Own struct {
	Score int `json:"score"`
}

// Record is what a run's report keeps of the points. Stored data keeps this form.
type Record struct {
	// Standings has everyone who earned any, the highest first.
	Standings []Standing `json:"standings"`
}
