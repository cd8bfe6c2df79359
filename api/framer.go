package api

import (
	"bufio"
	"bytes"
	"context"
	"net"
	"net/http"
	"runtime"
	"sync"

	"github.com/coder/websocket"

	"plenum/modules/command"
)

// framer is a WebSocket whose peer is a buffer. Without compression a whole message is framed
// alike on every socket, and a framer is in the processor's cache, while a hall's own sockets are not.
type framer struct {
	conn    *websocket.Conn
	frames  *bytes.Buffer
	message bytes.Buffer
}

var framers = sync.Pool{New: func() any { return newFramer() }}

func newFramer() *framer {
	f := &framer{frames: new(bytes.Buffer)} // Apart from f, which conn must not keep alive.
	var err error
	f.conn, err = websocket.Accept(loopback{frames: f.frames}, &http.Request{
		Method: http.MethodGet, ProtoMajor: 1, ProtoMinor: 1,
		Header: http.Header{
			"Connection": {"Upgrade"}, "Upgrade": {"websocket"}, "Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
		},
	}, nil)
	if err != nil {
		panic(err) // The request is a constant.
	}
	f.conn.SetReadLimit(command.MaxBody)
	// The library holds on to a connection until it is closed, and the pool drops framers without a word.
	runtime.AddCleanup(f, func(conn *websocket.Conn) { _ = conn.CloseNow() }, f.conn)
	return f
}

// frame makes a text frame of the pieces. It is good until recycle.
func (f *framer) frame(pieces [][]byte) []byte {
	for _, piece := range pieces {
		f.message.Write(piece)
	}
	_ = f.conn.Write(context.Background(), websocket.MessageText, f.message.Bytes()) // A buffer takes everything.
	return f.frames.Bytes()
}

// unframe gives the message in a lone text frame. It is good until the next call.
func (f *framer) unframe(frame []byte) []byte {
	f.message.Reset()
	f.frames.Write(frame)
	_ = readMessage(f.conn, &f.message) // loneFrame has checked all that could fail.
	return f.message.Bytes()
}

func (f *framer) recycle() {
	if f.message.Cap() <= 4*command.MaxBody {
		f.frames.Reset()
		f.message.Reset()
		framers.Put(f)
	}
}

// loopback is the little that the library needs of a response and a connection.
type loopback struct {
	net.Conn
	frames *bytes.Buffer
}

func (l loopback) Read(p []byte) (int, error)  { return l.frames.Read(p) }
func (l loopback) Write(p []byte) (int, error) { return l.frames.Write(p) }
func (loopback) Close() error                  { return nil }
func (loopback) Header() http.Header           { return http.Header{} }
func (loopback) WriteHeader(int)               {}

func (l loopback) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return l, bufio.NewReadWriter(bufio.NewReader(l), bufio.NewWriter(l)), nil
}
