package redisstore

import (
	"strconv"

	"plenum/events"
)

// KindQuiz is the kind of a game.
const KindQuiz = "quiz"

// QuizRef names a game for the bus and the unsaved list.
func QuizRef(id string) events.Ref { return events.Ref{Kind: KindQuiz, ID: id} }

// askedRef names a game's question as an item, which has a poll's keys for its ballots.
func askedRef(id string, index int) events.Ref { return QuizRef(id + "." + strconv.Itoa(index)) }

func quizKey(id string) string        { return key(QuizRef(id)) }             // hash: the spec, the phase and the standings
func quizTimerKey(id string) string   { return quizKey(id) + ":timer" }       // string: shadow key of the phase
func quizWatchKey(id string) string   { return quizKey(id) + ":watch" }       // string: shadow key of the check for a host
func leaderboardKey(id string) string { return quizKey(id) + ":leaderboard" } // sorted set: participants by score
func powerUpsKey(id string) string    { return quizKey(id) + ":powerups" }    // hash: participant to what they spent, until the end
func silentKey(id string) string      { return quizKey(id) + ":silent" }      // set: who has stopped answering, until the end
func floorKey(id string) string       { return quizKey(id) + ":floor" }       // hash: participant to spot in the arena, until the end
func trailKey(id string) string       { return quizKey(id) + ":trail" }       // sorted set: the latest batches of moves by revision, until the end
