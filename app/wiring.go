package app

import (
	"context"
	"time"

	"plenum/api/hub"
	"plenum/events"
	"plenum/modules/account"
	"plenum/modules/activity"
	"plenum/modules/chat"
	"plenum/modules/command"
	"plenum/modules/library"
	"plenum/modules/points"
	"plenum/modules/poll"
	"plenum/modules/qa"
	"plenum/modules/question"
	"plenum/modules/quiz"
	"plenum/modules/reaction"
	"plenum/modules/rehearsal"
	"plenum/modules/report"
	"plenum/modules/room"
	"plenum/modules/session"
	"plenum/redisstore"
	"plenum/sqlstore"
)

// Wiring is every module, and the few services that the server itself calls.
type Wiring struct {
	Modules    []command.Module
	Accounts   *account.Service
	Rooms      *room.Service
	Reports    *report.Service
	Rehearsals *rehearsal.Service
	Hub        *hub.Hub
}

// Wire builds the modules. It does no I/O, so nil stores are enough to list the API.
func Wire(live *redisstore.Store, sql *sqlstore.Store, bus *events.Bus, node string) Wiring {
	sessions := session.New(live, sql, node)
	rooms := room.New(live, sql, sessions)
	accounts := account.New(sql, sessions, rooms)
	agenda := activity.NewAgenda(live, sql, bus, rooms)
	rehearsals := rehearsal.New(rooms)
	sets := library.New(sql)

	modules := []command.Module{
		sessions.Module(),
		accounts.Module(),
		rooms.Module(),
		agenda.Module(),
		poll.New(agenda).Module(),
		question.New(live, agenda).Module(),
		sets.Module(),
		quiz.New(live, bus, rooms, sets).Module(),
		qa.New(live, rooms).Module(),
		chat.New(live).Module(),
		reaction.New(live).Module(),
		points.New(live).Module(),
		rehearsals.Module(),
	}
	reports := report.New(live, sql, rooms, agenda, sets, modules)
	modules = append(modules, reports.Module())
	fanOut := hub.New(rooms, sessions, modules)
	modules = append(modules, fanOut.Module())

	for _, module := range modules {
		bus.Subscribe(module.Hears...)
		if module.EndRun != nil {
			rooms.AtEnd(module.EndRun)
		}
	}
	return Wiring{Modules: modules, Accounts: accounts, Rooms: rooms, Reports: reports, Rehearsals: rehearsals, Hub: fanOut}
}

// jobs are what goes on in the background. Each runs until its context ends.
func (w Wiring) jobs(c *Config, ownURL string) []func(context.Context) {
	return []func(context.Context){
		returnMemory,
		func(ctx context.Context) { w.Rehearsals.Run(ctx, ownURL) },
		func(ctx context.Context) { w.Reports.Tidy(ctx, time.Duration(c.RetentionDays)*24*time.Hour) },
	}
}
