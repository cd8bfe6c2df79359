package harness

import (
	"bufio"
	"bytes"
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
	p := new(LossyProxy)
	p.URL = "redis://" + relayTo(r.t, r.Address, p.relay)
	return p
}

// Lost counts the replies that were dropped.
func (p *LossyProxy) Lost() int { return int(p.lost.Load()) }

func (p *LossyProxy) relay(near, far net.Conn) {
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
