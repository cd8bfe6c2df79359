//go:build unix

package fault

import (
	"math/rand/v2"
	"time"

	. "plenum/test/harness"
)

// A fault breaks something, and returns once the servers are whole again.
type fault struct {
	name    string
	inflict func(*trial)
}

var (
	// gentleFaults leave every process running.
	gentleFaults = []fault{
		{"cut Pub/Sub", cutPubSub}, {"flush scripts", flushScripts}, {"stall readers", stallReaders},
		{"reconnect everyone", reconnectEveryone}, {"drop replies to phones", dropPhoneReplies},
	}
	sentinelFaults = append([]fault{
		{"kill a node", killNode}, {"stop a node", stopNode}, {"freeze a node", freezeNode}, {"stop SQL", stopSQL},
		{"drop Redis's replies", dropRedisReplies}, {"kill a master", killMaster}, {"freeze a master", freezeMaster},
	}, gentleFaults...)
	clusterFaults = append([]fault{{"move a slot", moveSlot}, {"hand a master over", handOver}}, sentinelFaults...)
)

// nextFault deals the kinds like a shuffled deck, so that a short run has each of them.
func (r *trial) nextFault() fault {
	if len(r.deck) == 0 {
		r.deck = r.random.Perm(len(r.faults))
	}
	next := r.faults[r.deck[0]]
	r.deck = r.deck[1:]
	return next
}

func oneOf[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

func (r *trial) pause(least, most time.Duration) {
	time.Sleep(least + time.Duration(r.random.Int64N(int64(most-least))))
}

// busyMaster is a master that has one of the rooms, with its replica.
func (r *trial) busyMaster() (master, replica *Redis) {
	r.redis.AwaitHealth()
	master = r.redis.MasterOf(oneOf(r.random, r.rooms).id)
	return master, r.redis.ReplicaOf(master)
}

func (r *trial) somePhones(oneIn int, act func(*phone)) {
	for _, l := range r.lectures {
		for _, p := range l.phones {
			if r.random.IntN(oneIn) == 0 {
				act(p)
			}
		}
	}
}

func (r *trial) tellMasters(command ...any) {
	for _, master := range r.redis.Masters() {
		r.must(master.Client.Do(r.t.Context(), command...).Err())
	}
}

func cutPubSub(r *trial)         { r.tellMasters("CLIENT", "KILL", "TYPE", "pubsub", "USER", RedisUser) }
func flushScripts(r *trial)      { r.tellMasters("SCRIPT", "FLUSH") }
func reconnectEveryone(r *trial) { r.somePhones(1, func(p *phone) { go p.hangUp() }) }
func dropPhoneReplies(r *trial)  { r.somePhones(5, func(p *phone) { p.repliesToLose.Store(1) }) }

func stallReaders(r *trial) {
	r.somePhones(20, func(p *phone) { p.stalledTill.Store(time.Now().Add(2 * time.Second).UnixMilli()) })
}

func killNode(r *trial) {
	node := oneOf(r.random, r.nodes)
	node.Kill()
	r.pause(0, 500*time.Millisecond)
	node.Start()
}

func stopNode(r *trial) {
	node := oneOf(r.random, r.nodes)
	if code := node.Stop(); code != 0 {
		r.violate("a node left with code %d on SIGTERM", code)
	}
	node.Start()
}

func freezeNode(r *trial) {
	node := oneOf(r.random, r.nodes)
	node.Freeze()
	r.pause(300*time.Millisecond, 1500*time.Millisecond)
	node.Thaw()
}

func stopSQL(r *trial) {
	r.sql.Crash()
	r.pause(500*time.Millisecond, 2*time.Second)
	r.sql.Start()
}

// dropRedisReplies holds writers in WAIT, with their scripts run, and hangs up on them. go-redis then sends the scripts again.
func dropRedisReplies(r *trial) {
	master, replica := r.busyMaster()
	replica.Freeze()
	r.pause(100*time.Millisecond, 300*time.Millisecond)
	r.must(master.Client.ClientKillByFilter(r.t.Context(), "TYPE", "normal", "USER", RedisUser).Err())
	replica.Thaw()
}

func killMaster(r *trial) {
	r.killMasterAfter(func() { r.pause(100*time.Millisecond, 300*time.Millisecond) })
}

// killMasterAfter first cuts the replica off, so that the master dies with writes that nobody else has.
func (r *trial) killMasterAfter(alone func()) {
	master, replica := r.busyMaster()
	replica.Freeze()
	r.must(master.Client.ClientKillByFilter(r.t.Context(), "TYPE", "replica").Err())
	alone()
	master.Kill()
	replica.Thaw()
	r.redis.AwaitPromotion(replica)
	master.Start()
	r.redis.Demote(master, replica)
	r.redis.AwaitHealth()
}

// freezeMaster leaves, for a moment, two servers that each take themselves for the master.
func freezeMaster(r *trial) {
	master, replica := r.busyMaster()
	master.Freeze()
	r.redis.AwaitPromotion(replica)
	master.Thaw()
	r.pause(100*time.Millisecond, 300*time.Millisecond)
	r.redis.Demote(master, replica)
	r.redis.AwaitHealth()
}

func handOver(r *trial) {
	_, replica := r.busyMaster()
	r.redis.HandOver(replica)
}

func moveSlot(r *trial) {
	r.redis.AwaitHealth()
	r.redis.MoveRoom(oneOf(r.random, r.rooms).id)
}
