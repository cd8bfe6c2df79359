package redisstore

import (
	"context"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"plenum/events"
)

// The states of an item.
const (
	ItemDraft  = "draft"
	ItemOpen   = "open"
	ItemClosed = "closed"
)

// Why an item closed.
const (
	ClosedByTimeout = "timeout"
	ClosedByHost    = "host"
	ClosedByEnd     = "ended"
)

// MaxOpen caps the TTL of a shadow key. "No limit" means this long.
const MaxOpen = 7200 * time.Second

// Refusals that depend on an item's state.
const (
	ErrNotOpen Refusal = "not_open" // Still a draft.
	ErrClosed  Refusal = "closed"
)

// Item is a poll or question with its tally, read at one moment.
type Item struct {
	events.Ref
	Spec     string
	Status   string
	Reason   string
	OpenedAt int64
	Deadline int64
	ClosedAt int64
	Revealed bool
	Voters   int
	Counts   map[string]int
	Hidden   map[string]bool // What the presenter took off the screens.
}

var (
	openScript   = script("item_open")
	extendScript = script("item_extend")
	closeScript  = script("item_close", "ballot_shared")
	revealScript = script("item_reveal")
	hideScript   = script("item_hide")
)

// Items reads those of a room's items that exist.
func (s *Store) Items(ctx context.Context, refs ...events.Ref) ([]Item, error) {
	pipe := s.client.TxPipeline()
	fields, counts := make([]*redis.SliceCmd, len(refs)), make([]*redis.MapStringStringCmd, len(refs))
	for i, ref := range refs {
		fields[i] = pipe.HMGet(ctx, itemKey(ref),
			"spec", "status", "reason", "openedAt", "deadline", "closedAt", "revealed", "voters", "counts", "hidden")
		counts[i] = pipe.HGetAll(ctx, countsKey(ref))
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	items := make([]Item, 0, len(refs))
	for i, ref := range refs {
		if values, found := texts(fields[i].Val()); found[0] {
			items = append(items, parseItem(ref, values, counts[i].Val()))
		}
	}
	return items, nil
}

func parseItem(ref events.Ref, values []string, liveCounts map[string]string) Item {
	item := Item{
		Ref: ref, Spec: values[0], Status: values[1], Reason: values[2],
		OpenedAt: number(values[3]), Deadline: number(values[4]), ClosedAt: number(values[5]),
		Revealed: values[6] != "", Voters: int(number(values[7])),
		Counts: map[string]int{}, Hidden: map[string]bool{},
	}
	for folded := strings.Split(values[8], "\n"); len(folded) >= 2; folded = folded[2:] {
		liveCounts[folded[0]] = folded[1]
	}
	for choice, count := range liveCounts {
		if count != "0" {
			item.Counts[choice] = int(number(count))
		}
	}
	for line := range strings.Lines(values[9]) {
		item.Hidden[strings.TrimSuffix(line, "\n")] = true
	}
	return item
}

// OpenItem starts a draft's timer and puts it on the stage. It refuses with
// ErrNoRoom, ErrNotLive, ErrMissing or ErrClosed.
func (s *Store) OpenItem(ctx context.Context, item events.Ref) error {
	_, err := s.runTimed(ctx, shadowKey(item), itemStep(step{script: openScript, args: named{"maxOpen": MaxOpen.Milliseconds()}}, item))
	return err
}

// ExtendItem moves the deadline, once for each request. It refuses with ErrMissing, ErrNotOpen or ErrClosed.
func (s *Store) ExtendItem(ctx context.Context, item events.Ref, by time.Duration, request string) error {
	_, err := s.runTimed(ctx, shadowKey(item), itemStep(step{
		script: extendScript, args: named{"by": by.Milliseconds(), "request": request, "maxOpen": MaxOpen.Milliseconds()},
	}, item))
	return err
}

// CloseItem folds an open item's result into its hash. It refuses with ErrMissing,
// ErrNotOpen, ErrClosed or, for ClosedByTimeout before the deadline, ErrNotDue.
func (s *Store) CloseItem(ctx context.Context, item events.Ref, reason string) error {
	err := s.do(ctx, itemStep(step{script: closeScript, args: named{"reason": reason}}, item))
	if err == nil {
		s.setAlarm(shadowKey(item), 0)
	}
	return err
}

// RevealItem shows withheld results to everyone. It refuses with ErrEnding, ErrMissing or ErrNotOpen.
func (s *Store) RevealItem(ctx context.Context, item events.Ref) error {
	return s.do(ctx, itemStep(step{script: revealScript}, item))
}

// HideInItem adds to or takes from Item.Hidden. It refuses with ErrEnding, ErrMissing or ErrNotOpen.
func (s *Store) HideInItem(ctx context.Context, item events.Ref, what string, hidden bool) error {
	return s.do(ctx, itemStep(step{script: hideScript, args: named{"what": what, "hidden": hidden}}, item))
}
