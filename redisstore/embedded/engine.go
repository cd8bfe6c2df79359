// Package embedded is the default engine: miniredis inside the process, made
// durable by a journal in SQLite and given expiring keys.
//
// miniredis's clock stays at the Unix epoch. A key's TTL is then its absolute
// deadline, and replaying the journal gives the same state at any later time.
package embedded

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/alicebob/miniredis/v2/server"
	"github.com/redis/go-redis/v9"
)

// repeatable lists the writes that do the same when replayed. Each changes only
// its first argument, except DEL. Anything random or relative to now is refused.
var repeatable = wordSet(`SET DEL PEXPIREAT INCR INCRBY HSET HSETNX HDEL HINCRBY
	RPUSH LPUSH LPOP LSET LREM LTRIM LINSERT SADD SREM ZADD ZINCRBY ZREM ZREMRANGEBYSCORE ZREMRANGEBYRANK`)

// harmless lists what changes no key, beyond what miniredis marks as read-only.
// MULTI is for reads only: writes that belong together go in a script.
var harmless = wordSet(`HELLO CLIENT PING MULTI EXEC PUBLISH SUBSCRIBE UNSUBSCRIBE`)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// Engine serves the Redis protocol over in-memory connections. It has no
// listener, so no other user or host can reach it.
type Engine struct {
	data    *miniredis.Miniredis
	front   *server.Server
	journal *journal
	scripts *interpreter

	mu        sync.Mutex // Held for a whole command or script; guards the rest.
	touched   []string   // Keys that the running command gave an expiry.
	unsynced  []byte     // Commands that the journal does not have yet.
	synced    *barrier   // Opens when they are on disk.
	latest    *barrier   // Opens when every write so far is on disk.
	dirty     map[string]struct{}
	deadlines deadlineHeap

	wake    chan struct{}
	stop    context.CancelFunc
	stopped chan struct{}
}

// Open replays the journal in file and starts the engine.
func Open(file string) (*Engine, error) { return open(file, compactEvery) }

func open(file string, compactEvery time.Duration) (*Engine, error) {
	journal, err := openJournal(file)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", file, err)
	}
	e := &Engine{
		data: miniredis.NewMiniRedis(), front: server.NewServerConn(), journal: journal,
		synced: newBarrier(), latest: newBarrier(), dirty: map[string]struct{}{},
		wake: make(chan struct{}, 1), stopped: make(chan struct{}),
	}
	e.latest.open(nil)
	e.data.SetTime(time.Unix(0, 0))
	first, err := e.data.Dial() // The only way to start miniredis without a listener.
	if err != nil {
		return nil, err
	}
	_ = first.Close()
	e.data.Server().SetPreHook(e.observe)
	e.scripts = newInterpreter(e.data.Server())
	e.front.SetPreHook(e.serve)

	if err := e.replay(); err != nil {
		_ = journal.db.Close()
		return nil, fmt.Errorf("replay %s: %w", file, err)
	}
	ctx, stop := context.WithCancel(context.Background())
	e.stop = stop
	go e.run(ctx, compactEvery)
	return e, nil
}

func (e *Engine) replay() error {
	discard := server.NewPeer(bufio.NewWriter(io.Discard))
	apply := func(command []string) {
		e.data.Server().Dispatch(discard, command)
		e.unsynced = e.unsynced[:0]
	}
	if err := e.journal.read(storedKeys, apply); err != nil {
		return err
	}
	clear(e.dirty) // Only what the log changes has to be stored again.
	if err := e.journal.read(storedLog, apply); err != nil {
		return err
	}
	e.trackDeadlines()
	return e.compact()
}

// Client returns a new client of the engine.
func (e *Engine) Client() *redis.Client {
	return redis.NewClient(&redis.Options{
		Protocol: 2, DisableIdentity: true, ContextTimeoutEnabled: true,
		Dialer: func(context.Context, string, string) (net.Conn, error) {
			near, far := net.Pipe()
			e.front.ServeConn(holdReplies(far, e.durable))
			return near, nil
		},
	})
}

// Wait blocks until ctx ends or a write to the journal fails, and returns that
// failure. Memory is then ahead of the disk, so the server must stop.
func (e *Engine) Wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return nil
	case <-e.stopped:
		return e.durable()
	}
}

// Close stops the engine and leaves the journal compacted.
func (e *Engine) Close() error {
	e.front.Close()
	e.stop()
	<-e.stopped
	e.data.Close()
	return e.journal.db.Close()
}

// serve runs one command from a client, with no other command beside it.
func (e *Engine) serve(peer *server.Peer, name string, args ...string) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(args) > 0 {
		e.expireIfDue(args[0])
	}
	if (name == "EVAL" || name == "EVALSHA") && len(args) >= 2 {
		e.scripts.eval(peer, name == "EVALSHA", args)
	} else {
		e.data.Server().Dispatch(peer, append([]string{name}, args...))
	}
	e.trackDeadlines()
	return true
}

// observe sees every command before miniredis does, those of scripts too.
func (e *Engine) observe(peer *server.Peer, name string, args ...string) (handled bool) {
	switch {
	case name == "TIME":
		now := time.Now()
		peer.WriteStrings([]string{strconv.FormatInt(now.Unix(), 10), strconv.Itoa(now.Nanosecond() / 1000)})
		return true
	case repeatable[name] && len(args) > 0 && !hasRelativeExpiry(name, args):
		e.record(name, args)
		return false
	case harmless[name] || e.data.Server().IsReadOnlyCommand(name):
		return false
	}
	peer.WriteError("ERR the embedded engine cannot journal this use of " + name)
	return true
}

func hasRelativeExpiry(name string, args []string) bool {
	return name == "SET" && len(args) > 2 && slices.ContainsFunc(args[2:], func(option string) bool {
		return strings.EqualFold(option, "EX") || strings.EqualFold(option, "PX")
	})
}

func (e *Engine) record(name string, args []string) {
	e.unsynced = appendCommand(e.unsynced, name, args...)
	keys := args[:1]
	switch name {
	case "DEL":
		keys = args
	case "SET", "PEXPIREAT":
		e.touched = append(e.touched, args[0])
	}
	for _, key := range keys {
		e.dirty[key] = struct{}{}
	}
	e.latest = e.synced
	select {
	case e.wake <- struct{}{}:
	default:
	}
}
