package app

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"time"

	"plenum/api"
	"plenum/redisstore"
)

// Address says where the server listens.
type Address struct {
	Listen string `default:":8080" placeholder:"ADDR" help:"Address to listen on (default: ${default})."`
}

// Config is the server's flags.
type Config struct {
	Address
	Storage
	Redis          string                   `placeholder:"URL" help:"redis://... or rediss://... (default: the embedded engine)."`
	PublicURL      string                   `placeholder:"URL" help:"The URL at which people reach the server, for links and QR codes."`
	TrustedProxies []string                 `placeholder:"CIDR" help:"Addresses or ranges of proxies whose X-Forwarded-For is believed."`
	Node           string                   `placeholder:"NAME" help:"This node's name in sessions (default: host and port)."`
	RetentionDays  uint16                   `placeholder:"DAYS" help:"Delete each run's results this many days after it ends (default: keep them)."`
	LogLevel       slog.Level               `default:"info" placeholder:"LEVEL" help:"debug, info, warn or error (default: ${default})."`
	LogFormat      string                   `default:"text" enum:"text,json" placeholder:"FORMAT" help:"text or json (default: ${default})."`
	Metrics        string                   `placeholder:"ADDR" help:"Serve Prometheus metrics at /metrics on this address, such as 127.0.0.1:9090 (default: off)."`
	MaxConnections uint32                   `default:"50000" placeholder:"N" help:"Phones that this node takes, within its limit on open files (default: ${default})."`
	Drain          time.Duration            `default:"5s" placeholder:"TIME" help:"With --redis, how long a stopping node takes to send its phones elsewhere (default: ${default})."`
	RedisReplicas  redisstore.ReplicaPolicy `default:"auto" enum:"auto,always,never" placeholder:"WHEN" help:"When a write waits for a replica: auto, always or never (default: ${default})."`

	// Either way of noticing a deadline is enough. These let the tests show it.
	NoSweep    bool `hidden:""`
	NoListener bool `hidden:""`
}

// mostSockets leaves a tenth of the open files for page loads, staff and the stores.
func mostSockets() uint64 { return openFilesLimit() / 10 * 9 }

// check gives a clearer message than the listener would.
func (a Address) check() error {
	if _, _, err := net.SplitHostPort(a.Listen); err != nil {
		return errors.New("--listen must look like :8080 or 127.0.0.1:8080")
	}
	return nil
}

func (c *Config) apiOptions(spec Spec) (api.Options, error) {
	options := api.Options{Spec: spec, MaxConnections: int(min(uint64(c.MaxConnections), mostSockets()))}
	if err := c.check(); err != nil {
		return options, err
	}
	if c.Redis != "" { // Otherwise there is no other node to go to.
		options.Drain = c.Drain
	}
	if c.PublicURL != "" {
		u, err := parseSite("--public-url", c.PublicURL)
		if err != nil {
			return options, err
		}
		options.PublicURL = u
	}
	for _, proxy := range c.TrustedProxies {
		proxy = strings.TrimSpace(proxy)
		prefix, err := netip.ParsePrefix(proxy)
		if ip, single := netip.ParseAddr(proxy); single == nil {
			prefix, err = ip.Prefix(ip.BitLen())
		}
		if err != nil {
			return options, fmt.Errorf("--trusted-proxies: %q is not an IP address or range", proxy)
		}
		options.TrustedProxies = append(options.TrustedProxies, prefix)
	}
	return options, nil
}

func (c *Config) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}

// parseSite reads the URL at which people reach a server, and drops any final slash.
func parseSite(name, address string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimRight(address, "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return nil, errors.New(name + " must look like https://polls.example.org or https://example.org/polls")
	}
	return u, nil
}
