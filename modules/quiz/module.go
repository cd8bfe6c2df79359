// Package quiz is the game: lobby, then for each question a lead-in, the question and the result, then the podium.
package quiz

import (
	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
)

// Module lists the commands, the events heard and the events sent.
func (s *Service) Module() command.Module {
	const host, player, everyone = command.Host, command.Participant, command.Everyone
	const runner, game = host | player, "/quizzes/:id" // Of the participants, only the game's runner.
	return command.Module{
		Commands: []command.Command{
			command.New("quiz.create", "POST /rooms/:id/quizzes", host, s.create, "Open a game's lobby and put it on the screens, in place of any that is waiting."),
			command.New("quiz.get", "GET "+game, everyone, s.get, "Read a game."),
			command.New("quiz.standings", "GET "+game+"/standings", command.Staff, s.standings, "List all players, the best first. Before the first result it lists who has a seat."),
			command.New("quiz.start", "POST "+game+"/start", runner, s.start, "Leave the lobby. For the host or the runner, like the other controls."),
			command.New("quiz.advance", "POST "+game+"/advance", runner, s.advance, "End the present phase now."),
			command.New("quiz.skip", "POST "+game+"/skip", runner, s.skip, "Go on to the next question without scoring this one."),
			command.New("quiz.pause", "POST "+game+"/pause", runner, s.pause, "Stop the clock. Answers and moves are refused meanwhile."),
			command.New("quiz.resume", "POST "+game+"/resume", runner, s.resume, "Start the clock again."),
			command.New("quiz.extend", "POST "+game+"/extend", runner, s.extend, "Give the present phase more time, to at most 7200 seconds from now."),
			command.New("quiz.finish", "POST "+game+"/finish", runner, s.finish, "Score the open question, if any, and go to the podium."),
			command.New("quiz.dismiss", "POST "+game+"/dismiss", host, s.dismiss, "Finish a game and take it off the screens. Its results stay in the report."),
			command.New("quiz.runner", "PUT "+game+"/runner", command.Owner, s.handOver, "Hand the running of the game to a participant, or take it back."),
			command.Queued("quiz.answer", "POST "+game+"/answers", player, s.answer, "Answer the open question, once. On the arena's floor it moves you to the option, and may be changed."),
			command.Queued("quiz.move", "POST "+game+"/moves", player, s.move, "Move on the arena's floor, in the lobby or during a question that has zones."),
			command.Queued("quiz.powerUp", "POST "+game+"/power-ups", player, s.powerUp, "Spend a power-up on the open question. The same request again spends nothing more."),
			command.New("room.public", "GET /public-rooms", command.Anyone, s.publicRooms, "List the open rooms that are public, newest first."),
		},
		Hears: []events.Subscription{
			events.Expired(redisstore.KindQuiz).Work(s.expire),
		},
		Broadcasts: []command.Broadcast{
			command.Event("quiz.updated", everyone, command.AtOnce, s.readGame, "A game was made or moved on, or its clock or runner changed."),
			command.Event("quiz.dismissed", everyone, command.AtOnce, readDismissed, "A game was taken off the screens."),
			command.Event("quiz.tally", command.Staff, command.Paced, s.readTally, "More players answered."),
			command.Event("quiz.moves", everyone, command.Rapid, s.readMoves, "Players moved in the arena. A move may come twice."),
		},
		Parts:     []command.Projection{command.Part("quiz", s.readCurrent), command.Part("arena", s.readFloor)},
		Recorders: []command.Recorder{{Kind: redisstore.KindQuiz, Read: s.record}},
		EndRun:    s.endRun,
	}
}
