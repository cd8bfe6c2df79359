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
	Solved   bool   // The right answer has been shown.
	Follows  string // The item of which this one is a second round.
	Next     string // Its own second round, which may have been deleted.
	Voters   int
	Counts   map[string]int
	Hidden   map[string]bool // What the presenter took off the screens.
}

var (
	openScript    = script("item_open")
	extendScript  = script("item_extend")
	closeScript   = script("item_close", "ballot_shared")
	revealScript  = script("item_reveal")
	hideScript    = script("item_hide")
	repeatScript  = script("item_repeat")
	retallyScript = script("item_retally")
)

// Items reads those of a room's items that exist.
func (s *Store) Items(ctx context.Context, refs ...events.Ref) ([]Item, error) {
	pipe := redisOf(s).TxPipeline()
	fields, counts := make([]*redis.SliceCmd, len(refs)), make([]*redis.MapStringStringCmd, len(refs))
	for i, ref := range refs {
		fields[i] = pipe.HMGet(ctx, itemKey(ref),
			"spec", "status", "reason", "openedAt", "deadline", "closedAt", "revealed", "voters", "counts", "hidden", "solved", "follows", "next")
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
	folded := strings.Split(values[8], "\n")
	item := Item{
		Ref: ref, Spec: values[0], Status: values[1], Reason: values[2],
		OpenedAt: number(values[3]), Deadline: number(values[4]), ClosedAt: number(values[5]),
		Revealed: values[6] != "", Voters: int(number(values[7])),
		Solved: values[10] != "", Follows: values[11], Next: values[12],
		Counts: make(map[string]int, len(liveCounts)+len(folded)/2), Hidden: map[string]bool{},
	}
	keep := func(line, count string) {
		if count != "0" {
			item.Counts[line] = int(number(count))
		}
	}
	for ; len(folded) >= 2; folded = folded[2:] {
		keep(folded[0], folded[1])
	}
	for line, count := range liveCounts {
		keep(line, count)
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
	return s.do(ctx, itemStep(step{script: revealScript, args: named{"flag": "revealed"}}, item))
}

// SolveItem shows the right answer to everyone. It refuses like RevealItem.
func (s *Store) SolveItem(ctx context.Context, item events.Ref) error {
	return s.do(ctx, itemStep(step{script: revealScript, args: named{"flag": "solved"}}, item))
}

// RepeatItem drafts an opened item's second round under the ID next, unless it has one other than
// replaces. It returns the round's ID, or refuses with ErrNoRoom, ErrNotLive, ErrMissing, ErrNotOpen or ErrFull.
func (s *Store) RepeatItem(ctx context.Context, item events.Ref, next, replaces string, limit int) (string, error) {
	second := events.Ref{Kind: item.Kind, ID: next}
	reply, err := s.run(ctx, itemStep(step{
		script: repeatScript, keys: []string{agendaKey(item.Room()), itemKey(second)},
		args: named{"entry": agendaEntry(item), "next": next, "nextEntry": agendaEntry(second), "replaces": replaces, "limit": limit},
	}, item))
	if err != nil {
		return "", err
	}
	return reply[0], nil
}

// Retally has an item's tally sent again, if it is open.
func (s *Store) Retally(ctx context.Context, item events.Ref) error {
	return s.do(ctx, itemStep(step{script: retallyScript}, item))
}

// HideInItem adds to or takes from Item.Hidden. It refuses with ErrEnding, ErrMissing or ErrNotOpen.
func (s *Store) HideInItem(ctx context.Context, item events.Ref, what string, hidden bool) error {
	return s.do(ctx, itemStep(step{script: hideScript, args: named{"what": what, "hidden": hidden}}, item))
}
