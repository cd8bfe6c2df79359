// Package report keeps what happened in each run.
package report

import (
	"plenum/events"
	"plenum/modules/command"
)

// Module lists the events heard. Wire it after the modules that it records, as its EndRun saves what theirs close.
func (s *Service) Module() command.Module {
	module := command.Module{EndRun: s.saveAll}
	for kind := range s.recorders {
		module.Hears = append(module.Hears, events.Closed(kind).Work(s.save), events.Unsaved(kind).Work(s.save))
	}
	return module
}
