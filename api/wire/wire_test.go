package wire

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"testing"
	"time"
)

type idle struct{}

func (idle) Listen() {}

// onBothKinds tests a wire that the poller has adopted, where it can, and one that it has not.
func onBothKinds(t *testing.T, test func(t *testing.T, w *Wire, peer net.Conn)) {
	for name, wrap := range map[string]func(net.Conn) net.Conn{
		"polled": func(conn net.Conn) net.Conn { return conn },
		"plain":  func(conn net.Conn) net.Conn { return struct{ net.Conn }{conn} },
	} {
		t.Run(name, func(t *testing.T) {
			poller, err := NewPoller(func([]Reader) int { return 0 })
			must(t, err)
			go poller.Run(t.Context())
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			must(t, err)
			defer listener.Close()
			peer, err := net.Dial("tcp", listener.Addr().String())
			must(t, err)
			defer peer.Close()
			must(t, peer.SetDeadline(time.Now().Add(time.Minute)))
			conn, err := listener.Accept()
			must(t, err)
			w := new(Wire)
			w.Attach(wrap(conn), []byte("early "), poller, idle{})
			defer w.Close()
			test(t, w, peer)
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestReadsGiveTheEarlyBytesThenThePeersThenTheEnd(t *testing.T) {
	onBothKinds(t, func(t *testing.T, w *Wire, peer net.Conn) {
		go func() {
			_, _ = peer.Write([]byte("late"))
			_ = peer.Close()
		}()
		if text, err := io.ReadAll(w); err != nil || string(text) != "early late" {
			t.Fatalf("%q, %v", text, err)
		}
	})
}

func TestAPeerThatPausesGetsEverythingInOrder(t *testing.T) {
	onBothKinds(t, func(t *testing.T, w *Wire, peer net.Conn) {
		random := rand.NewChaCha8([32]byte{})
		for range 5 {
			sent, got := make([]byte, maxBacklog), make([]byte, maxBacklog)
			_, _ = random.Read(sent)
			for rest := sent; len(rest) > 0; {
				n, err := w.Write(rest[:min(len(rest), int(random.Uint64()%9000))])
				must(t, err)
				rest = rest[n:]
			}
			_, err := io.ReadFull(peer, got)
			if must(t, err); !bytes.Equal(got, sent) {
				t.Fatal("the bytes differ")
			}
		}
	})
}

func TestTheLastWriteLeavesBeforeTheClose(t *testing.T) {
	onBothKinds(t, func(t *testing.T, w *Wire, peer net.Conn) {
		_, err := w.Write([]byte("goodbye"))
		must(t, errors.Join(err, w.Close()))
		if text, err := io.ReadAll(peer); err != nil || string(text) != "goodbye" {
			t.Fatalf("%q, %v", text, err)
		}
	})
}

func TestAPeerThatNeverReadsIsDroppedAndItsReaderFreed(t *testing.T) {
	onBothKinds(t, func(t *testing.T, w *Wire, _ net.Conn) {
		read := make(chan error)
		go func() {
			_, err := io.ReadAll(w)
			read <- err
		}()
		var err error
		for written := 0; err == nil && written < 64*maxBacklog; written += 1 << 10 {
			_, err = w.Write(make([]byte, 1<<10))
		}
		if !errors.Is(err, net.ErrClosed) || <-read == nil {
			t.Fatalf("writing ended with %v", err)
		}
	})
}
