package embedded

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"
)

const (
	// compactEvery also bounds how long a deleted key, such as who chose what, stays on disk.
	compactEvery = 10 * time.Second
	expireEvery  = 100 * time.Millisecond
)

// barrier holds replies back until the writes before them are on disk.
type barrier struct {
	opened chan struct{}
	err    error
}

func newBarrier() *barrier { return &barrier{opened: make(chan struct{})} }

func (b *barrier) open(err error) {
	b.err = err
	close(b.opened)
}

// durable waits for the running command, then until all writes so far are on disk.
func (e *Engine) durable() error {
	e.mu.Lock()
	latest := e.latest
	e.mu.Unlock()
	<-latest.opened
	return latest.err
}

// run is the only writer of the journal. Writes that arrive during one sync share the next.
func (e *Engine) run(ctx context.Context, compactEvery time.Duration) {
	defer close(e.stopped)
	compact, expire := time.NewTicker(compactEvery), time.NewTicker(expireEvery)
	defer compact.Stop()
	defer expire.Stop()
	var err error
	for err == nil {
		select {
		case <-e.wake:
			err = e.sync()
		case <-compact.C:
			err = e.compact()
		case <-expire.C:
			e.expireDue()
		case <-ctx.Done():
			if err = e.compact(); err == nil {
				err = ctx.Err()
			}
		}
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.latest = e.synced
	e.synced.open(fmt.Errorf("write the journal: %w", err))
}

// takeUnsynced hands over the waiting writes and the barrier that they hold shut.
func (e *Engine) takeUnsynced() ([]byte, *barrier) {
	commands, synced := e.unsynced, e.synced
	e.unsynced, e.synced = nil, newBarrier()
	return commands, synced
}

func (e *Engine) sync() (err error) {
	e.mu.Lock()
	commands, synced := e.takeUnsynced()
	e.mu.Unlock()
	if len(commands) > 0 {
		err = e.journal.append(commands)
	}
	synced.open(err)
	return err
}

// compact replaces the log by the present value of each key that it changed,
// so the pause grows with recent activity and not with all the data.
func (e *Engine) compact() (err error) {
	e.mu.Lock()
	_, synced := e.takeUnsynced()
	values := make(map[string][]byte, len(e.dirty))
	for key := range e.dirty {
		values[key] = e.dump(key)
	}
	e.dirty = map[string]struct{}{}
	e.mu.Unlock()
	if len(values) > 0 {
		err = e.journal.replaceLog(values)
	}
	synced.open(err)
	return err
}

// dump gives the commands that build key again, or nil if it is gone.
// The readers' errors say only that a key is missing or of another type.
func (e *Engine) dump(key string) []byte {
	var name string
	args := []string{key}
	switch e.data.Type(key) {
	case "string":
		value, _ := e.data.Get(key)
		name, args = "SET", append(args, value)
	case "hash":
		fields, _ := e.data.HKeys(key)
		name = "HSET"
		for _, field := range fields {
			args = append(args, field, e.data.HGet(key, field))
		}
	case "list":
		values, _ := e.data.List(key)
		name, args = "RPUSH", append(args, values...)
	case "set":
		members, _ := e.data.Members(key)
		name, args = "SADD", append(args, members...)
	case "zset":
		scores, _ := e.data.SortedSet(key)
		name = "ZADD"
		for _, member := range slices.Sorted(maps.Keys(scores)) {
			args = append(args, strconv.FormatFloat(scores[member], 'g', -1, 64), member)
		}
	default:
		return nil
	}
	commands := appendCommand(nil, name, args...)
	if deadline := e.deadlineOf(key); deadline > 0 {
		commands = appendCommand(commands, "PEXPIREAT", key, strconv.FormatInt(deadline, 10))
	}
	return commands
}
