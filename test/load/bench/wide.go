package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"plenum/internal/client"
	"plenum/internal/hall"
	"plenum/test/load/rig"
)

// feature is one thing that every phone of a room does once.
type feature struct {
	name    string
	prepare func(context.Context, rig.Room) (id string, err error)
	// The command, its route with %s for the ID, and the ID's field on the socket.
	command, route, field string
	body                  func(phone int) client.Body
	// check names a route of the host's and the number in its reply that must equal the room's size.
	check, count string
}

func launch(things string, spec client.Body) func(context.Context, rig.Room) (string, error) {
	return func(ctx context.Context, r rig.Room) (string, error) {
		body := client.Body{"title": "Which?", "open": true}
		maps.Copy(body, spec)
		return r.Create(ctx, things, body)
	}
}

func pollOf(kind string, options []string, body func(int) client.Body) feature {
	return feature{
		kind + " poll", launch("polls", client.Body{"kind": kind, "options": options}),
		"poll.vote", "POST /polls/%s/votes", "poll", body, "POST /polls/%s/close", "voters",
	}
}

func theRoom(_ context.Context, r rig.Room) (string, error) { return r.ID, nil }
func nothing(int) client.Body                               { return client.Body{} }
func aText(phone int) client.Body {
	return client.Body{"text": fmt.Sprint("Could you go over step ", phone, " again, please?")}
}

var features = []feature{
	pollOf("choice", []string{"A", "B", "C"}, func(p int) client.Body { return client.Body{"choices": []int{p % 3}} }),
	pollOf("rating", nil, func(p int) client.Body { return client.Body{"value": 1 + p%5} }),
	pollOf("ranking", []string{"A", "B", "C"}, func(p int) client.Body { return client.Body{"choices": []int{p % 3, (p + 1) % 3, (p + 2) % 3}} }),
	pollOf("number", nil, func(p int) client.Body { return client.Body{"value": p * 7 % 1009} }),
	pollOf("words", nil, func(p int) client.Body { return client.Body{"words": []string{fmt.Sprint("word", p*p%499)}} }),
	{"answer", launch("questions", nil), "question.answer", "POST /questions/%s/answers", "question", aText, "POST /questions/%s/close", "voters"},
	{"upvote", func(ctx context.Context, r rig.Room) (string, error) {
		asked, err := r.Phones[0].Call(ctx, http.MethodPost, "/rooms/"+r.ID+"/qa", aText(0))
		return asked.Get("id").Str, err
	}, "qa.upvote", "PUT /qa/%s/upvote", "id", nothing, "GET /qa/%s", "upvotes"},
	{"chat", theRoom, "chat.send", "POST /rooms/%s/chat", "room", aText, "GET /rooms/%s/chat", "messages.@reverse.0.seq"},
	{"quiz answer, scored", func(ctx context.Context, r rig.Room) (string, error) {
		quiz, err := r.NewQuiz(ctx, 1, false)
		if err == nil {
			err = r.Advance(ctx, quiz)
		}
		time.Sleep(200 * time.Millisecond)
		return quiz, err
	}, "quiz.answer", "POST /quizzes/%s/answers", "quiz", func(p int) client.Body { return client.Body{"question": 0, "choices": []int{p % 4}} }, "GET /quizzes/%s", "answered"},
	{"snapshot", theRoom, "room.state", "GET /rooms/%s/state", "room", nothing, "", ""},
}

// wide gives the CPU time a person for each feature, size and transport, with everyone watching.
func (b *bench) wide(ctx context.Context) error {
	for _, engine := range b.engines() {
		for _, transport := range b.Transports {
			var f figures
			for _, shape := range b.Shapes {
				err := b.with(ctx, engine, func(server *rig.Server) error {
					c := campus{server: server, transport: transport, record: f.recorder(shape), pollers: new(pollers)}
					if _, err := fmt.Sscanf(shape, "%dx%d", &c.count, &c.size); err != nil {
						return err
					}
					return c.measure(ctx)
				})
				if err != nil {
					return fmt.Errorf("%s, %s: %w", transport, shape, err)
				}
			}
			fmt.Printf("\n%s, %s: CPU a person (us), for rooms x people\n", engine, transport)
			if err := f.print(b.Shapes, false); err != nil {
				return err
			}
		}
	}
	return nil
}

// campus is some rooms that are all in use. 32 at a time do each thing.
type campus struct {
	server      *rig.Server
	transport   string
	count, size int
	record      recorder
	pollers     *pollers
}

// pollers is what the long polls of all rooms have last done.
type pollers struct {
	answeredAt atomic.Int64 // In Unix nanoseconds.
	failure    atomic.Pointer[error]
	snapshots  sync.Map // The last of each phone.
}

// haveTally waits until every phone of a room has been shown all of a poll's voters.
func (p *pollers) haveTally(ctx context.Context, r rig.Room, poll string) error {
	voters, waiting := fmt.Sprintf("polls.#(id==%q).voters", poll), r.Phones
	return until(ctx, "the long polls' last tally", func() bool {
		for ; len(waiting) > 0; waiting = waiting[1:] {
			if last, ok := p.snapshots.Load(waiting[0]); !ok || last.(gjson.Result).Get(voters).Int() != int64(len(r.Phones)) {
				return false
			}
		}
		return true
	})
}

