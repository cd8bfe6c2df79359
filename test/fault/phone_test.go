//go:build unix

package fault

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	. "plenum/test/harness"
)

const closeRevoked = 4401

var errNoReply = errors.New("the reply did not arrive")

// phone is a participant for one lecture. It stays connected to whichever node will have it.
type phone struct {
	site        *site
	number      int
	random      *mathrand.Rand
	id, token   string
	room        string
	screen      screen
	socket      atomic.Pointer[client.Socket]
	stalledTill atomic.Int64
	// repliesToLose makes it hang up on that many successes, unread.
	repliesToLose atomic.Int32
}

func (p *phone) join(ctx context.Context, code string) error {
	ticket, err := p.site.call(ctx, "", http.MethodPost, "/join", Body{"code": code, "name": fmt.Sprint("Phone ", p.number), "key": rand.Text()})
	p.id, p.token, p.room = ticket.Get("participant").Str, ticket.Get("token").Str, ticket.Get("room").Str
	return err
}

func (p *phone) stayConnected(ctx context.Context) {
	for tries := 1; ctx.Err() == nil; tries++ {
		node, welcomed := p.site.anyNode(p.token), false
		node.Frames = func(_ string, frame []byte) { // On the reader, so that the snapshot comes before the events.
			time.Sleep(time.Until(time.UnixMilli(p.stalledTill.Load())))
			if !welcomed {
				welcomed = true
				p.screen.reset(gjson.GetBytes(frame, "data"))
			}
		}
		attempt, cancel := context.WithTimeout(ctx, replyPatience)
		socket, err := node.Connect(attempt, p.room, func(event client.Event) {
			if err := p.screen.apply(event); err != nil {
				p.site.violate("%v", err)
			}
		})
		cancel()
		if err == nil {
			p.use(ctx, socket)
			tries = 0
			continue
		}
		if !isUnknown(err) {
			p.site.violate("a seated phone was turned away: %v", err)
		}
		backOff(ctx, tries)
	}
}

func (p *phone) use(ctx context.Context, socket *client.Socket) {
	p.site.count("connections")
	p.socket.Store(socket)
	defer p.socket.Store(nil)
	defer context.AfterFunc(ctx, socket.Close)()
	if socket.CloseCode() == closeRevoked {
		p.site.violate("a seated phone was told that its token is no longer good")
	}
	socket.Close()
}

func (p *phone) hangUp() {
	if socket := p.socket.Load(); socket != nil {
		socket.Close()
	}
}

// request is a submission in the forms of both transports.
type request struct {
	command       string
	field, target string // What the socket's data holds in place of the path.
	method, path  string
	body          Body
}

// send makes one attempt. A tenth of the phones send over HTTP.
func (p *phone) send(ctx context.Context, r request) (reply gjson.Result, err error) {
	if p.number%10 == 0 {
		reply, err = p.site.anyNode(p.token).Call(ctx, r.method, r.path, r.body)
	} else if socket := p.socket.Load(); socket == nil {
		return reply, errNoReply
	} else {
		r.body[r.field] = r.target
		reply, err = socket.Call(ctx, r.command, r.body)
	}
	if err == nil && p.repliesToLose.Load() > 0 {
		p.repliesToLose.Add(-1)
		p.hangUp()
		return reply, errNoReply
	}
	return reply, err
}

// submit sends until it knows whether the submission counts, and sometimes once more after that.
func (p *phone) submit(ctx context.Context, r request) (reply gjson.Result, acknowledged bool, err error) {
	send := func(ctx context.Context) (gjson.Result, error) { return p.send(ctx, r) }
	reply, err = p.site.persist(ctx, send)
	switch {
	case isSaved(err):
		p.site.count("acknowledged", "acknowledged "+r.command)
	case isUnknown(err):
		return reply, false, fmt.Errorf("%s never got an answer: %w", r.command, err)
	default:
		if code := client.Code(err); code != "poll_closed" && code != "question_closed" {
			p.site.violate("a valid %s was refused: %v", r.command, err)
		}
		p.site.count("refused", "refused "+client.Code(err))
		return reply, false, nil
	}
	if p.random.IntN(20) == 0 || r.command == "qa.ask" || p.number < 5 {
		if _, err := p.site.persist(ctx, send); !isSaved(err) && ctx.Err() == nil {
			p.site.violate("an acknowledged %s was sent again and got %v", r.command, err)
		}
	}
	return reply, true, nil
}

// isSaved takes already_voted for an acknowledgement, since no phone here contradicts itself.
func isSaved(err error) bool { return err == nil || client.Code(err) == "already_voted" }
