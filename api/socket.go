package api

import (
	"bytes"
	"context"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/labstack/echo/v4"

	"plenum/api/hub"
	"plenum/modules/command"
)

const (
	// patience is how long a hello or a pong may take, and the time between pings.
	patience = 30 * time.Second
	// closeRevoked tells a client not to reconnect with the same token.
	closeRevoked websocket.StatusCode = 4401
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func putBuffer(buffer *bytes.Buffer) {
	if buffer.Cap() <= command.MaxBody {
		buffer.Reset()
		buffers.Put(buffer)
	}
}

// socket is one WebSocket. It costs one goroutine, which only reads, and so
// keeps a small stack. Whoever has something to say writes to it directly.
type socket struct {
	server   *Server
	conn     *websocket.Conn
	wire     *wire
	watchdog *time.Timer

	// busy is held from a request's arrival to its reply, and guards the rest.
	// Requests are so answered in order, and a socket queues no more than one.
	busy      sync.Mutex
	requestID []byte
	caller    command.Caller
	room      string
	member    *hub.Member
	closing   bool
}

func (s *Server) serveSocket(c echo.Context) error {
	if !c.IsWebSocket() {
		return echo.ErrBadRequest
	}
	if err := s.sockets.refusal(); err != nil {
		return err
	}
	hijacker := &hijacker{ResponseWriter: c.Response()}
	// Another site's page may connect: it has no cookie to ride on, only the token that it sends.
	conn, err := websocket.Accept(hijacker, c.Request(), &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil //nolint:nilerr // Accept has answered.
	}
	conn.SetReadLimit(command.MaxBody)
	socket := &socket{server: s, conn: conn, wire: hijacker.wire, caller: s.callerOf(c)}
	socket.busy.Lock()
	socket.watchdog = time.AfterFunc(patience, socket.checkAlive)
	socket.busy.Unlock()
	s.sockets.add(socket)
	go socket.read() // Returning frees the request and net/http's goroutine.
	return nil
}

func (s *socket) read() {
	defer s.finish()
	for {
		_, message, err := s.conn.Reader(context.Background())
		if err != nil {
			return
		}
		frame := buffers.Get().(*bytes.Buffer)
		if _, err := frame.ReadFrom(message); err != nil {
			return
		}
		s.busy.Lock()
		s.server.sockets.requests <- request{s, frame}
	}
}

// checkAlive drops a phone that has vanished, which TCP alone takes a quarter of an hour to notice.
func (s *socket) checkAlive() {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	s.busy.Lock()
	watchdog, greeted := s.watchdog, s.member != nil
	s.busy.Unlock()
	if !greeted || s.conn.Ping(ctx) != nil {
		_ = s.conn.CloseNow()
		return
	}
	watchdog.Reset(patience)
}

func (s *socket) finish() {
	s.watchdog.Stop()
	_ = s.conn.CloseNow()
	s.busy.Lock()
	defer s.busy.Unlock()
	if s.member != nil {
		s.member.Leave()
	}
	s.server.sockets.remove(s)
}

// Send implements hub.Sink.
func (s *socket) Send(pieces ...[]byte) {
	frame := buffers.Get().(*bytes.Buffer)
	defer putBuffer(frame)
	for _, piece := range pieces {
		frame.Write(piece)
	}
	s.wire.cork()
	defer s.wire.uncork()
	// The wire never blocks, so this needs no timeout. A failure also ends read.
	_ = s.conn.Write(context.Background(), websocket.MessageText, frame.Bytes())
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
	s.closing = true
	s.busy.Unlock()
	_ = s.conn.Close(code, reason)
}
