// Bench measures Plenum beside two baselines, on loopback, and checks the counts. It needs
// Linux, redis-server and Node, and is run from the top of the source tree:
//
//	go run ./test/load/bench [votes] [floor] [usual] [quiz] [arena] [wide]
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"github.com/alecthomas/kong"

	"plenum/test/load/rig"
)

type bench struct {
	Parts      []string `arg:"" optional:"" default:"votes,floor,usual,quiz,arena,wide" enum:"votes,floor,usual,quiz,arena,wide"`
	Phones     int      `default:"10000" help:"The size of the hall."`
	Passes     int      `default:"3" help:"The systems take this many turns, since a shared machine's speed drifts."`
	Rounds     int      `default:"3" help:"Polls of each kind in a turn. Each figure is the median of all."`
	Plenum     string   `placeholder:"FILE" help:"The plenum binary (default: build one)."`
	Systems    []string `default:"centrifuge,redis,embedded" help:"What to measure; redis and embedded are Plenum's engines."`
	Works      []string `default:"burst,spread,watched" enum:"burst,spread,watched" help:"For votes."`
	Shapes     []string `default:"1x100,1x1000,1x10000,500x30" help:"For wide: rooms x people."`
	Transports []string `default:"http,socket,longpoll" enum:"http,socket,longpoll" help:"For wide."`

	folder string
}

func main() {
	parsed := kong.Parse(new(bench), kong.Name("bench"))
	parsed.FatalIfErrorf(parsed.Run())
}

func (b *bench) Run() (err error) {
	debug.SetGCPercent(400) // The phones' own collector would show up in the servers' latencies.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, 90*time.Minute)
	defer cancel()
	if b.folder, err = os.MkdirTemp("", "plenum-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	if b.Plenum == "" {
		if b.Plenum, err = rig.Build(ctx, ".", b.folder, "plenum"); err != nil {
			return err
		}
	}
	parts := map[string]func(context.Context) error{
		"votes": b.votes, "floor": b.floor, "usual": b.usual, "quiz": b.quiz, "arena": b.arena, "wide": b.wide,
	}
	for _, part := range b.Parts {
		fmt.Printf("\n== %s\n", part)
		if err := parts[part](ctx); err != nil {
			return fmt.Errorf("%s: %w", part, err)
		}
	}
	return nil
}

// with runs measure on a fresh server.
func (b *bench) with(ctx context.Context, system string, measure func(*rig.Server) error) error {
	server, err := b.start(ctx, system)
	if err == nil {
		defer server.Stop()
		err = measure(server)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", system, err)
	}
	return nil
}

func (b *bench) start(ctx context.Context, system string) (*rig.Server, error) {
	folder, err := os.MkdirTemp(b.folder, system)
	if err != nil {
		return nil, err
	}
	source, address := filepath.Join("test", "load", "baselines", system), func(redis string) []string { return []string{redis} }
	switch system {
	case "bare":
		address = nil
		fallthrough
	case "centrifuge":
		binary, err := rig.Build(ctx, source, b.folder, system)
		if err != nil {
			return nil, err
		}
		return rig.Start(ctx, exec.CommandContext(ctx, binary), folder, address)
	case "socketio":
		if output, err := exec.CommandContext(ctx, "npm", "ci", "--prefix", source, "--no-audit").CombinedOutput(); err != nil {
			return nil, fmt.Errorf("npm ci: %w\n%s", err, output)
		}
		return rig.Start(ctx, exec.CommandContext(ctx, "node", filepath.Join(source, "server.mjs")), folder, address)
	}
	return rig.StartPlenum(ctx, exec.CommandContext(ctx, b.Plenum), system, folder)
}

func (b *bench) engines() []string {
	return slices.DeleteFunc(slices.Clone(b.Systems), func(system string) bool { return system == "centrifuge" })
}

func percentile[T time.Duration | float64](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[(len(values)-1)*percent/100]
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func microsecondsEach(d time.Duration, n int) float64 { return 1000 * milliseconds(d) / float64(n) }

// until waits for something that the phones' readers bring about.
func until(ctx context.Context, what string, holds func() bool) error {
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if ctx.Err() != nil || time.Now().After(deadline) {
			return fmt.Errorf("waited in vain for %s", what)
		}
	}
	return nil
}
