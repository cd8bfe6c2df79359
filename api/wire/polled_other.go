//go:build !linux

package wire

import "context"

// Poller does nothing here: each wire keeps a goroutine.
type Poller struct{}

// NewPoller never fails here.
func NewPoller(Sweep) (*Poller, error) { return new(Poller), nil }

// Run returns at once.
func (*Poller) Run(context.Context) {}

func (*Poller) adopt(*Wire, Reader) {}

type polled struct{}

// Close makes the Reader's next read fail.
func (w *Wire) Close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.closePlain()
}

// Park never succeeds here.
func (*Wire) Park() bool { return false }

// Pin has nothing to do here.
func (*Wire) Pin() {}

// Arrived is never called here.
func (*Wire) Arrived([]byte) []byte { return nil }

func (*Wire) offer([]byte) int { return 0 }

func (w *Wire) receive(p []byte) (int, error) { return w.Conn.Read(p) }

func (w *Wire) transmit(data []byte) error {
	_, err := w.Conn.Write(data)
	return err
}
