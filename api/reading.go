package api

import (
	"bytes"
	"context"
	"slices"
	"time"

	"github.com/coder/websocket"
	"github.com/gobwas/ws"

	"plenum/api/wire"
	"plenum/modules/command"
)

const (
	// aloofAfter is the silence after which a request counts as part of a crowd's, and not of a dialogue or a game.
	aloofAfter = time.Second
	// glanceSize is above any request that a phone sends in a crowd.
	glanceSize = 4 << 10
)

// emptyMessage follows a ping or pong, since the library reads on until it has a message.
var emptyMessage = ws.MustCompileFrame(ws.MaskFrame(ws.NewTextFrame(nil)))

// sweeper reads the sockets that a poller has found ready.
type sweeper struct {
	scratch  [wire.SweepSize * (ws.MaxHeaderSize + glanceSize)]byte
	framer   framer
	requests []request
}

type request struct {
	socket  *socket
	message []byte
}

// sweep implements wire.Sweep.
func (s *sweeper) sweep(readers []wire.Reader) (crowd int) {
	now, free := time.Now(), s.scratch[:]
	for _, reader := range readers {
		socket := reader.(*socket)
		if message := socket.glance(&s.framer, free[:glanceSize]); message != nil {
			s.requests, free = append(s.requests, request{socket, message}), free[ws.MaxHeaderSize+len(message):]
			if socket.hear(now) >= aloofAfter {
				crowd++
			}
		}
		socket.parkOrListen()
	}
	handleAll := func() {
		for _, request := range s.requests {
			request.socket.handle(request.message)
		}
	}
	if crowd > 1 { // The poller rests next, so batches need not wait for more themselves.
		command.Gather(handleAll)
	} else {
		handleAll()
	}
	s.requests = slices.Delete(s.requests, 0, len(s.requests))
	return crowd
}

// glance returns a request that has come whole and alone, with the socket marked as busy.
// It answers a lone ping or pong, and leaves all else for Listen.
func (s *socket) glance(framer *framer, scratch []byte) (message []byte) {
	if !s.busy.TryLock() {
		return nil
	}
	if s.closing.Load() { // The library's Close may be reading.
		s.busy.Unlock()
		return nil
	}
	frame := s.wire.Arrived(scratch)
	switch header, lone := framer.lone(frame); {
	case lone && header.OpCode == ws.OpText:
		return unmask(frame, header)
	case lone && (header.OpCode == ws.OpPing || header.OpCode == ws.OpPong):
		s.wire.Unread(append(frame, emptyMessage...))
		_ = readMessage(s.conn, new(bytes.Buffer)) // It fails only on a closed wire, which cannot be parked.
		s.wire.Unread(nil)
	default:
		s.wire.Unread(bytes.Clone(frame))
	}
	s.busy.Unlock()
	return nil
}

// Listen implements wire.Reader.
func (s *socket) Listen() {
	for {
		var message bytes.Buffer
		if err := readMessage(s.conn, &message); err != nil {
			s.finish()
			return
		}
		s.hear(time.Now())
		s.busy.Lock()
		// Once the socket is closing, the library's Close may be reading too.
		between := !s.closing.Load() && s.reader.Buffered() == 0 && s.wire.Park()
		s.handle(message.Bytes())
		if between {
			return
		}
	}
}

func (s *socket) parkOrListen() {
	if !s.wire.Park() {
		go s.Listen()
	}
}

func readMessage(conn *websocket.Conn, into *bytes.Buffer) error {
	_, message, err := conn.Reader(context.Background())
	if err == nil {
		_, err = into.ReadFrom(message)
	}
	return err
}
