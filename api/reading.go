package api

import (
	"bytes"
	"context"
	"encoding/binary"
	"slices"
	"time"

	"github.com/coder/websocket"

	"plenum/api/wire"
	"plenum/modules/command"
)

const (
	// aloofAfter is the silence after which a request counts as part of a crowd's, and not of a dialogue or a game.
	aloofAfter = time.Second
	// glanceSize is above any request that a phone sends in a crowd.
	glanceSize = 4 << 10
)

// The first byte of a frame that is not continued.
const textFrame, pingFrame, pongFrame = 0x81, 0x89, 0x8a

// emptyMessage follows a ping or pong, since the library reads on until it has a message.
var emptyMessage = []byte{textFrame, 0x80, 0, 0, 0, 0}

// loneFrame gives the first byte of data if that is exactly one frame, which can then be read without waiting.
func loneFrame(data []byte) byte {
	const masked, longer = 0x80, 126
	switch size := len(data); {
	case size >= 6 && size-6 < longer && int(data[1]) == masked|(size-6):
	case size >= 8+longer && data[0] == textFrame && data[1] == masked|longer && int(binary.BigEndian.Uint16(data[2:])) == size-8:
	default:
		return 0
	}
	return data[0]
}

// sweeper reads the sockets that a poller has found ready.
type sweeper struct {
	scratch  [wire.SweepSize * glanceSize]byte
	requests []request
}

type request struct {
	socket *socket
	frame  []byte
}

// sweep implements wire.Sweep.
func (s *sweeper) sweep(readers []wire.Reader) (crowd int) {
	now, free := time.Now(), s.scratch[:]
	for _, reader := range readers {
		socket := reader.(*socket)
		if frame := socket.glance(free[:glanceSize]); frame != nil {
			s.requests, free = append(s.requests, request{socket, frame}), free[len(frame):]
			if socket.hear(now) >= aloofAfter {
				crowd++
			}
		}
		socket.parkOrListen()
	}
	framer := framers.Get().(*framer)
	handleAll := func() {
		for _, request := range s.requests {
			request.socket.handle(framer.unframe(request.frame))
		}
	}
	if crowd > 1 { // The poller rests next, so batches need not wait for more themselves.
		command.Gather(handleAll)
	} else {
		handleAll()
	}
	framer.recycle()
	s.requests = slices.Delete(s.requests, 0, len(s.requests))
	return crowd
}

// glance returns a request that has come whole and alone, with the socket marked as busy.
// It answers a lone ping or pong, and leaves all else for Listen.
func (s *socket) glance(scratch []byte) (frame []byte) {
	if !s.busy.TryLock() {
		return nil
	}
	if !s.closing.Load() {
		frame = s.wire.Arrived(scratch)
	}
	switch loneFrame(frame) {
	case textFrame:
		return frame
	case pingFrame, pongFrame:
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