func (c campus) measure(ctx context.Context) error {
	polling, stopPolling := context.WithCancel(ctx)
	defer stopPolling()
	host, err := c.server.LogIn(ctx)
	if err != nil {
		return err
	}
	rooms := make([]rig.Room, c.count)
	defer func() {
		for _, r := range rooms {
			r.Phones.Close()
		}
	}()
	err = c.time(ctx, "join", func(i int) (err error) {
		rooms[i], err = c.server.OpenRoom(ctx, c.size, client.Body{"chat": true})
		return err
	})
	if err == nil && c.transport != "http" {
		err = c.time(ctx, "connect", func(i int) error { return c.connect(polling, rooms[i]) })
	}
	for _, f := range features {
		if err == nil {
			err = c.time(ctx, f.name, func(i int) error { return c.use(ctx, rooms[i], f) })
		}
	}
	if err != nil {
		return err
	}
	if err := c.time(ctx, "import, as many questions", func(int) error { return c.importQuiz(ctx, host) }); err != nil {
		return err
	}
	return c.time(ctx, "end and export", func(i int) error {
		stopPolling()
		ended, err := host.Call(ctx, http.MethodPost, "/rooms/"+rooms[i].ID+"/end", nil)
		if err == nil {
			_, err = host.Fetch(ctx, http.MethodGet, "/reports/"+ended.Get("report").Str+"/export?format=csv", nil)
		}
		return err
	})
}

// importQuiz brings a question for each person, in files of at most 500.
func (c campus) importQuiz(ctx context.Context, host client.Client) (err error) {
	for left := c.size; left > 0 && err == nil; left -= 500 {
		file, size := []byte("Question,Answer 1,Answer 2,Answer 3,Correct\n"), min(left, 500)
		for i := range size {
			file = fmt.Appendf(file, "\"What is %d, doubled?\",is %d,is %d,is %d,2\n", i, 2*i+1, 2*i, 2*i+2)
		}
		var set gjson.Result
		if set, err = host.Call(ctx, http.MethodPost, "/quiz-sets/import?name=quiz.csv", file); err == nil && set.Get("questions.#").Int() != int64(size) {
			err = fmt.Errorf("imported %d of %d", set.Get("questions.#").Int(), size)
		}
	}
	return err
}

// settle waits until the phones have been sent what is paced.
func (c campus) settle(ctx context.Context) error {
	if c.transport != "http" {
		time.Sleep(min(300*time.Millisecond+time.Duration(c.size)*time.Millisecond, time.Second))
	}
	// A hall's long polls take turns, and fall silent when each has had one.
	return until(ctx, "the long polls", func() bool {
		return c.size < 1000 || time.Since(time.Unix(0, c.pollers.answeredAt.Load())) > 100*time.Millisecond
	})
}

// time does something in every room, and waits for the last event before it reads the clock.
func (c campus) time(ctx context.Context, row string, inRoom func(i int) error) error {
	cpu := c.server.CPU()
	var group errgroup.Group
	group.SetLimit(32)
	for i := range c.count {
		group.Go(func() error { return inRoom(i) })
	}
	if err := group.Wait(); err != nil {
		return fmt.Errorf("%s: %w", row, err)
	}
	if row == "connect" && c.size >= 700 {
		time.Sleep(5 * time.Second) // For a hall's head count.
	}
	if err := c.settle(ctx); err != nil {
		return err
	}
	if err := c.pollers.failure.Load(); err != nil && !errors.Is(*err, context.Canceled) {
		return fmt.Errorf("%s: a long poll: %w", row, *err)
	}
	c.record(row, microsecondsEach(c.server.CPU()-cpu, c.count*c.size))
	return nil
}

func (c campus) connect(ctx context.Context, r rig.Room) error {
	if c.transport == "socket" {
		return listen(ctx, r, func(*hall.Phone, client.Event) {})
	}
	waiting := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: c.size}}
	context.AfterFunc(ctx, waiting.CloseIdleConnections)
	return r.Phones.Each(ctx, hall.Doors, func(_ context.Context, p *hall.Phone) error {
		poller, path := p.Client, "/rooms/"+r.ID+"/state?after="
		poller.HTTP = waiting
		state, err := poller.Call(ctx, http.MethodGet, path+"0", nil)
		go func(err error) {
			for err == nil {
				state, err = poller.Call(ctx, http.MethodGet, path+state.Get("cursor").Str, nil)
				c.pollers.snapshots.Store(p, state)
				c.pollers.answeredAt.Store(time.Now().UnixNano())
			}
			c.pollers.failure.Store(&err)
		}(err)
		return err
	})
}

func (c campus) use(ctx context.Context, r rig.Room, f feature) error {
	id, err := f.prepare(ctx, r)
	if err != nil {
		return err
	}
	err = r.Phones.Each(ctx, hall.Doors, func(ctx context.Context, p *hall.Phone) (err error) {
		if body := f.body(p.Number); c.transport == "socket" {
			body[f.field] = id
			_, err = p.Socket.Call(ctx, f.command, body)
		} else {
			method, path, _ := strings.Cut(fmt.Sprintf(f.route, id), " ")
			_, err = p.Call(ctx, method, path, body)
		}
		return err
	})
	if err == nil && c.transport == "longpoll" && f.field == "poll" {
		err = c.pollers.haveTally(ctx, r, id)
	}
	if err != nil || f.check == "" {
		return err
	}
	if err := c.settle(ctx); err != nil { // A close would take the place of the last tally.
		return err
	}
	method, path, _ := strings.Cut(fmt.Sprintf(f.check, id), " ")
	reply, err := r.Host.Call(ctx, method, path, nil)
	if err == nil && reply.Get(f.count).Int() != int64(c.size) {
		err = fmt.Errorf("counted %d of %d", reply.Get(f.count).Int(), c.size)
	}
	return err
}
