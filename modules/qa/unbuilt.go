package qa

import (
	"context"

	"plenum/modules/command"
)

// These handlers are declared and not yet built.

func (s *Service) ask(_ command.Caller, _ *askInput, done func(Asked, error)) {
	done(Asked{}, command.ErrUnavailable)
}
func (s *Service) list(context.Context, command.Caller, *listInput) (out command.Page[View], err error) {
	return out, command.ErrUnavailable
}
func (s *Service) similar(context.Context, command.Caller, *similarInput) (out command.Page[View], err error) {
	return out, command.ErrUnavailable
}
func (s *Service) get(context.Context, command.Caller, *command.OnItem) (out View, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) upvote(bool) func(command.Caller, *command.OnItem, func(command.Empty, error)) {
	return func(_ command.Caller, _ *command.OnItem, done func(command.Empty, error)) {
		done(command.Empty{}, command.ErrUnavailable)
	}
}
func (s *Service) withdraw(context.Context, command.Caller, *command.OnItem) (out command.Empty, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) one(context.Context, command.Caller, *actInput) (out View, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) act(string) func(context.Context, command.Caller, *actInput) (View, error) {
	return s.one
}
func (s *Service) edit(context.Context, command.Caller, *editInput) (out View, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) reply(context.Context, command.Caller, *replyInput) (out View, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) deleteReply(context.Context, command.Caller, *deleteReplyInput) (out View, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) moderate(context.Context, command.Caller, *moderateInput) (out command.Page[View], err error) {
	return out, command.ErrUnavailable
}
func (s *Service) spotlight(context.Context, command.Caller, *spotlightInput) (out command.Empty, err error) {
	return out, command.ErrUnavailable
}
func (s *Service) readChanges(context.Context, command.Query) (view command.View[Changes, Own], err error) {
	return view, nil
}
func (s *Service) readBoard(context.Context, command.Query) (view command.View[Board, Own], err error) {
	return view, nil
}
func (s *Service) record(context.Context, string) (any, error) { return nil, nil }
