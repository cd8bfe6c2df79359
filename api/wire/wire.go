// Package wire carries the bytes of a hall's sockets. Writes never block, so one slow phone
// delays nobody. On Linux an idle socket has no goroutine, and a crowd is read in sweeps.
package wire

import (
	"bytes"
	"errors"
	"net"
	"sync"
	"time"

	"plenum/internal/metrics"
)

const (
	// A phone that falls this far behind is dropped. It reconnects and gets a snapshot.
	maxBacklog = 1 << 20
	// StallAfter is how long a peer may refuse what is written to it.
	StallAfter = 30 * time.Second
	// kernelBuffer replaces a default that lets each stalled phone hold 4 MB.
	kernelBuffer = 128 << 10
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func recycle(buffer *bytes.Buffer) {
	if buffer.Cap() <= kernelBuffer {
		buffer.Reset()
		buffers.Put(buffer)
	}
}

// Reader reads a Wire, and has it to itself until it parks it.
type Reader interface {
	// Listen is called on a goroutine of its own when a parked wire is pinned or closed.
	Listen()
}

// Sweep is given the readers of parked wires to which bytes have come, and must not block. It
// returns how many of their peers are part of a crowd, as opposed to sending request after request.
type Sweep func(readers []Reader) (crowd int)

// SweepSize is the most readers in a Sweep.
const SweepSize = 256

// Wire is a connection. It starts out unparked.
type Wire struct {
	mu       sync.Mutex
	polled   // Its zero value leaves everything to Conn.
	unread   []byte
	backlog  *bytes.Buffer
	draining bool
	closed   bool
	net.Conn
}

// Attach takes over conn, of which early has been read already.
func (w *Wire) Attach(conn net.Conn, early []byte, poller *Poller, reader Reader) {
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(kernelBuffer)
	}
	w.Conn, w.unread = conn, bytes.Clone(early)
	poller.adopt(w, reader)
}

// Unread has Read give these bytes next. Only the Reader calls it.
func (w *Wire) Unread(data []byte) { w.unread = data }

func (w *Wire) Read(p []byte) (int, error) {
	if len(w.unread) == 0 {
		return w.receive(p)
	}
	n := copy(p, w.unread)
	if w.unread = w.unread[n:]; len(w.unread) == 0 {
		w.unread = nil
	}
	return n, nil
}

// Write leaves what the kernel will not take at once to a goroutine.
func (w *Wire) Write(p []byte) (int, error) {
	if !w.send(p) {
		if w.Close() == nil {
			metrics.SlowDrops.Inc()
		}
		return 0, net.ErrClosed
	}
	return len(p), nil
}

func (w *Wire) send(p []byte) (fits bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closed {
		return false
	}
	if !w.draining {
		if p = p[w.offer(p):]; len(p) == 0 {
			return true
		}
		w.draining = true
		go w.drain()
	}
	if w.backlog == nil {
		w.backlog = buffers.Get().(*bytes.Buffer)
	}
	if fits = w.backlog.Len() <= maxBacklog; fits {
		w.backlog.Write(p)
	}
	return fits
}

func (w *Wire) drain() {
	for backlog := w.takeBacklog(); backlog != nil; backlog = w.takeBacklog() {
		stalled := time.AfterFunc(StallAfter, func() { _ = w.Close() })
		if w.transmit(backlog.Bytes()) != nil {
			_ = w.Close()
		}
		stalled.Stop()
		recycle(backlog)
	}
}

func (w *Wire) takeBacklog() *bytes.Buffer {
	w.mu.Lock()
	defer w.mu.Unlock()
	backlog := w.backlog
	w.backlog, w.draining = nil, backlog != nil
	if w.closed && !w.draining {
		_ = w.Conn.Close()
	}
	return backlog
}

// closePlain closes a wire that no poller has. All its writes go through drain, so the last get a moment to leave.
func (w *Wire) closePlain() error {
	if w.closed {
		return net.ErrClosed
	}
	if w.closed = true; !w.draining {
		return w.Conn.Close()
	}
	return errors.Join(w.SetReadDeadline(time.Now()), w.SetWriteDeadline(time.Now().Add(time.Second)))
}
