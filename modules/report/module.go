// Package report keeps what happened in each run, and works out the one report that every screen and export shows.
package report

import (
	"plenum/events"
	"plenum/modules/command"
)

// Module lists the commands and the events heard. Wire it after the modules that it records, as its EndRun saves what theirs close.
func (s *Service) Module() command.Module {
	const owner, anyone = command.Owner, command.Anyone
	const account = command.Account // A run's ID names no room, so these handlers check the owner themselves.
	const run, correction = "/reports/:id", "/reports/:id/quizzes/:quiz/corrections/:question"
	module := command.Module{
		Commands: []command.Command{
			command.New("report.list", "GET /rooms/:id/reports", owner, s.list, "List a room's runs, newest first."),
			command.New("report.get", "GET "+run, account, s.get, "Read the report of a run of yours, also while it goes on. Long lists are cut to 50 rows."),
			command.New("report.rows", "GET "+run+"/rows", account, s.rows, "Page through one of a report's long lists."),
			command.New("report.export", "GET "+run+"/export", account, s.export, "Download a whole report."),
			command.New("report.delete", "DELETE "+run, account, s.delete, "Delete an ended run with all its results."),
			command.New("report.correct", "PUT "+correction, account, s.correct, "Fix a finished quiz's key or void a question. An empty body puts it back as played."),
			command.New("report.askAgain", "POST "+run+"/items/:item/again", account, s.askAgain, "Add a poll or question of a run to its room as a new draft. A quiz becomes a quiz set of yours, with its corrected keys."),
			command.New("room.copy", "POST /rooms/:id/copy", owner, s.copyRoom, "Make a room with the same settings, drafts and last asked items, and none of its people's data."),
			command.New("share.create", "POST "+run+"/shares", account, s.share, "Make a read-only link to a run's results, without names."),
			command.New("share.list", "GET "+run+"/shares", account, s.listShares, "List a run's links."),
			command.New("share.delete", "DELETE "+run+"/shares/:share", account, s.revoke, "Revoke a link."),
			command.New("share.open", "POST /shared-report", anyone, s.getShared, "Read what a link shares."),
			command.New("share.rows", "POST /shared-report/rows", anyone, s.sharedRows, "Page through one of a shared report's long lists."),
			command.New("report.own", "POST /own-report", anyone, s.own, "Read what you took part in, also after the run has ended."),
		},
		EndRun: s.saveAll,
	}
	for kind := range s.recorders {
		module.Hears = append(module.Hears, events.Closed(kind).Work(s.save), events.Unsaved(kind).Work(s.save))
	}
	return module
}
