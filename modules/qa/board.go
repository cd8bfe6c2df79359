package qa

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"plenum/events"
	"plenum/redisstore"
)

const (
	topSize   = 20
	freshSize = 10
	queueSize = 50
	// rereadEvery heals a copy that holds writes which a Redis failover lost.
	rereadEvery = time.Minute
)

// board is a node's copy of a room's Q&A at one revision. Every read is served from it.
type board struct {
	events.Cursor
	readWhole time.Time
	byID      map[string]*question
	ranked    []*question // All of them, by upvotes.
	top       []*question
	counts    map[string]int // By status.
	spotlight string
	index     *index

	// The revision at which this node saw each of the top enter it, the spotlight move, and a merge change.
	// It is never earlier than the truth, so at worst an event repeats something.
	climbedRev           map[string]int64
	spotlitRev, mergeRev int64

	fresh, queue func() []*question
	byAsker      func() map[string][]*question
}

func (s *Service) refresh(ctx context.Context, room string, old *board) (*board, error) {
	cursor, err := s.live.QACursor(ctx, room)
	if err != nil || cursor.Rev == 0 {
		return nil, err
	}
	var since events.Cursor
	if old != nil && time.Since(old.readWhole) < rereadEvery {
		if since = old.Cursor; since == cursor {
			return old, nil
		}
	}
	changes, err := s.live.QASince(ctx, room, since)
	if err != nil {
		return nil, err
	}
	if old == nil || old.Loaded != changes.Loaded {
		old = &board{index: newIndex(), spotlitRev: changes.Rev, mergeRev: changes.Rev}
	}
	return old.with(changes)
}

// with gives the board after some changes.
func (b *board) with(changes redisstore.QAChanges) (*board, error) {
	next := *b
	next.Cursor, next.spotlight = changes.Cursor, changes.Spotlight
	if next.spotlight != b.spotlight {
		next.spotlitRev = next.Rev
	}
	if changes.Whole {
		next.byID, next.readWhole = map[string]*question{}, time.Now()
	} else {
		next.byID = maps.Clone(b.byID)
	}
	next.ranked = make([]*question, 0, len(next.byID)+len(changes.Questions))
	var added []*question
	for _, change := range changes.Questions {
		was := b.byID[change.ID]
		q, err := parse(change, was)
		if err != nil {
			return nil, err
		}
		if next.byID[q.id] = q; was == nil {
			added = append(added, q)
		}
		if was != nil && was.Into != q.Into || was == nil && q.Into != "" {
			next.mergeRev = next.Rev
		}
		if q.isPublic() {
			next.index.add(q.id, q.Text)
		}
	}
	for _, was := range b.ranked { // The last order is nearly right, which is quick to sort.
		if q := next.byID[was.id]; q != nil {
			next.ranked = append(next.ranked, q)
		}
	}
	next.ranked = append(next.ranked, added...)
	next.resend(changes.Renamed)
	next.arrange(b.climbedRev)
	return &next, nil
}

// resend has screens get the named questions of the renamed again.
// The anonymous must not stir, or a rename would show whose they are.
func (b *board) resend(renamed map[string]int64) {
	for i, q := range b.ranked {
		if rev := renamed[q.Asker]; q.Named && rev > 0 {
			again := *q
			again.rev, again.rewrittenRev = max(q.rev, rev), max(q.rewrittenRev, rev)
			b.ranked[i], b.byID[q.id] = &again, &again
		}
	}
}

func (b *board) arrange(climbedBefore map[string]int64) {
	slices.SortFunc(b.ranked, byUpvotes)
	b.top, b.counts, b.climbedRev = nil, map[string]int{}, map[string]int64{}
	for _, q := range b.ranked {
		if b.counts[q.status()]++; q.status() != approved || len(b.top) == topSize {
			continue
		}
		b.top, b.climbedRev[q.id] = append(b.top, q), b.Rev
		if rev, stayed := climbedBefore[q.id]; stayed {
			b.climbedRev[q.id] = rev
		}
	}
	b.fresh = sync.OnceValue(func() []*question {
		rest := where(b.ranked, func(q *question) bool { return q.status() == approved && !b.isTop(q) })
		slices.SortFunc(rest, byFreshness)
		return first(freshSize, rest)
	})
	b.queue = sync.OnceValue(func() []*question {
		waiting := where(b.ranked, func(q *question) bool { return q.status() == pending })
		slices.SortFunc(waiting, byAge)
		return first(queueSize, waiting)
	})
	b.byAsker = sync.OnceValue(func() map[string][]*question { return groupByAsker(b.ranked) })
}

func groupByAsker(questions []*question) map[string][]*question {
	asked := map[string][]*question{}
	for _, q := range questions {
		asked[q.Asker] = append(asked[q.Asker], q)
	}
	return asked
}

func (b *board) isTop(q *question) bool {
	_, found := b.climbedRev[q.id]
	return found
}

// spotlit has the question on the projector, unless the audience may no longer see it.
func (b *board) spotlit() []*question {
	if q := b.byID[b.spotlight]; q != nil && q.isPublic() {
		return []*question{q}
	}
	return nil
}

// roots gives the questions that stand for these, each once.
func (b *board) roots(ids []string) []string {
	roots := make([]string, len(ids))
	for i, id := range ids {
		for b.byID[id] != nil && b.byID[id].Into != "" {
			id = b.byID[id].Into
		}
		roots[i] = id
	}
	slices.Sort(roots)
	return slices.Compact(roots)
}
