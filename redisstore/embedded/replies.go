package embedded

import (
	"errors"
	"net"
	"sync"
)

const maxHeldBytes = 256 << 20

// heldConn is the engine's end of a connection. Writing never blocks, as a
// reader that stalled would freeze the engine, and nothing is passed on until
// the state that it shows is durable.
type heldConn struct {
	net.Conn
	mu     sync.Mutex
	ready  sync.Cond
	held   []byte
	closed bool
}

func holdReplies(conn net.Conn, durable func() error) net.Conn {
	c := &heldConn{Conn: conn}
	c.ready.L = &c.mu
	go func() {
		defer c.Close()
		for replies := c.take(); replies != nil && durable() == nil; replies = c.take() {
			if _, err := conn.Write(replies); err != nil {
				return
			}
		}
	}()
	return c
}

func (c *heldConn) Write(reply []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed || len(c.held) > maxHeldBytes {
		return 0, errors.Join(net.ErrClosed, c.Conn.Close())
	}
	c.held = append(c.held, reply...)
	c.ready.Signal()
	return len(reply), nil
}

// take waits for replies, and returns nil once the connection is closed.
func (c *heldConn) take() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.held == nil && !c.closed {
		c.ready.Wait()
	}
	replies := c.held
	c.held = nil
	return replies
}

func (c *heldConn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
	c.ready.Signal()
	return c.Conn.Close()
}
