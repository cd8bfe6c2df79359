//go:build unix

package fault

import (
	"flag"
	"testing"
	"time"

	. "plenum/test/harness"
)

var (
	seed        = flag.Uint64("seed", 1, "the seed of the faults and the choices")
	phones      = flag.Int("phones", 60, "phones in all")
	rounds      = flag.Int("rounds", 3, "rounds in a lecture")
	faults      = flag.Int("faults", 0, "the least number of faults for each form of Redis (default: one of each kind)")
	submissions = flag.Int("submissions", 1, "the least number of acknowledged submissions for each form of Redis")
	gap         = flag.Duration("gap", 600*time.Millisecond, "the longest time between two faults")
	downAfter   = flag.Duration("down-after", 3*time.Second, "the silence after which a Redis master is replaced")
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "4") // These tests mostly wait.
	Main(m)
}

func TestFaults(t *testing.T) {
	t.Parallel()
	for name, form := range map[string]struct {
		redis  func(testing.TB, GroupOptions) *Group
		sql    func(testing.TB) *SQL
		faults []fault
	}{
		"sentinel": {StartSentinel, StartMariaDB, sentinelFaults},
		"cluster":  {StartCluster, StartPostgres, clusterFaults},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, form.redis(t, GroupOptions{DownAfter: *downAfter}), form.sql(t), 3)
			r := newTrial(t, s, plan{halls: 2, phones: *phones, rounds: *rounds, faults: form.faults, gap: *gap, screenPatience: Patience})
			r.runUntil(max(*faults, len(form.faults)), *submissions)
			r.report()
			counts, _ := r.read()
			for _, command := range []string{"poll.vote", "question.answer", "quiz.answer", "qa.ask", "qa.upvote"} {
				if counts["acknowledged "+command] == 0 {
					t.Errorf("no %s was acknowledged", command)
				}
			}
		})
	}
}
