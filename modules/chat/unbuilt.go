package chat

import (
	"context"

	"plenum/modules/command"
)

// These handlers are declared and not yet built.

func (s *Service) send(_ command.Caller, _ *sendInput, done func(Sent, error)) {
	done(Sent{}, command.ErrUnavailable)
}
func (s *Service) announce(context.Context, command.Caller, *sendInput) (out Sent, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) list(context.Context, command.Caller, *listInput) (out Batch, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) delete(context.Context, command.Caller, *command.OnItem) (out command.Empty, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) read(context.Context, command.Query) (view command.View[Batch, Batch], err error) {
	return view, nil
}
func (s *Service) readLatest(context.Context, command.Query) (view command.View[Batch, Batch], err error) {
	return view, nil
}
