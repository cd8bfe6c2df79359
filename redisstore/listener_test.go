package redisstore_test

import (
	"path/filepath"
	"sync/atomic"
	"testing"

	"plenum/events"
	. "plenum/redisstore"
	"plenum/test/harness"
)

func TestTheEmbeddedEngineAnnouncesADeadlineAmongManyExpiringKeys(t *testing.T) {
	t.Parallel()
	ctx, bus := t.Context(), events.NewBus()
	store, err := OpenEmbedded(ctx, filepath.Join(t.TempDir(), "journal.db"), bus)
	must(t, err)
	defer store.Close()
	poll := Draft{Kind: "poll", ID: room + ".timed", Spec: []byte(`{"timeLimit":1}`)}
	var heard atomic.Bool
	bus.Subscribe(events.Expired("poll").Hear(func(ref events.Ref) { heard.Store(ref == poll.Ref()) }))
	go bus.Run(ctx)
	go store.Listen(ctx)

	harness.AddExpiringKeys(t, store.Client(), harness.Scaled(200_000))
	must(t, store.LoadRoom(ctx, Room{ID: room, Run: "run"}, RoomConfig{IdleFor: MaxOpen}, []Draft{poll}))
	must(t, store.OpenItem(ctx, poll.Ref()))
	harness.Eventually(t, "the expiry", heard.Load)
	must(t, store.CloseItem(ctx, poll.Ref(), ClosedByTimeout))
}
