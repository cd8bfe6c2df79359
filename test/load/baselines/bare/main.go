// Bare is the floor for opening a poll: it writes one prepared frame to every socket, and does nothing else.
package main

import (
	"context"
	"encoding/binary"
	"fmt"
	"log"
	"net"
	"net/http"
	"runtime"
	"slices"
	"sync"

	"github.com/coder/websocket"
)

// opened is about as long as Plenum's event.
var opened = fmt.Sprintf("%-280s", `{"type":"poll.opened"}`)

type connKey struct{}

type hall struct {
	mu      sync.Mutex
	sockets []net.Conn
}

func (h *hall) admit(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = socket.CloseNow() }()
	_, _, _ = socket.Read(r.Context())
	h.mu.Lock()
	h.sockets = append(h.sockets, r.Context().Value(connKey{}).(net.Conn))
	h.mu.Unlock()
	_ = socket.Write(r.Context(), websocket.MessageText, []byte("welcome"))
	_, _, _ = socket.Read(r.Context()) // Until the phone hangs up.
}

func (h *hall) open(w http.ResponseWriter, _ *http.Request) {
	const finalText, twoByteLength = 0x81, 126
	frame := append(binary.BigEndian.AppendUint16([]byte{finalText, twoByteLength}, uint16(len(opened))), opened...)
	h.mu.Lock()
	defer h.mu.Unlock()
	var writers sync.WaitGroup
	for share := range slices.Chunk(h.sockets, len(h.sockets)/runtime.GOMAXPROCS(0)+1) {
		writers.Go(func() {
			for _, socket := range share {
				_, _ = socket.Write(frame)
			}
		})
	}
	writers.Wait()
	_, _ = w.Write([]byte("{}"))
}

func main() {
	var h hall
	http.HandleFunc("GET /ws", h.admit)
	http.HandleFunc("POST /api/v1/rooms/room/polls", h.open)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Bare is running at http://%s\n", listener.Addr())
	server := http.Server{ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, connKey{}, conn)
	}}
	log.Fatal(server.Serve(listener))
}
