package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"plenum/api"
	"plenum/sqlstore"
)

// Storage says where the data is.
type Storage struct {
	Data     string `default:"./plenum-data" placeholder:"DIR" help:"Folder for the default stores (default: ${default})."`
	Database string `placeholder:"URL" help:"sqlite:FILE, postgres://... or mysql://... (default: SQLite in the data folder)."`
}

// Address says where the server listens.
type Address struct {
	Listen string `default:":8080" placeholder:"ADDR" help:"Address to listen on (default: ${default})."`
}

// Config is the server's flags.
type Config struct {
	Address
	Storage
	Redis          string     `placeholder:"URL" help:"redis://... or rediss://... (default: the embedded engine)."`
	PublicURL      string     `placeholder:"URL" help:"The URL at which people reach the server, for links and QR codes."`
	TrustedProxies []string   `placeholder:"CIDR" help:"Addresses or ranges of proxies whose X-Forwarded-For is believed."`
	Node           string     `placeholder:"NAME" help:"This node's name in sessions (default: host and port)."`
	RetentionDays  uint16     `placeholder:"DAYS" help:"Delete each run's results this many days after it ends (default: keep them)."`
	LogLevel       slog.Level `default:"info" placeholder:"LEVEL" help:"debug, info, warn or error (default: ${default})."`

	// Either way of noticing a deadline is enough. These let the tests show it.
	NoSweep    bool `hidden:""`
	NoListener bool `hidden:""`
}

func (s Storage) journalFile() string  { return filepath.Join(s.Data, "journal.db") }
func (s Storage) databaseFile() string { return filepath.Join(s.Data, "plenum.db") }

// makeFolder keeps other users of the machine out of the data.
func (s Storage) makeFolder() error {
	if err := os.MkdirAll(s.Data, 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder: %w", err)
	}
	return nil
}

func (s Storage) openDatabase(ctx context.Context) (*sqlstore.Store, error) {
	if s.Database != "" {
		return sqlstore.Open(ctx, s.Database)
	}
	return sqlstore.Open(ctx, "sqlite:"+s.databaseFile())
}

func (c *Config) apiOptions(spec Spec) (api.Options, error) {
	options := api.Options{Spec: spec}
	if c.PublicURL != "" {
		u, err := url.Parse(strings.TrimRight(c.PublicURL, "/"))
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
			return options, errors.New("--public-url must look like https://polls.example.org or https://example.org/polls")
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
