package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"strconv"
	"sync"

	"golang.org/x/sync/errgroup"

	"plenum/api"
	"plenum/events"
	"plenum/internal/metrics"
	"plenum/redisstore"
)

// Run serves until ctx ends. Things stop in the reverse of the order in which they start.
func (c *Config) Run(ctx context.Context, spec Spec) (err error) {
	slog.SetDefault(c.logger())
	options, err := c.apiOptions(spec)
	if err != nil {
		return err
	}
	// Sockets have their own pings and requests their timeouts, so TCP's probes would only wake the phones' radios.
	listener, err := (&net.ListenConfig{KeepAlive: -1}).Listen(ctx, "tcp", c.Listen)
	if err != nil {
		return fmt.Errorf("%w (choose another address with --listen)", err)
	}
	defer listener.Close()
	if c.Metrics != "" {
		stop, err := metrics.Serve(ctx, c.Metrics)
		if err != nil {
			return fmt.Errorf("--metrics: %w", err)
		}
		defer stop()
	}

	if c.Redis == "" || c.Database == "" {
		if err := c.makeFolder(); err != nil {
			return err
		}
		unlock, err := c.lockFolder(c.Redis == "")
		if err != nil {
			return err
		}
		defer unlock()
		if err := c.checkRestored(); err != nil {
			return err
		}
	}
	sql, err := c.openDatabase(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, sql.Close()) }()
	bus := events.NewBus()
	live, err := c.openLive(ctx, bus)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, live.Close()) }()
	for _, risk := range live.Risks(ctx) {
		slog.Warn(risk)
	}

	address := listener.Addr().(*net.TCPAddr)
	wiring := Wire(live, sql, bus, c.nodeName(address))
	defer c.startBackground(ctx, live, bus, wiring.jobs(c, localURL(address)))()

	site := localURL(address)
	if options.PublicURL != nil {
		site = options.PublicURL.String()
	}
	link, err := wiring.Accounts.Bootstrap(ctx, site, os.Getenv("PLENUM_ADMIN_EMAIL"), os.Getenv("PLENUM_ADMIN_PASSWORD"))
	if err != nil {
		return err
	}
	greet(site, link)

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return live.Wait(ctx) })
	group.Go(func() error { return api.New(options, wiring.Rooms, wiring.Hub, wiring.Modules).Serve(ctx, listener) })
	return group.Wait()
}

func (c *Config) openLive(ctx context.Context, bus *events.Bus) (*redisstore.Store, error) {
	if c.Redis == "" {
		return c.openJournal(ctx, bus)
	}
	return redisstore.Connect(ctx, c.Redis, bus, redisstore.WaitingFor(c.RedisReplicas))
}

// startBackground runs what the last requests still need, so it stops only when told.
func (c *Config) startBackground(ctx context.Context, live *redisstore.Store, bus *events.Bus, jobs []func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { bus.Run(ctx) })
	running.Go(func() { live.Relay(ctx) })
	for _, job := range jobs {
		running.Go(func() { job(ctx) })
	}
	if !c.NoListener {
		running.Go(func() { live.Listen(ctx) })
	}
	if !c.NoSweep {
		running.Go(func() { live.Sweep(ctx) })
	}
	return func() {
		cancel()
		running.Wait()
	}
}

func (c *Config) nodeName(address *net.TCPAddr) string {
	host, _ := os.Hostname()
	return cmp.Or(c.Node, host+":"+strconv.Itoa(address.Port))
}

// localURL is how this machine reaches an address that it listens on.
func localURL(address *net.TCPAddr) string {
	if address.IP == nil || address.IP.IsUnspecified() {
		return "http://localhost:" + strconv.Itoa(address.Port)
	}
	return "http://" + address.String()
}

func greet(site, firstAccountLink string) {
	fmt.Printf("Plenum is running at %s\n", site)
	if firstAccountLink != "" {
		fmt.Printf("\nCreate the first account with this one-time link:\n\n    %s\n\n", firstAccountLink)
	} else {
		fmt.Printf("Presenters log in at %s/host\n", site)
	}
}
