//go:build unix

package fault

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	. "plenum/test/harness"
)

// plan is the size of a trial. The phones are shared out among the halls.
type plan struct {
	halls, phones, rounds int
	faults                []fault
	// gap is the longest time between two faults.
	gap time.Duration
	// screenPatience is how long the phones get to catch up after a lecture.
	screenPatience time.Duration
}

// trial gives lectures in all halls at once, under faults. The seed settles the
// faults, their order and what the phones choose, but not how things interleave.
type trial struct {
	*site
	plan
	t        *testing.T
	began    time.Time
	random   *rand.Rand
	audience *rand.Rand
	deck     []int
	rooms    []hallRoom
	quizSet  string
	lectures []*lecture
}

func newTrial(t *testing.T, s *site, p plan) *trial {
	r := &trial{site: s, plan: p, t: t, began: time.Now(), random: rand.New(rand.NewPCG(*seed, 1)), audience: rand.New(rand.NewPCG(*seed, 2))}
	host := s.nodes[0].Admin()
	question := Body{"title": "Which?", "options": options, "correct": []int{rightOption}, "timeLimit": 600}
	r.quizSet = host.Do("POST /quiz-sets", Body{"title": "Set", "questions": slices.Repeat([]Body{question}, p.rounds)}).Get("id").Str
	for range p.halls {
		room := host.NewRoom()
		r.rooms = append(r.rooms, hallRoom{room.ID, room.Code, host.Token})
	}
	t.Cleanup(func() {
		for _, l := range r.lectures {
			l.disconnect()
		}
	})
	return r
}

func (r *trial) must(err error) {
	r.t.Helper()
	if err != nil {
		r.report()
		r.t.Fatal(err)
	}
}

// lecture ends the last lectures and gives the next under faults, and then checks the screens in peace.
func (r *trial) lecture() {
	last := r.lectures
	r.lectures = nil
	for _, room := range r.rooms {
		r.lectures = append(r.lectures, newLecture(r.site, room, r.phones/r.halls, r.audience))
	}
	r.underFaults(func(ctx context.Context, hall int) error {
		if last != nil {
			if err := last[hall].end(ctx); err != nil {
				return err
			}
		}
		return r.lectures[hall].give(ctx, r.quizSet, r.rounds)
	})
	r.must(r.inEachHall(func(ctx context.Context, hall int) error { return r.lectures[hall].checkScreens(ctx, r.screenPatience) }))
}

// finish ends the lectures that are going on.
func (r *trial) finish() {
	r.must(r.inEachHall(func(ctx context.Context, hall int) error { return r.lectures[hall].end(ctx) }))
	r.lectures = nil
}

func (r *trial) inEachHall(act func(ctx context.Context, hall int) error) error {
	group, ctx := errgroup.WithContext(r.t.Context())
	for hall := range r.rooms {
		group.Go(func() error { return act(ctx, hall) })
	}
	return group.Wait()
}

// underFaults inflicts one fault after another for as long as the halls are busy.
func (r *trial) underFaults(act func(ctx context.Context, hall int) error) {
	done := make(chan error, 1)
	go func() { done <- r.inEachHall(act) }()
	for len(r.faults) > 0 {
		// A fault counts only if it meets traffic, so each waits for the site to answer again.
		for before := r.answers.Load(); r.answers.Load() == before && len(done) == 0; {
			time.Sleep(10 * time.Millisecond)
		}
		if r.pause(r.gap/4, r.gap); len(done) > 0 {
			break
		}
		next, began := r.nextFault(), time.Now()
		next.inflict(r)
		r.count("faults", "fault: "+next.name)
		counts, violations := r.read()
		r.t.Logf("%5.1fs %s (%.1fs); %d acknowledged, %d violations", began.Sub(r.began).Seconds(), next.name, time.Since(began).Seconds(), counts["acknowledged"], len(violations))
	}
	r.must(<-done)
}

// runUntil lectures until there have been this many faults and acknowledged submissions, or something is wrong.
func (r *trial) runUntil(faults, submissions int) {
	for {
		r.lecture()
		if counts, violations := r.read(); len(violations) > 0 || counts["faults"] >= faults && counts["acknowledged"] >= submissions {
			r.finish()
			return
		}
	}
}

// report logs the figures, and fails the test if anything was wrong.
func (r *trial) report() {
	r.t.Helper()
	counts, violations := r.read()
	var figures strings.Builder
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(&figures, "\n%9d %s", counts[name], name)
	}
	r.t.Logf("seed %d, %d phones, %.0f s, %d violations%s", *seed, r.phones, time.Since(r.began).Seconds(), len(violations), &figures)
	for _, violation := range violations[:min(len(violations), 20)] {
		r.t.Error(violation)
	}
}
