package harness

import (
	"fmt"
	"net/url"
	"slices"
	"testing"

	"github.com/redis/go-redis/v9"
)

const masterName = "lectures"

// StartSentinel starts a master, a replica and three Sentinels.
func StartSentinel(t testing.TB, options GroupOptions) *Group {
	t.Helper()
	g := newGroup(t, options)
	port := portOf(g.addServer().Address)
	g.addServer("replicaof 127.0.0.1 " + port)
	g.AwaitHealth() // First, or the Sentinels take ten seconds to hear of the replica.
	downAfter := g.options.DownAfter.Milliseconds()
	for range 3 {
		g.sentinels = append(g.sentinels, g.start(0, []string{
			redisUser,
			fmt.Sprintf("sentinel monitor %s 127.0.0.1 %s 2", masterName, port),
			fmt.Sprintf("sentinel auth-pass %s %s", masterName, operatorPassword),
			fmt.Sprintf("sentinel down-after-milliseconds %s %d", masterName, downAfter),
			fmt.Sprintf("sentinel failover-timeout %s %d", masterName, 3*downAfter),
		}, "--sentinel"))
	}
	g.AwaitHealth()
	g.setURL(g.sentinels, url.Values{"master_name": {masterName}})
	return g
}

// Demote has a former master follow its successor, which Sentinel would get round to after ten seconds.
func (g *Group) Demote(former, successor *Redis) {
	g.t.Helper()
	if g.isCluster {
		return
	}
	g.await("the former master to follow", func() bool {
		return former.Client.Do(g.t.Context(), "REPLICAOF", "127.0.0.1", portOf(successor.Address)).Err() == nil
	})
}

func (g *Group) masterSeenBy(sentinel *Redis) map[string]string {
	cmd := redis.NewMapStringStringCmd(g.t.Context(), "SENTINEL", "MASTER", masterName)
	_ = sentinel.Client.Process(g.t.Context(), cmd)
	return cmd.Val()
}

func (g *Group) sentinelsName(master *Redis) bool {
	return !slices.ContainsFunc(g.sentinels, func(sentinel *Redis) bool { return g.masterSeenBy(sentinel)["port"] != portOf(master.Address) })
}

func (g *Group) sentinelsAreReady(master *Redis) bool {
	for _, sentinel := range g.sentinels {
		seen, replicas := g.masterSeenBy(sentinel), redis.NewMapStringStringSliceCmd(g.t.Context(), "SENTINEL", "REPLICAS", masterName)
		_ = sentinel.Client.Process(g.t.Context(), replicas)
		if seen["flags"] != "master" || seen["num-other-sentinels"] != "2" || len(replicas.Val()) != 1 || replicas.Val()[0]["flags"] != "slave" {
			return false
		}
	}
	return g.sentinelsName(master)
}
