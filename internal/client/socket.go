package client

import (
	"context"
	"encoding/json/v2"
	"sync"

	"github.com/coder/websocket"
	"github.com/tidwall/gjson"
)

// Event is something that the server sent unasked.
type Event struct {
	Type string
	Rev  int64
	Data gjson.Result
	You  gjson.Result
}

// Socket is a WebSocket to the server.
type Socket struct {
	// Snapshot is the reply to hello.
	Snapshot gjson.Result

	conn   *websocket.Conn
	closed chan struct{}
	cause  error

	mu      sync.Mutex
	lastID  int64
	waiting map[int64]waiter
}

type waiter struct {
	request string
	reply   chan gjson.Result
}

// Connect opens a socket and says hello. onEvent, which may be nil, runs on the socket's reader.
func (c Client) Connect(ctx context.Context, room string, onEvent func(Event)) (*Socket, error) {
	s, err := c.Dial(ctx, onEvent)
	if err != nil {
		return nil, err
	}
	if s.Snapshot, err = s.Call(ctx, "hello", Body{"token": c.Token, "room": room}); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Dial opens a socket and says nothing.
func (c Client) Dial(ctx context.Context, onEvent func(Event)) (*Socket, error) {
	conn, _, err := websocket.Dial(ctx, c.URL+"/api/v1/ws", &websocket.DialOptions{HTTPClient: c.HTTP}) //nolint:bodyclose // The library closes it.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(64 << 20)
	s := &Socket{conn: conn, closed: make(chan struct{}), waiting: map[int64]waiter{}}
	go s.read(c.Frames, onEvent)
	return s, nil
}

func (s *Socket) read(frames func(string, []byte), onEvent func(Event)) {
	defer close(s.closed)
	for {
		var text []byte
		if _, text, s.cause = s.conn.Read(context.Background()); s.cause != nil {
			return
		}
		frame := gjson.ParseBytes(text)
		var asker waiter
		kind := frame.Get("type")
		if !kind.Exists() {
			s.mu.Lock()
			asker = s.waiting[frame.Get("re").Int()]
			s.mu.Unlock()
		}
		if frames != nil {
			frames(asker.request, text)
		}
		if asker.reply != nil {
			asker.reply <- frame
		} else if kind.Exists() && onEvent != nil {
			onEvent(Event{Type: kind.Str, Rev: frame.Get("rev").Int(), Data: frame.Get("data"), You: frame.Get("you")})
		}
	}
}

// Call sends a command and waits for its reply.
func (s *Socket) Call(ctx context.Context, command string, data any) (gjson.Result, error) {
	reply := make(chan gjson.Result, 1)
	s.mu.Lock()
	s.lastID++
	id := s.lastID
	s.waiting[id] = waiter{command, reply}
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		delete(s.waiting, id)
		s.mu.Unlock()
	}()

	text, err := json.Marshal(struct {
		ID   int64  `json:"id"`
		Type string `json:"type"`
		Data any    `json:"data,omitzero"`
	}{id, command, data})
	if err == nil {
		err = s.conn.Write(ctx, websocket.MessageText, text)
	}
	if err != nil {
		return gjson.Result{}, err
	}
	var frame gjson.Result
	select {
	case frame = <-reply:
	case <-ctx.Done():
		return frame, ctx.Err()
	case <-s.closed:
		if len(reply) == 0 {
			return frame, s.cause
		}
		frame = <-reply
	}
	if refusal := frame.Get("error"); refusal.Exists() {
		return frame, errorOf(0, refusal)
	}
	return frame.Get("data"), nil
}

// Closed is closed when the socket has ended.
func (s *Socket) Closed() <-chan struct{} { return s.closed }

// CloseCode waits for the end, and gives the server's close code, or -1 if it sent none.
func (s *Socket) CloseCode() int {
	<-s.closed
	return int(websocket.CloseStatus(s.cause))
}

// Close drops the connection, as a phone that loses its network does.
func (s *Socket) Close() {
	_ = s.conn.CloseNow()
	<-s.closed
}
