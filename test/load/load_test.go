package main

import (
	"context"
	"strings"
	"testing"

	"plenum/test/harness"
	"plenum/test/load/rig"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestASmallHallIsCountedExactly(t *testing.T) {
	for _, engine := range []string{"embedded", "redis"} {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			if engine == "redis" {
				harness.Need(t, "redis-server")
			}
			ctx, cancel := context.WithTimeout(t.Context(), 4*harness.Patience)
			defer cancel()
			server, err := rig.StartPlenum(ctx, harness.Plenum(t), engine, t.TempDir())
			if err != nil {
				t.Fatal(err)
			}
			defer server.Stop()
			var report strings.Builder
			if err := lecture(ctx, server, 300, &report); err != nil || !strings.Contains(report.String(), "[30,60,90,120] from 300") {
				t.Fatalf("%v\n%s", err, &report)
			}
		})
	}
}
