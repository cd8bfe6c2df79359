// Load starts Plenum on loopback, has a hall of phones join, vote and play a quiz, and checks every count exactly.
//
//	go run ./test/load --phones 10000 --engine redis
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"time"

	"github.com/alecthomas/kong"

	"plenum/test/load/rig"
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
		if o.Plenum, err = rig.Build(ctx, ".", folder, "plenum"); err != nil {
			return err
		}
	}
	server, err := rig.StartPlenum(ctx, exec.CommandContext(ctx, o.Plenum), o.Engine, folder)
	if err != nil {
		return err
	}
	defer server.Stop()
	fmt.Printf("%d phones, %s engine\n", o.Phones, o.Engine)
	return lecture(ctx, server, int(o.Phones), os.Stdout)
}
