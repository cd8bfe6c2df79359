package points

import (
	"context"

	"plenum/modules/command"
)

// These handlers are declared and not yet built.

func (s *Service) list(context.Context, command.Caller, *listInput) (out command.Page[Standing], err error) {
	return out, command.ErrUnavailable
}
func (s *Service) read(context.Context, command.Query) (view command.View[Podium, Own], err error) {
	return view, nil
}
func (s *Service) readSettled(context.Context, command.Query) (view command.View[Podium, Own], err error) {
	return view, nil
}
func (s *Service) record(context.Context, string) (any, error) { return nil, nil }
