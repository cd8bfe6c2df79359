package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"pgregory.net/rapid"

	"plenum/test/property"
)

func must(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, file string) *redis.Client {
	engine, err := Open(file)
	must(t, err)
	client := engine.Client()
	t.Cleanup(func() { must(t, errors.Join(client.Close(), engine.Close())) })
	return client
}

// state is every key with its deadline, by miniredis's own account and not the journal's.
func state(e *Engine) string {
	e.mu.Lock()
	defer e.mu.Unlock()
	var text strings.Builder
	for _, key := range e.data.Keys() {
		value, _ := e.data.Get(key)
		list, _ := e.data.List(key)
		set, _ := e.data.Members(key)
		scores, _ := e.data.SortedSet(key)
		fields, _ := e.data.HKeys(key)
		for i, field := range fields {
			fields[i] += "=" + e.data.HGet(key, field)
		}
		fmt.Fprintf(&text, "%q %v %q %q %q %v %q\n", key, e.data.TTL(key), value, list, set, scores, fields)
	}
	return text.String()
}

// writes has a form of every repeatable command. K is a key, V a value, N a number and T a time to come.
var writes = []string{
	"SET K V", "SET K V PXAT T NX", "DEL K K", "PEXPIREAT K T", "PEXPIREAT K 1", "INCR K", "INCRBY K N",
	"HSET K V V V V", "HSETNX K V V", "HDEL K V", "HINCRBY K V N", "RPUSH K V V", "LPUSH K V", "LPOP K", "LSET K N V",
	"LREM K N V", "LTRIM K N N", "LINSERT K BEFORE V V", "SADD K V V", "SREM K V",
	"ZADD K N V T V", "ZINCRBY K 0.1 V", "ZREM K V", "ZREMRANGEBYSCORE K N N", "ZREMRANGEBYRANK K N N",
}

func drawWrite(t *rapid.T) (command []any) {
	fillers := map[string][]string{
		"K": {"a", "b", "c:{\xff}"}, "V": {"1", "", "\x00\r\n", strings.Repeat("é", 70)}, "N": {"0", "1", "-1"}, "T": {"4102444800001", "4102444800777"},
	}
	for word := range strings.FieldsSeq(rapid.SampledFrom(writes).Draw(t, "write")) {
		if choices := fillers[word]; choices != nil {
			word = rapid.SampledFrom(choices).Draw(t, word)
		}
		command = append(command, word)
	}
	return command
}

func TestReplayingTheJournalGivesWhatWasInMemory(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "journal.db")
	engine, err := open(file, time.Hour)
	must(t, err)
	defer func() { _ = engine.Close() }()
	// Each case goes on from what the last left, so replays pile up as they do over a server's life.
	property.Check(t, func(t *rapid.T) {
		client := engine.Client()
		_, err := client.Pipelined(context.Background(), func(pipe redis.Pipeliner) error {
			for _, command := range rapid.SliceOfN(rapid.Custom(drawWrite), 5, 40).Draw(t, "writes") {
				pipe.Do(context.Background(), command...)
			}
			return nil
		})
		if _, refused := errors.AsType[redis.Error](err); !refused { // A write to a key of another type is part of the test.
			must(t, err)
		}
		must(t, client.Close())
		before := state(engine)
		if rapid.Bool().Draw(t, "crash") {
			must(t, engine.journal.db.Close()) // So the stop cannot compact.
		}
		must(t, engine.Close())
		engine, err = open(file, time.Hour)
		must(t, err)
		if after := state(engine); after != before {
			t.Fatalf("memory held\n%s\nbut the journal gave\n%s", before, after)
		}
	})
}

func TestWritesThatCannotBeReplayedAreRefused(t *testing.T) {
	client := start(t, filepath.Join(t.TempDir(), "journal.db"))
	must(t, client.SAdd(t.Context(), "set", "a").Err())
	for _, call := range []string{`'SPOP','set'`, `'spop','set'`, `'EXPIRE','set',1`, `'SET','set',1,'px',1`, `'RENAME','set','b'`, `'FLUSHALL'`} {
		if err := client.Eval(t.Context(), "return redis.call("+call+")", nil).Err(); err == nil || !strings.Contains(err.Error(), "cannot journal") {
			t.Errorf("%s: %v", call, err)
		}
	}
}

func TestKeysExpireUntouchedAndAStalledSubscriberFreezesNothing(t *testing.T) {
	client := start(t, filepath.Join(t.TempDir(), "journal.db"))
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	stalled, listener := client.Subscribe(ctx, "flood"), client.Subscribe(ctx, expiredChannel)
	for _, subscription := range []*redis.PubSub{stalled, listener} {
		defer subscription.Close()
		_, err := subscription.Receive(ctx)
		must(t, err)
	}
	_, err := client.Pipelined(ctx, func(pipe redis.Pipeliner) error {
		for range 2000 {
			pipe.Publish(ctx, "flood", strings.Repeat("x", 1000))
		}
		pipe.Do(ctx, "SET", "extended", 1, "PXAT", time.Now().UnixMilli()+3600_000)
		pipe.Do(ctx, "SET", "timer", 1, "PXAT", time.Now().UnixMilli()+50)
		return nil
	})
	must(t, err)
	if expired, err := listener.ReceiveMessage(ctx); err != nil || expired.Payload != "timer" || client.Exists(ctx, "timer", "extended").Val() != 1 {
		t.Fatalf("%v, %v", expired, err)
	}
}

func TestADamagedOrNewerJournalIsRefused(t *testing.T) {
	for change, want := range map[string]string{
		"INSERT INTO log (commands) VALUES (x'0453')": "damaged", "PRAGMA user_version = 99": "upgrade Plenum",
	} {
		file := filepath.Join(t.TempDir(), "odd ?name#.db")
		journal, err := openJournal(file)
		must(t, err)
		_, err = journal.db.ExecContext(t.Context(), change)
		must(t, errors.Join(err, journal.db.Close()))
		_, err = os.Stat(file)
		must(t, err)
		if _, err := Open(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", change, err)
		}
	}
}
