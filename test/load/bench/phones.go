package main

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"plenum/internal/client"
	"plenum/internal/hall"
	"plenum/test/load/rig"
)

// dialect is how one server's sockets are spoken to. All are driven by the same code.
type dialect struct {
	path         string
	hello        string // With the token and the role or room.
	vote         string // With the poll and the choice.
	welcome, ack string // How the replies start.
	greeting     bool   // The server speaks first.
	ping, pong   string
}

var (
	plenumDialect = dialect{
		path: "/api/v1/ws", hello: `{"id":1,"type":"hello","data":{"token":%q,"room":%q}}`, welcome: `{"re":1,"data"`,
		vote: `{"id":2,"type":"poll.vote","data":{"poll":%q,"choices":[%d]}}`, ack: `{"re":2,"data"`,
	}
	baselineDialects = map[string]dialect{
		"bare": {path: "/ws", hello: "%q %q", welcome: "welcome", ack: "none"},
		"centrifuge": {
			path: "/ws", hello: `{"id":1,"connect":{"token":%q,"name":%q}}`, welcome: `{"id":1,"connect"`, ping: "{}", pong: "{}",
			vote: `{"id":2,"rpc":{"method":"vote","data":{"poll":%q,"choices":[%d]}}}`, ack: `{"id":2,"rpc"`,
		},
		"socketio": {
			path: "/socket.io/?EIO=4&transport=websocket", hello: `40{"token":%q,"role":%q}`, welcome: "40", greeting: true, ping: "2", pong: "3",
			vote: `421["vote",{"poll":%q,"choices":[%d]}]`, ack: "431[{}]",
		},
	}
)

// phone does as little as it can, since it shares the cores with the server.
type phone struct {
	token, place string
	conn         *websocket.Conn
	// When the last of each came, in Unix nanoseconds, and the voters in the last tally.
	opened, acked, closed, voters atomic.Int64
}

// audience is a presenter and a hall of phones in one room.
type audience struct {
	dialect
	server    *rig.Server
	host      client.Client
	room      string
	presenter *phone
	phones    []*phone
}

func connectAudience(ctx context.Context, server *rig.Server, system string, size int) (*audience, error) {
	a, err := seatAudience(ctx, server, system, size)
	if err != nil {
		return nil, err
	}
	if err := a.connect(ctx, hall.Doors); err != nil {
		a.hangUp()
		return nil, err
	}
	return a, nil
}

func seatAudience(ctx context.Context, server *rig.Server, system string, size int) (*audience, error) {
	if dialect, isBaseline := baselineDialects[system]; isBaseline {
		a := &audience{dialect: dialect, server: server, host: server.Anyone, room: "room", presenter: &phone{token: "host", place: "host"}}
		for i := range size {
			a.phones = append(a.phones, &phone{token: fmt.Sprintf("%020d", i), place: "phone"})
		}
		return a, nil
	}
	room, err := server.OpenRoom(ctx, size, nil)
	if err != nil {
		return nil, err
	}
	a := &audience{dialect: plenumDialect, server: server, host: room.Host, room: room.ID, presenter: &phone{token: room.Host.Token, place: room.ID}}
	for _, seat := range room.Phones {
		a.phones = append(a.phones, &phone{token: seat.Token, place: room.ID})
	}
	return a, nil
}

// connect opens all sockets, atOnce at a time, and returns when each has its welcome.
func (a *audience) connect(ctx context.Context, atOnce int) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, p := range append([]*phone{a.presenter}, a.phones...) {
		group.Go(func() error { return a.dial(ctx, p) })
	}
	return group.Wait()
}

func (a *audience) dial(ctx context.Context, p *phone) (err error) {
	if p.conn, _, err = websocket.Dial(ctx, a.server.Anyone.URL+a.path, lightDial); err != nil { //nolint:bodyclose // The library closes it.
		return err
	}
	p.conn.SetReadLimit(1 << 20)
	if a.greeting {
		_, _, _ = p.conn.Read(ctx)
	}
	_ = p.conn.Write(ctx, websocket.MessageText, fmt.Appendf(nil, a.hello, p.token, p.place))
	if _, reply, err := p.conn.Read(ctx); err != nil || !bytes.HasPrefix(reply, []byte(a.welcome)) {
		return fmt.Errorf("hello: %.200s (%w)", reply, err)
	}
	go a.listen(p, p.conn)
	return nil
}

func (a *audience) listen(p *phone, conn *websocket.Conn) {
	var frame bytes.Buffer
	for {
		_, reader, err := conn.Reader(context.Background())
		if err != nil {
			return
		}
		frame.Reset()
		_, _ = frame.ReadFrom(reader)
		for message := range bytes.SplitSeq(frame.Bytes(), []byte("\n")) {
			switch now := time.Now().UnixNano(); {
			case bytes.HasPrefix(message, []byte(a.ack)):
				p.acked.Store(now)
			case bytes.Contains(message, []byte(`"poll.tally"`)):
				_, voters, _ := bytes.Cut(message, []byte(`"voters":`))
				count, _ := strconv.ParseInt(string(voters[:bytes.IndexAny(voters, ",}")]), 10, 64)
				p.voters.Store(count)
			case bytes.Contains(message, []byte(`"poll.opened"`)):
				p.voters.Store(0)
				p.opened.Store(now)
			case bytes.Contains(message, []byte(`"poll.closed"`)):
				p.closed.Store(now)
			case a.ping != "" && string(message) == a.ping:
				_ = conn.Write(context.Background(), websocket.MessageText, []byte(a.pong))
			}
		}
	}
}

func (a *audience) all(holds func(*phone) bool) func() bool {
	next := 0
	return func() bool {
		for next < len(a.phones) && holds(a.phones[next]) {
			next++
		}
		return next == len(a.phones)
	}
}

func (a *audience) hangUp() {
	for _, p := range append([]*phone{a.presenter}, a.phones...) {
		if p.conn != nil {
			_ = p.conn.CloseNow()
		}
	}
}
