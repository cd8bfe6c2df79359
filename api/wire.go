package api

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
	"time"

	"plenum/internal/metrics"
)

const (
	// A phone that falls this far behind is dropped. It reconnects and gets a snapshot.
	maxBacklog = 1 << 20
	stallAfter = 30 * time.Second
	// kernelBuffer replaces a default that lets each stalled phone hold 4 MB.
	kernelBuffer = 128 << 10
)

// wire is a connection whose writes never block, so that one slow phone delays
// nobody. What the kernel will not take at once waits for a goroutine of its own.
type wire struct {
	net.Conn
	early []byte // What net/http had read beyond the request.

	mu       sync.Mutex
	direct   directWriter
	pending  *bytes.Buffer
	corks    int
	draining bool
}

func (w *wire) Read(p []byte) (int, error) {
	if len(w.early) == 0 {
		return w.Conn.Read(p)
	}
	n := copy(p, w.early)
	w.early = w.early[n:]
	return n, nil
}

func (w *wire) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.pending == nil {
		w.pending = buffers.Get().(*bytes.Buffer)
	}
	if w.pending.Len() > maxBacklog {
		if w.Close() == nil {
			metrics.SlowDrops.Inc()
		}
		return 0, net.ErrClosed
	}
	w.pending.Write(p)
	w.flush()
	return len(p), nil
}

// cork holds writes back until uncork, so that a frame is one system call.
func (w *wire) cork() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.corks++
}

func (w *wire) uncork() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.corks--
	w.flush()
}

func (w *wire) flush() {
	if w.pending == nil || w.corks > 0 || w.draining {
		return
	}
	if w.pending.Next(w.direct.write(w.pending.Bytes())); w.pending.Len() > 0 {
		w.draining = true
		go w.drain()
		return
	}
	putBuffer(w.pending)
	w.pending = nil
}

func (w *wire) drain() {
	for backlog := w.takeBacklog(); backlog != nil; backlog = w.takeBacklog() {
		_ = w.SetWriteDeadline(time.Now().Add(stallAfter))
		if _, err := backlog.WriteTo(w.Conn); err != nil {
			_ = w.Close()
		}
		_ = w.SetWriteDeadline(time.Time{})
		putBuffer(backlog)
	}
}

func (w *wire) takeBacklog() *bytes.Buffer {
	w.mu.Lock()
	defer w.mu.Unlock()
	backlog := w.pending
	w.pending, w.draining = nil, backlog != nil
	return backlog
}

// hijacker gives the WebSocket library a wire, and small buffers in place of net/http's 8 KB.
type hijacker struct {
	http.ResponseWriter
	wire *wire
}

func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(kernelBuffer)
	}
	early, _ := buffered.Peek(buffered.Reader.Buffered())
	h.wire = &wire{Conn: conn, early: bytes.Clone(early)}
	h.wire.direct.attach(conn)
	return h.wire, bufio.NewReadWriter(bufio.NewReaderSize(h.wire, 256), bufio.NewWriterSize(h.wire, 16)), nil
}
