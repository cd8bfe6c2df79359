package harness

import (
	"crypto/tls"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
)

// Plenum reaches a Group as a user who may not use CONFIG, as on a managed service.
const (
	RedisUser     = "plenum"
	RedisPassword = "p@ss/word:1"

	redisUser        = "user " + RedisUser + " on >" + RedisPassword + " ~* &* +@all"
	operatorPassword = "operator"
	// electionPatience outlasts the 30 seconds for which a starved Sentinel refuses to act.
	electionPatience = 4 * Patience
)

// GroupOptions choose how a Group's servers run.
type GroupOptions struct {
	Valkey bool
	TLS    bool
	// Database is the number in the URL.
	Database int
	// DownAfter is the silence after which a master is replaced. By default a busy machine causes no failover.
	DownAfter time.Duration
}

// Group is one Redis, a master and a replica under three Sentinels, or a Cluster of three masters with a replica each.
type Group struct {
	URL string
	// Env is what Plenum needs to trust the servers.
	Env     []string
	Servers []*Redis

	t           testing.TB
	options     GroupOptions
	sentinels   []*Redis
	isCluster   bool
	certificate string
	trust       *tls.Config
}

func newGroup(t testing.TB, options GroupOptions) *Group {
	g := &Group{t: t, options: options}
	if options.DownAfter == 0 {
		g.options.DownAfter = Patience
	}
	if options.TLS {
		g.certificate, g.trust = newCertificate(t)
		g.Env = []string{"SSL_CERT_FILE=" + g.certificate}
	}
	return g
}

// StartSingle starts one server.
func StartSingle(t testing.TB, options GroupOptions) *Group {
	t.Helper()
	g := newGroup(t, options)
	g.addServer()
	g.setURL(g.Servers, url.Values{})
	return g
}

func (g *Group) setURL(seeds []*Redis, query url.Values) {
	for _, seed := range seeds[1:] {
		query.Add("addr", seed.Address)
	}
	u := url.URL{Scheme: "redis", User: url.UserPassword(RedisUser, RedisPassword), Host: seeds[0].Address, RawQuery: query.Encode()}
	if g.options.TLS {
		u.Scheme = "rediss"
	}
	if g.options.Database != 0 {
		u.Path = fmt.Sprint("/", g.options.Database)
	}
	g.URL = u.String()
}

func (g *Group) addServer(settings ...string) *Redis {
	g.t.Helper()
	server := g.start(g.options.Database, append(settings, redisUser+" -config",
		`save ""`, "appendonly yes", "masterauth "+operatorPassword, "repl-diskless-sync-delay 0", "repl-ping-replica-period 1"))
	g.Servers = append(g.Servers, server)
	return server
}

func (g *Group) start(database int, settings []string, args ...string) *Redis {
	g.t.Helper()
	program := "redis-server"
	if g.options.Valkey {
		program = "valkey-server"
	}
	program, address, folder := Need(g.t, program), FreeAddress(g.t), g.t.TempDir()
	settings = append(settings, "bind 127.0.0.1", "loglevel warning", fmt.Sprintf("dir %q", folder), "requirepass "+operatorPassword)
	if g.options.TLS {
		settings = append(settings, "port 0", "tls-port "+portOf(address), "tls-auth-clients no", "tls-replication yes", "tls-cluster yes")
		for _, file := range []string{"cert", "key", "ca-cert"} {
			settings = append(settings, fmt.Sprintf("tls-%s-file %q", file, g.certificate))
		}
	} else {
		settings = append(settings, "port "+portOf(address))
	}
	file := filepath.Join(folder, "server.conf")
	check(g.t, os.WriteFile(file, []byte(strings.Join(settings, "\n")+"\n"), 0o600))
	r := &Redis{Address: address, t: g.t, command: append([]string{program, file}, args...), Client: redis.NewClient(&redis.Options{
		Addr: address, Password: operatorPassword, DB: database, TLSConfig: g.trust, Protocol: 2, ReadTimeout: Patience, DialerRetries: 1,
	})}
	g.t.Cleanup(func() { _ = r.Client.Close() })
	r.Start()
	return r
}

// Masters are the running servers that take writes.
func (g *Group) Masters() []*Redis {
	return slices.DeleteFunc(slices.Clone(g.Servers), func(r *Redis) bool { return !r.reports("role:master") })
}

// MasterOf is the server that has a room.
func (g *Group) MasterOf(room string) (master *Redis) {
	g.t.Helper()
	g.await("the room's master", func() bool {
		masters := g.Masters()
		at := slices.IndexFunc(masters, func(r *Redis) bool { return r.Client.Exists(g.t.Context(), "{"+room+"}").Err() == nil })
		if at >= 0 {
			master = masters[at]
		}
		return at >= 0
	})
	return master
}

// ReplicaOf is the server that follows a master.
func (g *Group) ReplicaOf(master *Redis) *Redis {
	g.t.Helper()
	at := slices.IndexFunc(g.Servers, func(r *Redis) bool { return r.reports("master_port:" + portOf(master.Address)) })
	if at < 0 {
		g.t.Fatalf("%s has no replica", master.Address)
	}
	return g.Servers[at]
}

// Keys counts the keys of all masters.
func (g *Group) Keys() (keys int) {
	for _, master := range g.Masters() {
		keys += int(master.Client.DBSize(g.t.Context()).Val())
	}
	return keys
}

// AwaitPromotion waits until a replica has taken over. It does not talk to the old master, which may be frozen.
func (g *Group) AwaitPromotion(replica *Redis) {
	g.t.Helper()
	g.await("a promotion", func() bool { return replica.reports("role:master") && g.sentinelsName(replica) })
}

// AwaitHealth waits until every master has its replica, and all agree on who is who.
func (g *Group) AwaitHealth() {
	g.t.Helper()
	g.await("Redis to be whole", func() bool {
		masters := g.Masters()
		if len(masters) != (len(g.Servers)+1)/2 {
			return false
		}
		for _, server := range g.Servers {
			if !slices.Contains(masters, server) && !server.reports("master_link_status:up") {
				return false
			}
		}
		return g.sentinelsAreReady(masters[0]) && (!g.isCluster || g.clusterAgrees())
	})
}

func (g *Group) await(what string, holds func() bool) {
	g.t.Helper()
	for deadline := time.Now().Add(electionPatience); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			g.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (r *Redis) reports(line string) bool {
	return !r.Exited() && strings.Contains(r.Client.Info(r.t.Context(), "replication").Val(), line+"\r\n")
}

func portOf(address string) string {
	_, port, _ := net.SplitHostPort(address)
	return port
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
