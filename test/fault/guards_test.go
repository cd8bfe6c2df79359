//go:build unix

package fault

import (
	"slices"
	"strings"
	"testing"
	"time"

	. "plenum/test/harness"
)

func (r *trial) expectViolation(containing string) {
	r.t.Helper()
	_, violations := r.read()
	at := slices.IndexFunc(violations, func(violation string) bool { return strings.Contains(violation, containing) })
	if at < 0 {
		r.t.Fatalf("the checker did not find %q, but %.1000q", containing, violations)
	}
	r.t.Logf("%d violations, such as %s", len(violations), violations[at])
}

// TestTheCheckerMissesNoGuard takes one guard at a time out of the scripts, on their way to Redis.
func TestTheCheckerMissesNoGuard(t *testing.T) {
	t.Parallel()
	for name, guard := range map[string]struct{ piece, replacement, violation string }{
		"one vote each":             {"'HSETNX', voters, participant, seq .. stamp .. choice) == 1", "'HSET', voters, participant, seq .. stamp .. choice) >= 0", "counted too often"},
		"no vote after the close":   {"shut = 'closed'", "shut = nil", "lost"},
		"refused means uncounted":   {"if refusal then\n      reply[#reply + 1] = tostring(row)\n      reply[#reply + 1] = refusal", "if row == 1 then reply[2], reply[3] = '1', 'closed'", "counted too often"},
		"one question for each key": {"if earlier then", "if false then", "reported: asked"},
		"one upvote each":           {"if voted == (up == '1') then return 'ok' end", "voted = false", "reported: upvotes"},
		"one close":                 {"if status ~= 'open' then return { status == 'draft'", "if not status then return { status == 'draft'", "lost"},
		"screens hear of a close":   {"notify(args.kind .. '.closed', args.id)", "", "view differs"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, StartSingle(t, GroupOptions{}).Rewriting(guard.piece, guard.replacement), nil, 1)
			r := newTrial(t, s, plan{halls: 1, phones: 20, rounds: 2, screenPatience: time.Second})
			r.runUntil(0, 0)
			r.expectViolation(guard.violation)
		})
	}
}

func TestTheCheckerMissesTheWaitForAReplica(t *testing.T) {
	t.Parallel()
	s := newSite(t, StartSentinel(t, GroupOptions{DownAfter: *downAfter}), nil, 1, "--redis-replicas", "never")
	r := newTrial(t, s, plan{halls: 1, phones: 20, rounds: 1, screenPatience: time.Second})
	r.lecture()
	l := r.lectures[0]
	r.killMasterAfter(func() { r.must((&round{lecture: l, index: 1}).ask(t.Context(), l.phones[0])) })
	r.finish()
	r.expectViolation("lost")
}
