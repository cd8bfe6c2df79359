package api

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"plenum/internal/metrics"
	"plenum/modules/command"
)

// served is a command with its metrics, which are looked up once.
type served struct {
	command.Command
	successes func() prometheus.Counter
	durations func() prometheus.Observer
}

func newServed(c command.Command) *served {
	return &served{
		Command:   c,
		successes: sync.OnceValue(func() prometheus.Counter { return metrics.Commands.WithLabelValues(c.Name, "ok") }),
		durations: sync.OnceValue(func() prometheus.Observer { return metrics.Acknowledgement.WithLabelValues(c.Name) }),
	}
}

// call validates the input and runs the command.
func (c *served) call(ctx context.Context, caller command.Caller, input any, reply func(any, error)) {
	began := time.Now()
	done := func(output any, err error) {
		if err == nil {
			c.successes().Inc()
		} else {
			metrics.Commands.WithLabelValues(c.Name, refusalOf(err).Code).Inc()
		}
		c.durations().Observe(time.Since(began).Seconds())
		reply(output, err)
	}
	err := func() (err error) {
		defer command.Recover(&err)
		if err = command.Validate(input); err == nil {
			c.Run(ctx, caller, input, done)
		}
		return err
	}()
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
