package browser

import (
	"net"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	roundTrip = 150 * time.Millisecond
	downBits  = 1_600_000
	upBits    = 750_000
)

// mobileLink is the address of a slow link to a server. Chromium's own throttling charges nothing for
// opening a connection, and does not delay a WebSocket's frames.
func mobileLink(t testing.TB, server string) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	up, down := &direction{bitsPerSecond: upBits}, &direction{bitsPerSecond: downBits}
	go func() {
		for {
			phone, err := listener.Accept()
			if err != nil {
				return
			}
			time.AfterFunc(roundTrip, func() { // TCP's handshake.
				far, err := net.Dial("tcp", strings.TrimPrefix(server, "http://"))
				if err != nil {
					_ = phone.Close()
					return
				}
				go up.carry(phone, far)
				down.carry(far, phone)
			})
		}
	}()
	return "http://" + listener.Addr().String()
}

// direction is one way of the link, which all connections share.
type direction struct {
	bitsPerSecond int

	mu        sync.Mutex
	busyUntil time.Time
}

// arrival queues so many bytes, and says when they reach the other end.
func (d *direction) arrival(bytes int) time.Time {
	d.mu.Lock()
	defer d.mu.Unlock()
	if now := time.Now(); now.After(d.busyUntil) {
		d.busyUntil = now
	}
	d.busyUntil = d.busyUntil.Add(time.Duration(bytes*8) * time.Second / time.Duration(d.bitsPerSecond))
	return d.busyUntil.Add(roundTrip / 2)
}

func (d *direction) carry(from, to net.Conn) {
	type packet struct {
		data    []byte
		arrives time.Time
	}
	inFlight := make(chan packet, 256)
	go func() {
		defer close(inFlight)
		for {
			data := make([]byte, 1460)
			n, err := from.Read(data)
			if err != nil {
				return
			}
			inFlight <- packet{data[:n], d.arrival(n)}
		}
	}()
	for next := range inFlight {
		time.Sleep(time.Until(next.arrives))
		_, _ = to.Write(next.data) // If that end has gone, the other direction closes this one.
	}
	_ = to.Close()
}
