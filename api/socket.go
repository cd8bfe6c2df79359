package api

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/labstack/echo/v4"

	"plenum/api/hub"
	"plenum/api/wire"
	"plenum/modules/command"
)

const (
	// patience is how long a hello or a pong may take, and how long a socket is silent before it is pinged.
	patience = 30 * time.Second
	// closeWithin is how long a peer may take to answer a close.
	closeWithin = 5 * time.Second
	// maxControls is how many pings and pongs a peer may send between two looks of the watchdog.
	maxControls = 1000
	// closeRevoked tells a client not to reconnect with the same token.
	closeRevoked websocket.StatusCode = 4401
)

// socket is one WebSocket. Whoever has something to say writes to it directly.
// What a vote needs lies together, since in a hall each pointer is a miss of the processor's cache.
type socket struct {
	wire    wire.Wire
	server  *Server
	closing atomic.Bool
	heardAt atomic.Int64 // Since the server started.

	// busy is held from a request's arrival to its reply, and guards the rest.
	// Requests are so answered in order, and a socket queues no more than one.
	busy      sync.Mutex
	requestID []byte
	member    *hub.Member
	room      string
	caller    command.Caller
	requests  *command.Bucket
	watchdog  *time.Timer

	conn     *websocket.Conn
	reader   *bufio.Reader
	controls atomic.Int32
}

func (s *Server) serveSocket(c echo.Context) error {
	if !c.IsWebSocket() {
		return echo.ErrBadRequest
	}
	if err := s.sockets.refusal(); err != nil {
		return err
	}
	socket := &socket{server: s, caller: s.callerOf(c)}
	conn, err := websocket.Accept(hijacker{c.Response(), socket}, c.Request(), &websocket.AcceptOptions{
		InsecureSkipVerify: true, // Another site's page may connect: it has no cookie to ride on, only the token that it sends.
		OnPingReceived:     func(context.Context, []byte) bool { return socket.allowControl() },
		OnPongReceived:     func(context.Context, []byte) { socket.allowControl() },
	})
	if err != nil {
		return nil //nolint:nilerr // Accept has answered.
	}
	conn.SetReadLimit(command.MaxBody)
	socket.conn = conn
	socket.reader.Reset(&socket.wire) // Accept has wrapped it, to keep bytes that the wire keeps itself.
	socket.hear(time.Now())
	socket.busy.Lock()
	socket.watchdog = time.AfterFunc(patience, socket.checkAlive)
	socket.busy.Unlock()
	s.sockets.add(socket)
	socket.parkOrListen()
	return nil // Returning frees the request and net/http's goroutine.
}

// hijacker gives the WebSocket library a wire, and small buffers in place of net/http's 8 KB.
type hijacker struct {
	http.ResponseWriter
	socket *socket
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	const frameHeader, controlFrame = 16, 128 // Which is then one write, so that no message lands inside it.
	conn, buffered, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	early, _ := buffered.Peek(buffered.Reader.Buffered())
	s := h.socket
	s.wire.Attach(conn, early, s.server.poller, s)
	s.reader = bufio.NewReaderSize(&s.wire, frameHeader)
	return &s.wire, bufio.NewReadWriter(s.reader, bufio.NewWriterSize(&s.wire, controlFrame)), nil
}

// hear notes a sign of life, and returns how long ago the last one was.
func (s *socket) hear(now time.Time) time.Duration {
	at := now.Sub(s.server.started)
	return at - time.Duration(s.heardAt.Swap(int64(at)))
}

func (s *socket) allowControl() bool {
	allowed := s.controls.Add(1) <= maxControls
	if !allowed {
		_ = s.wire.Close()
	}
	return allowed
}

// checkAlive drops a phone that has vanished, which TCP alone takes a quarter of an hour to notice.
func (s *socket) checkAlive() {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	s.busy.Lock()
	watchdog, greeted := s.watchdog, s.member != nil
	s.busy.Unlock()
	s.controls.Store(0)
	switch silence := time.Since(s.server.started) - time.Duration(s.heardAt.Load()); {
	case greeted && silence < patience:
		watchdog.Reset(patience - silence)
	case greeted && s.conn.Ping(ctx) == nil:
		watchdog.Reset(patience)
	default:
		_ = s.conn.CloseNow()
	}
}

// finish lets the request in progress have its reply first.
func (s *socket) finish() {
	s.busy.Lock()
	defer s.busy.Unlock()
	s.watchdog.Stop()
	_ = s.conn.CloseNow()
	if s.member != nil {
		s.member.Leave()
		s.requests.Release()
	}
	s.server.sockets.remove(s)
}

// Send implements hub.Sink.
func (s *socket) Send(pieces ...[]byte) {
	if s.closing.Load() {
		return
	}
	framer := framers.Get().(*framer)
	defer framer.recycle()
	_, _ = s.wire.Write(framer.frame(pieces)) // A failure also ends the reading.
}

// Dismiss implements hub.Sink.
func (s *socket) Dismiss(revoked bool) {
	if revoked {
		go s.close(closeRevoked, "unauthorized")
	} else {
		go s.close(websocket.StatusTryAgainLater, "reconnect")
	}
}

// close lets the request in progress have its reply first.
func (s *socket) close(code websocket.StatusCode, reason string) {
	s.busy.Lock()
	s.closing.Store(true)
	s.busy.Unlock()
	s.wire.Pin() // Close waits for the peer's answer, which a sweep must not wait behind.
	// The library waits without end for the rest of a frame that has begun.
	defer time.AfterFunc(closeWithin, func() { _ = s.wire.Close() }).Stop()
	_ = s.conn.Close(code, reason)
}
