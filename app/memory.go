package app

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// returnMemory gives back what a rush left behind, once it is over. Left alone, the
// runtime keeps a hall's joins as garbage for minutes, which doubles the resident size.
func returnMemory(ctx context.Context) {
	const (
		lookEvery = 2 * time.Second
		calmBelow = 2 << 20  // Bytes allocated between two looks.
		rushFrom  = 32 << 20 // Bytes allocated since the last return.
	)
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var atLook, atReturn uint64
	for ticks := time.Tick(lookEvery); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		metrics.Read(sample)
		allocated := sample[0].Value.Uint64()
		if allocated-atLook < calmBelow && allocated-atReturn > rushFrom {
			debug.FreeOSMemory()
			atReturn = allocated
		}
		atLook = allocated
	}
}
