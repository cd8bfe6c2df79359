package redisstore

import (
	"context"
	"errors"

	"github.com/redis/go-redis/v9"

	"plenum/internal/outage"
)

func guarded(ctx context.Context, name string, server *redis.Client) *redis.Client {
	server.AddHook(guardHook{outage.New(ctx, name, func(ctx context.Context) error {
		if err := server.Ping(ctx).Err(); !isReply(err) && !errors.Is(err, redis.ErrClosed) {
			return err
		}
		return nil
	})})
	return server
}

// isReply tells what the server said from a failure to reach it.
func isReply(err error) bool {
	_, replied := errors.AsType[redis.Error](err)
	return replied
}

type guardHook struct{ guard *outage.Guard }

func (guardHook) DialHook(next redis.DialHook) redis.DialHook { return next }

func (h guardHook) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, cmd redis.Cmder) error {
		return h.guard.Do(ctx, func(ctx context.Context) error { return next(ctx, cmd) }, isReply)
	}
}

func (h guardHook) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return func(ctx context.Context, cmds []redis.Cmder) error {
		err := h.guard.Do(ctx, func(ctx context.Context) error { return next(ctx, cmds) }, isReply)
		// A Cluster's pipeline looks only at its commands, which would otherwise pass for empty replies.
		for i := 0; errors.Is(err, outage.ErrAway) && i < len(cmds); i++ {
			cmds[i].SetErr(err)
		}
		return err
	}
}
