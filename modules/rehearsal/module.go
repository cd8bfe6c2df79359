// Package rehearsal fills a room with simulated people, who use the public API as phones do:
// from inside the server for the dashboard, and from outside for the rehearse command.
package rehearsal

import "plenum/modules/command"

// Module lists the commands.
func (s *Service) Module() command.Module {
	return command.Module{
		Commands: []command.Command{
			command.New("rehearsal.start", "POST /rehearsals", command.Account, s.start,
				"Make a rehearsal room whose simulated audience plays a tour and answers whatever is launched. It is deleted when it ends, or after 15 minutes."),
		},
	}
}
