package harness

import (
	"net"
	"os/exec"
	"testing"

	"github.com/redis/go-redis/v9"
)

// Redis is a redis-server of the test's own.
type Redis struct {
	*Process
	Address string
	URL     string
	// Client looks behind Plenum's back.
	Client *redis.Client

	t       testing.TB
	command []string
}

// StartRedis starts one that keeps nothing on disk, unless args say otherwise.
func StartRedis(t testing.TB, args ...string) *Redis {
	t.Helper()
	program, address := Need(t, "redis-server"), FreeAddress(t)
	host, port, _ := net.SplitHostPort(address)
	r := &Redis{
		Address: address, URL: "redis://" + address, Client: redis.NewClient(&redis.Options{Addr: address}), t: t,
		command: append([]string{program, "--bind", host, "--port", port, "--dir", t.TempDir(), "--save", "", "--loglevel", "warning"}, args...),
	}
	t.Cleanup(func() { _ = r.Client.Close() })
	r.Start()
	return r
}

// Start starts it again after a Kill or Stop.
func (r *Redis) Start() {
	r.t.Helper()
	r.Process = Run(r.t, exec.Command(r.command[0], r.command[1:]...))
	Eventually(r.t, "Redis to listen", func() bool { return isListening(r.Address) })
}
