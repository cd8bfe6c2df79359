package api

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"plenum/internal/metrics"
	"plenum/modules/command"
	"plenum/modules/room"
)

// gate decides who may run a command, over either transport.
type gate struct {
	rooms *room.Service
	// Limits count for each token, because a hall is one address.
	seatRequests  *command.Throttle
	staffRequests *command.Throttle
}

func newGate(rooms *room.Service) gate {
	return gate{
		rooms:         rooms,
		seatRequests:  command.NewThrottle(300, 20*time.Millisecond),
		staffRequests: command.NewThrottle(10_000, 500*time.Microsecond),
	}
}

func (g gate) throttle(caller command.Caller) error {
	requests := g.staffRequests
	if caller.Kind == command.SeatToken {
		requests = g.seatRequests
	}
	if !requests.Take(caller.Key) {
		return command.ErrRateLimited
	}
	return nil
}

// admit checks the caller's token against the access that is asked, in the room that the input names.
func (g gate) admit(ctx context.Context, caller command.Caller, access command.Role, input any) (command.Caller, error) {
	if access == command.Anyone {
		return caller, nil
	}
	if caller.Key == "" {
		return caller, command.ErrUnauthorized
	}
	if err := g.throttle(caller); err != nil {
		return caller, err
	}
	var roomID string
	if scoped, ok := input.(command.Scoped); ok {
		if roomID = scoped.RoomID(); !command.IsID(roomID) {
			return caller, room.ErrNotFound
		}
	}
	caller, err := g.rooms.Identify(ctx, caller, roomID)
	if err == nil && !caller.Role.Is(access) {
		err = command.ErrForbidden
	}
	return caller, err
}

// call validates the input and runs the command.
func call(ctx context.Context, c *command.Command, caller command.Caller, input any, reply func(any, error)) {
	began := time.Now()
	done := func(output any, err error) {
		outcome := "ok"
		if err != nil {
			outcome = refusalOf(err).Code
		}
		metrics.Commands.WithLabelValues(c.Name, outcome).Inc()
		metrics.Acknowledgement.WithLabelValues(c.Name).Observe(time.Since(began).Seconds())
		reply(output, err)
	}
	err := command.Validate(input)
	if err == nil {
		func() {
			defer command.Recover(&err)
			c.Run(ctx, caller, input, done)
		}()
	}
	if err != nil {
		done(nil, err)
	}
}

// failureLog keeps an outage from writing a line for each of 10,000 phones.
var failureLog = rate.Sometimes{Interval: time.Second}

// refusalOf is what the caller is told. Anything but a refusal leaves the outcome unknown, and may be sent again.
func refusalOf(err error) *command.Error {
	if refusal, ok := errors.AsType[*command.Error](err); ok {
		return refusal
	}
	if !errors.Is(err, context.Canceled) {
		failureLog.Do(func() { slog.Error("request failed", "error", err) })
	}
	return command.ErrUnavailable
}
