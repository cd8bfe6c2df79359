package app

import (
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
	"plenum/modules/report"
	"plenum/modules/room"
	"plenum/modules/session"
	"plenum/redisstore"
	"plenum/sqlstore"
)

// Wiring is every module, and the few services that the server itself calls.
type Wiring struct {
	Modules  []command.Module
	Accounts *account.Service
	Rooms    *room.Service
	Hub      *hub.Hub
}

// Wire builds the modules. It does no I/O, so nil stores are enough to list the API.
func Wire(live *redisstore.Store, sql *sqlstore.Store, bus *events.Bus, node string) Wiring {
	sessions := session.New(live, sql, node)
	accounts := account.New(sql, sessions)
	rooms := room.New(live, sql, sessions)
	agenda := activity.NewAgenda(live, sql, bus, rooms)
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
		chat.New(live, rooms).Module(),
		reaction.New(live, rooms).Module(),
		points.New(live, rooms).Module(),
	}
	modules = append(modules, report.New(live, sql, modules).Module())
	fanOut := hub.New(rooms, sessions, modules)
	modules = append(modules, fanOut.Module())

	for _, module := range modules {
		bus.Subscribe(module.Hears...)
		if module.EndRun != nil {
			rooms.AtEnd(module.EndRun)
		}
	}
	return Wiring{Modules: modules, Accounts: accounts, Rooms: rooms, Hub: fanOut}
}
