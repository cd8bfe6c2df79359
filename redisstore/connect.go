package redisstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

	"plenum/events"
	"plenum/internal/outage"
)

// Failures must reach the caller quickly: phones retry by themselves.
const (
	dialTimeout  = 3 * time.Second // With the TLS handshake.
	replyTimeout = 2 * time.Second
	retries      = 2
)

// errBadURL stands in for the parsers' messages, which can quote the password.
var errBadURL = errors.New("--redis must look like redis://[user:password@]host:6379[/database], " +
	"with ?master_name=NAME for Sentinel and addr=HOST:PORT for each further Sentinel or Cluster node")

// Connect reaches Redis or Valkey by URL: one server, Sentinel or a Cluster.
func Connect(ctx context.Context, address string, bus *events.Bus, options ...Option) (*Store, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, errBadURL
	}
	open, stop := context.WithCancel(context.WithoutCancel(ctx))
	client, err := newClient(open, u)
	if err != nil {
		stop()
		return nil, err
	}
	s, err := newStore(ctx, client, remote{stop}, bus)
	if err != nil {
		return nil, err
	}
	s.replicas = &replicas{policy: ReplicasAuto, masters: map[string]*replicated{}}
	for _, option := range options {
		option(s)
	}
	return s, nil
}

// Option changes how Connect uses a server.
type Option func(*Store)

func newClient(ctx context.Context, u *url.URL) (redis.UniversalClient, error) {
	switch query := u.Query(); {
	case query.Has("master_name"):
		return newSentinelClient(ctx, u)
	case query.Has("addr"):
		return newClusterClient(ctx, u)
	}
	o, err := redis.ParseURL(u.String())
	if err != nil {
		return nil, errBadURL
	}
	o.ContextTimeoutEnabled, o.DialerRetries, o.MaxRetries = true, 1, cmp.Or(o.MaxRetries, retries)
	o.DialTimeout, o.ReadTimeout = cmp.Or(o.DialTimeout, dialTimeout), cmp.Or(o.ReadTimeout, replyTimeout)
	server := redis.NewClient(o)
	// Managed Clusters have one address, so the URL cannot tell.
	if strings.Contains(server.Info(ctx, "cluster").Val(), "cluster_enabled:1") {
		_ = server.Close()
		return newClusterClient(ctx, u)
	}
	return guarded(ctx, "Redis", server), nil
}

func newSentinelClient(ctx context.Context, u *url.URL) (redis.UniversalClient, error) {
	o, err := redis.ParseFailoverURL(u.String())
	if err != nil {
		return nil, errBadURL
	}
	if !u.Query().Has("password") { // Otherwise the servers have another one than the Sentinels.
		o.Username, o.Password = o.SentinelUsername, o.SentinelPassword
	}
	o.ContextTimeoutEnabled, o.DialerRetries, o.MaxRetries = true, 1, cmp.Or(o.MaxRetries, retries)
	o.DialTimeout, o.ReadTimeout = cmp.Or(o.DialTimeout, dialTimeout), cmp.Or(o.ReadTimeout, replyTimeout)
	return guarded(ctx, "Redis", redis.NewFailoverClient(o)), nil
}

func newClusterClient(ctx context.Context, u *url.URL) (redis.UniversalClient, error) {
	if database := strings.Trim(u.Path, "/"); database != "" && database != "0" {
		return nil, fmt.Errorf("--redis names database %s, but a Cluster has only database 0", database)
	}
	o, err := redis.ParseClusterURL(u.String())
	if err != nil {
		return nil, errBadURL
	}
	o.ContextTimeoutEnabled, o.DialerRetries = true, 1
	o.DialTimeout, o.ReadTimeout = cmp.Or(o.DialTimeout, dialTimeout), cmp.Or(o.ReadTimeout, replyTimeout)
	o.ClusterStateReloadInterval = 2 * time.Second // By default an idle subscriber stays dead for a minute after a failover.
	cluster := redis.NewClusterClient(o)
	cluster.OnNewNode(func(node *redis.Client) { guarded(ctx, "Redis at "+node.Options().Addr, node) })
	return cluster, nil
}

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

// remote is a server that someone else runs. The node outlives its failures.
type remote struct{ stopGuards context.CancelFunc }

func (remote) Wait(ctx context.Context) error { <-ctx.Done(); return nil }
func (r remote) Close() error                 { r.stopGuards(); return nil }

// mastersOf lists the servers that take writes.
func mastersOf(ctx context.Context, s *Store) (found []*redis.Client, err error) {
	cluster, ok := redisOf(s).(*redis.ClusterClient)
	if !ok {
		return []*redis.Client{redisOf(s).(*redis.Client)}, nil
	}
	var mu sync.Mutex
	err = cluster.ForEachMaster(ctx, func(_ context.Context, master *redis.Client) error {
		mu.Lock()
		defer mu.Unlock()
		found = append(found, master)
		return nil
	})
	return found, err
}

// masterFor believes a MOVED reply before the map of slots, which is renewed only in the background.
func masterFor(ctx context.Context, s *Store, key, movedTo string) (*redis.Client, error) {
	cluster, ok := redisOf(s).(*redis.ClusterClient)
	if !ok {
		return redisOf(s).(*redis.Client), nil
	}
	var named atomic.Pointer[redis.Client]
	if movedTo != "" {
		_ = cluster.ForEachShard(ctx, func(_ context.Context, node *redis.Client) error {
			if node.Options().Addr == movedTo {
				named.Store(node)
			}
			return nil
		})
	}
	if node := named.Load(); node != nil {
		return node, nil
	}
	return cluster.MasterForKey(ctx, key)
}
