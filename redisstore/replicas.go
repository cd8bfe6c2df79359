package redisstore

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
)

// ReplicaPolicy says when a write must reach a replica before it is acknowledged.
type ReplicaPolicy string

// The policies.
const (
	// ReplicasAuto waits wherever there are replicas, and for aloneAfter once the last has gone.
	ReplicasAuto   ReplicaPolicy = "auto"
	ReplicasAlways ReplicaPolicy = "always"
	ReplicasNever  ReplicaPolicy = "never"
)

// WaitingFor sets the ReplicaPolicy.
func WaitingFor(policy ReplicaPolicy) Option { return func(s *Store) { s.replicas.policy = policy } }

const (
	// aloneAfter is long enough for replicas to find a promoted master, and
	// short enough that losing the only one does not end a lecture.
	aloneAfter     = 10 * time.Second
	replicaTimeout = time.Second
	countEvery     = time.Second
	// settleFor is how long a write waits for a moving slot or a failover.
	settleFor = 2 * time.Second
)

var errNotReplicated = errors.New("no replica has confirmed the write")

type replicas struct {
	policy  ReplicaPolicy
	mu      sync.Mutex
	masters map[string]*replicated
	seen    bool // Whether any master has had one.
}

type replicated struct {
	countedAt time.Time
	required  bool
	aloneAt   time.Time // When a master that should have replicas was first seen with none.
}

func needsReplica(ctx context.Context, r *replicas, master *redis.Client) bool {
	if r.policy != ReplicasAuto {
		return r.policy == ReplicasAlways
	}
	r.mu.Lock()
	m := r.masters[master.Options().Addr]
	if m == nil {
		m = &replicated{required: r.seen} // It may have been promoted.
		r.masters[master.Options().Addr] = m
	}
	required, fresh := m.required, time.Since(m.countedAt) < countEvery
	r.mu.Unlock()
	if fresh {
		return required
	}

	info, err := master.Info(ctx, "replication").Result()
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case err != nil && !isReply(err):
		return m.required
	case strings.Contains(info, "role:slave"), strings.Contains(info, "state=online"): // One that is still syncing confirms nothing.
		m.required, m.aloneAt, r.seen = true, time.Time{}, true
	case m.required && m.aloneAt.IsZero():
		m.aloneAt = time.Now()
	case m.required && time.Since(m.aloneAt) > aloneAfter:
		slog.Warn("Redis has lost its replicas; writes are acknowledged without one until it is back")
		m.required = false
	}
	m.countedAt = time.Now()
	return m.required
}

// write sends one command that changes key, and waits for a replica where the policy says so.
// On a Cluster it waits out a moving slot, since a script's keys must all be on one side.
func write(ctx context.Context, s *Store, key string, send func(to redis.Cmdable, replicated bool) redis.Cmder) error {
	if s.replicas == nil {
		return send(redisOf(s), false).Err()
	}
	cluster, isCluster := redisOf(s).(*redis.ClusterClient)
	var movedTo string
	for began := time.Now(); ; {
		err := writeOnce(ctx, s, key, movedTo, send)
		redirected := movedTo != ""
		if movedTo, _ = redis.IsMovedError(err); isCluster && movedTo != "" && !redirected {
			cluster.ReloadState(ctx)
			continue
		}
		if isCluster && err != nil && !errors.Is(err, errNotReplicated) && !redis.HasErrorPrefix(err, "NOSCRIPT") {
			cluster.ReloadState(ctx)
		}
		if !isMoving(err) || time.Since(began) > settleFor {
			return err
		}
		select {
		case <-time.After(25 * time.Millisecond):
		case <-ctx.Done():
			return err
		}
	}
}

func writeOnce(ctx context.Context, s *Store, key, movedTo string, send func(redis.Cmdable, bool) redis.Cmder) error {
	master, err := masterFor(ctx, s, key, movedTo)
	if err != nil {
		return err
	}
	if !needsReplica(ctx, s.replicas, master) {
		return send(redisOf(s), false).Err()
	}
	// WAIT speaks only of its own connection, so it shares a pipeline with the write.
	pipe := master.Pipeline()
	send(pipe, true)
	confirmed := pipe.Do(ctx, "WAIT", 1, replicaTimeout.Milliseconds())
	if _, err := pipe.Exec(ctx); err != nil {
		return err
	}
	if count, _ := confirmed.Int(); count == 0 {
		return errNotReplicated
	}
	return nil
}

func isMoving(err error) bool {
	_, moved := redis.IsMovedError(err)
	_, asked := redis.IsAskError(err)
	return moved || asked || redis.IsTryAgainError(err)
}
