//go:build unix && soak

package fault

import (
	"flag"
	"slices"
	"testing"
	"time"

	. "plenum/test/harness"
)

var soak = flag.Duration("soak", 20*time.Minute, "how long TestSoak lasts")

// TestSoak gives a lecture every half minute on nodes that are never restarted, and measures between lectures.
func TestSoak(t *testing.T) {
	const every = 30 * time.Second
	s := newSite(t, StartSentinel(t, GroupOptions{}), StartPostgres(t), 3)
	r := newTrial(t, s, plan{halls: 2, phones: *phones, rounds: *rounds, faults: gentleFaults, gap: 4 * time.Second, screenPatience: Patience})
	series := map[string][]float64{}
	for time.Since(r.began) < *soak {
		next := time.Now().Add(every)
		r.lecture()
		r.finish()
		time.Sleep(max(time.Until(next), 8*time.Second)) // Idle connections close meanwhile.
		sample := map[string]float64{"keys": float64(s.redis.Keys())}
		for _, node := range s.nodes {
			metrics := node.Metrics()
			for _, name := range []string{"go_goroutines", "go_memstats_next_gc_bytes", "process_resident_memory_bytes", "process_open_fds"} {
				sample[name] += metrics[name]
			}
		}
		t.Logf("%4.0fs %v", time.Since(r.began).Seconds(), sample)
		for name, value := range sample {
			series[name] = append(series[name], value)
		}
	}
	r.report()
	for name, values := range series { // The first quarter fills pools and caches.
		quarter := max(len(values)/4, 1)
		early, late := median(values[min(quarter, len(values)-1):][:quarter]), median(values[len(values)-quarter:])
		t.Logf("%s: %.0f in the second quarter, %.0f in the last", name, early, late)
		if late > early*1.1 {
			t.Errorf("%s grew", name)
		}
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
