package api

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"plenum/api/hub"
	"plenum/internal/metrics"
	"plenum/modules/command"
)

// spareSockets are allowed beyond the limit on connections: for staff, and for hellos on their way.
const spareSockets = 200

// sockets are a server's open sockets.
type sockets struct {
	limit    int
	draining atomic.Bool
	mu       sync.Mutex
	open     map[*socket]struct{}
}

func newSockets(limit int) *sockets {
	return &sockets{limit: limit, open: map[*socket]struct{}{}}
}

// refusal says why no further socket is taken, if none is.
func (all *sockets) refusal() error {
	switch {
	case all.draining.Load():
		return command.ErrUnavailable
	case all.limit > 0 && all.count() >= all.limit+spareSockets:
		return hub.ErrNodeFull
	}
	return nil
}

func (all *sockets) count() int {
	all.mu.Lock()
	defer all.mu.Unlock()
	return len(all.open)
}

func (all *sockets) add(s *socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.open[s] = struct{}{}
	metrics.Sockets.Inc()
}

func (all *sockets) remove(s *socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.open, s)
	metrics.Sockets.Dec()
}

// drain sends the sockets away over at most spread, so that the other nodes are not rushed.
func (all *sockets) drain(spread time.Duration) {
	const longestGap = 20 * time.Millisecond
	all.draining.Store(true)
	all.mu.Lock()
	open := slices.Collect(maps.Keys(all.open))
	all.mu.Unlock()
	began, gap := time.Now(), min(spread/time.Duration(len(open)+1), longestGap)
	for i, s := range open {
		time.Sleep(time.Until(began.Add(time.Duration(i) * gap)))
		go s.close(websocket.StatusGoingAway, "server stopping")
	}
	time.Sleep(time.Until(began.Add(min(spread, time.Second)))) // For a load balancer to see that the node is not ready.
	// A sleeping phone never answers the close, and is not worth a long wait.
	for deadline := time.Now().Add(2 * time.Second); all.count() > 0 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
}
