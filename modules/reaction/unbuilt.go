package reaction

import (
	"context"

	"plenum/modules/command"
)

// These handlers are declared and not yet built.

func (s *Service) react(_ command.Caller, _ *reactInput, done func(command.Empty, error)) {
	done(command.Empty{}, command.ErrUnavailable)
}
func (s *Service) move(bool) func(command.Caller, *command.InRoom, func(command.Empty, error)) {
	return func(_ command.Caller, _ *command.InRoom, done func(command.Empty, error)) {
		done(command.Empty{}, command.ErrUnavailable)
	}
}
func (s *Service) dismiss(context.Context, command.Caller, *lowerInput) (out command.Empty, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) clear(context.Context, command.Caller, *command.InRoom) (out command.Empty, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) readTotals(context.Context, command.Query) (view command.View[*Totals, command.Empty], err error) {
	return view, nil
}
func (s *Service) readHands(context.Context, command.Query) (view command.View[*Hands, OwnHand], err error) {
	return view, nil
}
