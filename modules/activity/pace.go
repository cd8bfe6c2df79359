package activity

import (
	"context"
	"hash/maphash"
	"sync"
	"time"

	"plenum/modules/command"
)

const (
	// wideTally is the number of distinct lines from which a tally is too dear to read 20 times a second.
	wideTally = 1000
	// restPerLine caps what is read of one item at 25,000 lines a second.
	restPerLine  = 40 * time.Microsecond
	retryRetally = time.Second
)

// pacer spaces out the reads of tallies with thousands of distinct numbers or
// words. A tally that it holds back is asked for again when the rest is over.
type pacer struct {
	retally func(ctx context.Context, id string) error
	seed    maphash.Seed
	mu      sync.Mutex
	rests   *command.Cache[*rest]
}

type rest struct {
	until       time.Time
	fingerprint uint64
	owed        bool
}

func newPacer(retally func(ctx context.Context, id string) error) *pacer {
	return &pacer{retally: retally, seed: maphash.MakeSeed(), rests: command.NewCache[*rest](1024)}
}

// holdsBack reports whether the item's tally should not be read now.
func (p *pacer) holdsBack(id string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	last, known := p.rests.Get(id)
	if !known || !time.Now().Before(last.until) {
		return false
	}
	if !last.owed {
		last.owed = true
		time.AfterFunc(time.Until(last.until), func() { p.repay(id, 30) })
	}
	return true
}

func (p *pacer) repay(id string, retries int) {
	ctx, cancel := context.WithTimeout(context.Background(), retryRetally)
	defer cancel()
	if p.retally(ctx, id) != nil && retries > 0 {
		time.AfterFunc(retryRetally, func() { p.repay(id, retries-1) })
	}
}

// noteRead starts a rest, unless nothing changed: else two nodes would keep asking for each other.
func (p *pacer) noteRead(id string, counts map[string]int) {
	if len(counts) < wideTally {
		return
	}
	var fingerprint uint64
	for line, count := range counts {
		fingerprint += maphash.String(p.seed, line) * uint64(count) //nolint:gosec // Wrapping is fine in a hash.
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if last, known := p.rests.Get(id); !known || last.fingerprint != fingerprint {
		p.rests.Add(id, &rest{until: time.Now().Add(time.Duration(len(counts)) * restPerLine), fingerprint: fingerprint})
	}
}
