package wire

import (
	"testing"
	"time"
)

// simulate has peers send for a second, each gap after the one before or, if they wait, after its reply.
func simulate(gap time.Duration, wait bool) (sweeps, served int) {
	var r rhythm
	now := time.Unix(1, 0)
	for next, end := now, now.Add(time.Second); now.Before(end); sweeps++ {
		if next.After(now) {
			now = next
		}
		crowd := 0
		for ; !next.After(now); crowd++ {
			if next = next.Add(gap); wait {
				next = now.Add(gap)
			}
		}
		served += crowd
		now = now.Add(r.restAfter(now, crowd))
	}
	return sweeps, served
}

func TestALonePeerNeverWaits(t *testing.T) {
	var r rhythm
	for i := range 10 {
		if rest := r.restAfter(time.Unix(1, 0).Add(time.Duration(i)*20*time.Millisecond), 1); rest != 0 {
			t.Fatalf("rested %v after request %d", rest, i)
		}
	}
}

func TestACrowdSharesSweeps(t *testing.T) {
	for gap, most := range map[time.Duration]int{3 * time.Millisecond: 45, 300 * time.Microsecond: 90, 20 * time.Microsecond: 400} {
		if sweeps, served := simulate(gap, false); sweeps > most || served < int(970*time.Millisecond/gap) {
			t.Errorf("one every %v: %d served in %d sweeps, want at most %d sweeps", gap, served, sweeps, most)
		}
	}
}

func TestAProgramThatGoesFromSocketToSocketKeepsItsPace(t *testing.T) {
	if _, served := simulate(500*time.Microsecond, true); served < 1600 {
		t.Fatalf("served %d of a possible 2000", served)
	}
}
