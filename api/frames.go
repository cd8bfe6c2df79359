package api

import (
	"bytes"
	"sync"

	"github.com/gobwas/ws"

	"plenum/modules/command"
)

// A frame that is a whole message needs nothing of its socket's state, which in a hall is never in the processor's
// cache. So gobwas/ws, which keeps none, makes and opens those. coder/websocket does all the rest.

// framer has the buffers for one frame at a time.
type framer struct {
	out    bytes.Buffer
	in     bytes.Reader
	header [ws.MaxHeaderSize]byte
}

var framers = sync.Pool{New: func() any { return new(framer) }}

// frame makes a text frame of the pieces. It is good until recycle.
func (f *framer) frame(pieces [][]byte) []byte {
	header := ws.Header{Fin: true, OpCode: ws.OpText}
	for _, piece := range pieces {
		header.Length += int64(len(piece))
	}
	_ = ws.WriteHeaderBuffer(&f.out, header, f.header[:]) // A buffer takes everything.
	for _, piece := range pieces {
		f.out.Write(piece)
	}
	return f.out.Bytes()
}

// lone gives the header of data if that is exactly one valid frame, which nothing continues.
func (f *framer) lone(data []byte) (header ws.Header, ok bool) {
	f.in.Reset(data)
	header, err := ws.ReadHeaderBuffer(&f.in, f.header[:])
	return header, err == nil && header.Fin && header.Length == int64(f.in.Len()) && ws.CheckHeader(header, ws.StateServerSide) == nil
}

// unmask gives the message of a lone frame, in place.
func unmask(frame []byte, header ws.Header) []byte {
	message := frame[len(frame)-int(header.Length):]
	ws.Cipher(message, header.Mask, 0)
	return message
}

func (f *framer) recycle() {
	if f.out.Cap() <= 4*command.MaxBody {
		f.out.Reset()
		framers.Put(f)
	}
}
