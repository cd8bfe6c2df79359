package redisstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"plenum/events"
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

// failFast sets the fields that go-redis's three kinds of options have in common. The URL's timeouts win.
func failFast(obeyContext *bool, dials *int, dial, reply *time.Duration) {
	*obeyContext, *dials = true, 1
	*dial, *reply = cmp.Or(*dial, dialTimeout), cmp.Or(*reply, replyTimeout)
}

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
	o.MaxRetries = cmp.Or(o.MaxRetries, retries)
	failFast(&o.ContextTimeoutEnabled, &o.DialerRetries, &o.DialTimeout, &o.ReadTimeout)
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
	o.MaxRetries = cmp.Or(o.MaxRetries, retries)
	failFast(&o.ContextTimeoutEnabled, &o.DialerRetries, &o.DialTimeout, &o.ReadTimeout)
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
	failFast(&o.ContextTimeoutEnabled, &o.DialerRetries, &o.DialTimeout, &o.ReadTimeout)
	o.ClusterStateReloadInterval = 2 * time.Second // By default an idle subscriber stays dead for a minute after a failover.
	cluster := redis.NewClusterClient(o)
	cluster.OnNewNode(func(node *redis.Client) { guarded(ctx, "Redis at "+node.Options().Addr, node) })
	return cluster, nil
}

// remote is a server that someone else runs. The node outlives its failures.
type remote struct{ stopGuards context.CancelFunc }

func (remote) Wait(ctx context.Context) error { <-ctx.Done(); return nil }
func (r remote) Close() error                 { r.stopGuards(); return nil }
