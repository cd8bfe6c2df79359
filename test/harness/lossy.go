package harness

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"sync"
	"sync/atomic"
)

// LossyProxy stands before a Redis, and hangs up in place of the first reply to each call
// of a script. go-redis then repeats the call, so every script runs twice.
type LossyProxy struct {
	URL  string
	seen sync.Map
	lost atomic.Int64
}

// LoseScriptReplies starts a LossyProxy.
func (r *Redis) LoseScriptReplies() *LossyProxy {
	r.t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { _ = listener.Close() })
	p := &LossyProxy{URL: "redis://" + listener.Addr().String()}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			go p.relay(near, r.Address)
		}
	}()
	return p
}

// Lost counts the replies that were dropped.
func (p *LossyProxy) Lost() int { return int(p.lost.Load()) }

func (p *LossyProxy) relay(near net.Conn, address string) {
	defer near.Close()
	far, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer far.Close()
	var losing atomic.Bool
	go func() {
		defer near.Close()
		for reply := make([]byte, 32<<10); ; {
			n, err := far.Read(reply)
			if err != nil || losing.Load() {
				return
			}
			_, _ = near.Write(reply[:n])
		}
	}()
	for commands := bufio.NewReader(near); ; {
		command, err := readCommand(commands)
		if err != nil {
			return
		}
		// A new script's first call fails with NOSCRIPT, and is lost when it comes as EVAL.
		if bytes.Contains(command, []byte("\r\neval")) {
			if _, again := p.seen.LoadOrStore(string(command), true); !again {
				losing.Store(true)
				p.lost.Add(1)
			}
		}
		_, _ = far.Write(command)
	}
}

// readCommand returns the bytes of one array of bulk strings.
func readCommand(from *bufio.Reader) ([]byte, error) {
	var command bytes.Buffer
	copied := io.TeeReader(from, &command)
	var words, size int64
	_, err := fmt.Fscanf(copied, "*%d\r\n", &words)
	for ; err == nil && words > 0; words-- {
		if _, err = fmt.Fscanf(copied, "$%d\r\n", &size); err == nil {
			_, err = io.CopyN(io.Discard, copied, size+2)
		}
	}
	return command.Bytes(), err
}
