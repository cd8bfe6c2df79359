package main

import (
	"bufio"
	"io"
	"net"
	"net/http"

	"github.com/coder/websocket"
)

var lightDial = &websocket.DialOptions{HTTPClient: &http.Client{Transport: upgrader{}}}

// upgrader makes a WebSocket's handshake without the three goroutines and the buffers of
// http.Transport, with which the phones took more of the cores than the server that they time.
type upgrader struct{}

func (upgrader) RoundTrip(request *http.Request) (response *http.Response, err error) {
	conn, err := (&net.Dialer{KeepAlive: -1}).DialContext(request.Context(), "tcp", request.URL.Host)
	if err != nil {
		return nil, err
	}
	replies, head := bufio.NewReaderSize(conn, 256), bufio.NewWriterSize(conn, 512)
	if err = request.Write(head); err == nil {
		err = head.Flush()
	}
	if err == nil {
		response, err = http.ReadResponse(replies, request)
	}
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	response.Body = struct {
		io.Reader
		io.WriteCloser
	}{replies, conn}
	return response, nil
}
