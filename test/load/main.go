// Load starts Plenum on loopback, has a hall of phones join and vote, and checks the count exactly.
//
//	go run ./test/load --phones 10000 --engine redis
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Plenum  string        `placeholder:"FILE"                      help:"The plenum binary (default: build one)."`
	Engine  string        `default:"embedded" enum:"embedded,redis" help:"embedded, or redis to start a redis-server."`
	Phones  uint          `default:"10000"                         help:"How many phones. Each takes an open file here and one in the server."`
	Timeout time.Duration `default:"5m"                            help:"When to give up."`
}

func main() {
	parsed := kong.Parse(new(options), kong.Name("load"))
	parsed.FatalIfErrorf(parsed.Run())
}

func (o *options) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, o.Timeout)
	defer cancel()
	folder, err := os.MkdirTemp("", "plenum-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	if o.Plenum == "" {
		o.Plenum = filepath.Join(folder, "plenum.exe") // Windows needs the suffix, and the rest do not mind.
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", o.Plenum, "plenum").CombinedOutput(); err != nil {
			return fmt.Errorf("build plenum: %w\n%s", err, output)
		}
	}
	server, err := startServer(ctx, exec.CommandContext(ctx, o.Plenum), o.Engine, folder)
	if err != nil {
		return err
	}
	defer server.stop()
	fmt.Printf("%d phones, %s engine\n", o.Phones, o.Engine)
	return lecture(ctx, server, int(o.Phones), os.Stdout)
}
