package harness

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"
)

// StartCluster starts three masters with a replica each. The URL names two of the six.
func StartCluster(t testing.TB, options GroupOptions) *Group {
	t.Helper()
	const masters, slots = 3, 16384
	g, ctx := newGroup(t, options), t.Context()
	g.isCluster = true
	var buses []string
	for i := range 2 * masters {
		buses = append(buses, portOf(FreeAddress(t)))
		server := g.addServer("cluster-enabled yes", "cluster-port "+buses[i], "cluster-replica-validity-factor 0",
			"cluster-allow-replica-migration no", fmt.Sprint("cluster-node-timeout ", g.options.DownAfter.Milliseconds()))
		check(t, server.Client.Do(ctx, "CLUSTER", "SET-CONFIG-EPOCH", i+1).Err())
		if i < masters {
			check(t, server.Client.ClusterAddSlotsRange(ctx, i*slots/masters, (i+1)*slots/masters-1).Err())
		}
		for j, earlier := range g.Servers[:i] {
			check(t, server.Client.Do(ctx, "CLUSTER", "MEET", "127.0.0.1", portOf(earlier.Address), buses[j]).Err())
		}
	}
	for i, replica := range g.Servers[masters:] {
		g.await("a replica to meet its master", func() bool { return replica.Client.ClusterReplicate(ctx, g.Servers[i].clusterID()).Err() == nil })
	}
	g.AwaitHealth()
	g.setURL(g.Servers[:2], url.Values{})
	return g
}

func (r *Redis) clusterID() string { return r.Client.ClusterMyID(r.t.Context()).Val() }

func (g *Group) clusterAgrees() bool {
	var layouts []string
	for _, server := range g.Servers {
		var layout []string
		ranges := server.Client.ClusterSlots(g.t.Context()).Val() //nolint:staticcheck // It is what go-redis itself routes by.
		for _, slots := range ranges {
			if len(slots.Nodes) != 2 {
				return false
			}
			layout = append(layout, fmt.Sprint(slots.Start, slots.End, slots.Nodes[0].ID))
		}
		if !strings.Contains(server.Client.ClusterInfo(g.t.Context()).Val(), "cluster_state:ok") ||
			strings.Contains(server.Client.ClusterNodes(g.t.Context()).Val(), ",fail") {
			return false
		}
		layouts = append(layouts, fmt.Sprint(layout))
	}
	return len(slices.Compact(layouts)) == 1
}

// MoveRoom moves a room's slot to another master, a few keys at a time, as resharding does.
func (g *Group) MoveRoom(room string) {
	t, ctx := g.t, g.t.Context()
	t.Helper()
	from := g.MasterOf(room)
	others := slices.DeleteFunc(g.Masters(), func(r *Redis) bool { return r == from })
	to, slot := others[0], from.Client.ClusterKeySlot(ctx, "{"+room+"}").Val()
	check(t, to.Client.Do(ctx, "CLUSTER", "SETSLOT", slot, "IMPORTING", from.clusterID()).Err())
	check(t, from.Client.Do(ctx, "CLUSTER", "SETSLOT", slot, "MIGRATING", to.clusterID()).Err())
	for {
		keys, err := from.Client.ClusterGetKeysInSlot(ctx, int(slot), 10).Result()
		if check(t, err); len(keys) == 0 {
			break
		}
		migrate := []any{"MIGRATE", "127.0.0.1", portOf(to.Address), "", 0, Patience.Milliseconds(), "AUTH", operatorPassword, "KEYS"}
		for _, key := range keys {
			migrate = append(migrate, key)
		}
		check(t, from.Client.Do(ctx, migrate...).Err())
	}
	for _, master := range append(others, from) {
		check(t, master.Client.Do(ctx, "CLUSTER", "SETSLOT", slot, "NODE", to.clusterID()).Err())
	}
	g.AwaitHealth()
}

// HandOver has a replica take its master's place, as before planned work.
func (g *Group) HandOver(replica *Redis) {
	g.t.Helper()
	var asked time.Time
	g.await("the handover", func() bool {
		if time.Since(asked) > 6*time.Second { // The master gives up after five.
			asked = time.Now()
			replica.Client.ClusterFailover(g.t.Context())
		}
		return replica.reports("role:master")
	})
	g.AwaitHealth()
}
