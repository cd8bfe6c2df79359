//go:build unix

package fault

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	. "plenum/test/harness"
)

const (
	// replyPatience is how long a client waits before it tries another node.
	replyPatience = 10 * time.Second
	// recoveryPatience is how long it goes on trying.
	recoveryPatience = 3 * time.Minute
)

// site is the installation under test.
type site struct {
	redis *Group
	sql   *SQL // Nil on SQLite.
	nodes []*Server
	http  *http.Client
	// answers counts the requests whose outcome is known.
	answers atomic.Int64
	tally
}

func newSite(t *testing.T, redis *Group, sql *SQL, nodes int, flags ...string) *site {
	s := &site{redis: redis, sql: sql, http: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 200, IdleConnTimeout: 5 * time.Second}}}
	t.Cleanup(s.http.CloseIdleConnections)
	database := "sqlite:" + t.TempDir() + "/plenum.db"
	if sql != nil {
		database, _ = sql.NewDatabase(t)
	}
	for range nodes {
		s.nodes = append(s.nodes, StartNode(t, redis, database, append(flags, "--drain", "500ms")...))
	}
	return s
}

// anyNode stands for a load balancer with no sticky routing and no health checks.
func (s *site) anyNode(token string) client.Client {
	return client.Client{URL: s.nodes[rand.IntN(len(s.nodes))].URL, Token: token, HTTP: s.http}
}

func isUnknown(err error) bool {
	return slices.Contains([]string{"network", "unavailable", "rate_limited"}, client.Code(err))
}

func backOff(ctx context.Context, tries int) {
	select {
	case <-time.After(rand.N(min(time.Duration(tries)*100*time.Millisecond, time.Second))):
	case <-ctx.Done():
	}
}

// persist sends a request until its outcome is known, as the pages do.
func (s *site) persist(ctx context.Context, send func(context.Context) (gjson.Result, error)) (gjson.Result, error) {
	for began, tries := time.Now(), 1; ; tries++ {
		attempt, cancel := context.WithTimeout(ctx, replyPatience)
		reply, err := send(attempt)
		cancel()
		if !isUnknown(err) || ctx.Err() != nil || time.Since(began) > recoveryPatience {
			s.answers.Add(1)
			return reply, err
		}
		s.count("retries")
		backOff(ctx, tries)
	}
}

func (s *site) call(ctx context.Context, token, method, path string, body any) (gjson.Result, error) {
	reply, err := s.persist(ctx, func(ctx context.Context) (gjson.Result, error) { return s.anyNode(token).Call(ctx, method, path, body) })
	if err != nil {
		err = fmt.Errorf("%s %s: %w", method, path, err)
	}
	return reply, err
}

// tally is what a run did, and what it found wrong.
type tally struct {
	mu         sync.Mutex
	counts     map[string]int
	violations []string
}

func (t *tally) count(names ...string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	for _, name := range names {
		t.counts[name]++
	}
}

func (t *tally) violate(format string, args ...any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.violations = append(t.violations, fmt.Sprintf(format, args...))
}

func (t *tally) read() (counts map[string]int, violations []string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return maps.Clone(t.counts), slices.Clone(t.violations)
}
