//go:build unix

package fault

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"plenum/internal/client"
	"plenum/internal/hall"
	. "plenum/test/harness"
)

// hallRoom is a room with its presenter's token.
type hallRoom struct{ id, code, host string }

// lecture is one run of a room.
type lecture struct {
	*site
	hallRoom
	history
	phones     []*phone
	quiz       string
	disconnect func()
}

func newLecture(s *site, room hallRoom, size int, random *rand.Rand) *lecture {
	l := &lecture{site: s, hallRoom: room, disconnect: func() {}}
	for i := range size {
		l.phones = append(l.phones, &phone{site: s, number: i, random: rand.New(rand.NewPCG(random.Uint64(), 0))})
	}
	return l
}

func (l *lecture) post(ctx context.Context, path string, body any) (gjson.Result, error) {
	return l.call(ctx, l.host, http.MethodPost, path, body)
}

func (l *lecture) get(ctx context.Context, path string) (gjson.Result, error) {
	return l.call(ctx, l.host, http.MethodGet, path, nil)
}

func (l *lecture) eachPhone(ctx context.Context, atOnce int, act func(context.Context, *phone) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, p := range l.phones {
		group.Go(func() error { return act(ctx, p) })
	}
	return group.Wait()
}

// give runs the lecture, and leaves the phones connected.
func (l *lecture) give(ctx context.Context, quizSet string, rounds int) error {
	if _, err := l.post(ctx, "/rooms/"+l.id+"/start", nil); err != nil {
		return err
	}
	if err := l.eachPhone(ctx, hall.Doors, func(ctx context.Context, p *phone) error { return p.join(ctx, l.code) }); err != nil {
		return err
	}
	l.connect(context.WithoutCancel(ctx))
	game, err := l.post(ctx, "/rooms/"+l.id+"/quizzes", Body{"quizSet": quizSet, "leadSeconds": 0, "manual": true, "scoring": "accuracy"})
	l.quiz = game.Get("id").Str
	for index := 0; err == nil && index < rounds; index++ {
		err = l.playRound(ctx, index)
	}
	if err != nil {
		return err
	}
	return l.leadQuizTo(ctx, rounds, "question")
}

func (l *lecture) connect(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	var connected sync.WaitGroup
	for _, p := range l.phones {
		connected.Go(func() { p.stayConnected(ctx) })
	}
	l.disconnect = func() {
		cancel()
		connected.Wait()
	}
}

// leadQuizTo presses "next", on two nodes at once, until the quiz has come this far or finished.
func (l *lecture) leadQuizTo(ctx context.Context, question int, phase string) error {
	for tries := 0; ; tries++ {
		game, err := l.get(ctx, "/quizzes/"+l.quiz)
		at, now := int(game.Get("question").Int()), game.Get("phase").Str
		if err != nil || now == "finished" || at > question || at == question && (now == phase || now == "result") {
			return err
		}
		if tries > 200 {
			return fmt.Errorf("the quiz is stuck at %.300s", game.Raw)
		}
		if _, err := l.postTwice(ctx, "/quizzes/"+l.quiz+"/advance", Body{"step": game.Get("step").Int()}); err != nil {
			return err
		}
		backOff(ctx, tries/2+1)
	}
}

func (l *lecture) postTwice(ctx context.Context, path string, body any) (replies [2]gjson.Result, err error) {
	var both errgroup.Group
	for i := range replies {
		both.Go(func() (err error) {
			replies[i], err = l.post(ctx, path, body)
			return err
		})
	}
	err = both.Wait()
	return replies, err
}

// end ends the run, and checks the history against the report that SQL then holds.
func (l *lecture) end(ctx context.Context) error {
	l.disconnect()
	if _, err := l.post(ctx, "/rooms/"+l.id+"/end", nil); err != nil && client.Code(err) != "room_ended" {
		return err
	}
	runs, err := l.get(ctx, "/rooms/"+l.id+"/reports")
	if err != nil {
		return err
	}
	report, err := l.get(ctx, "/reports/"+runs.Get("items.0.id").Str+"/export?format=json")
	if err != nil {
		return err
	}
	for _, violation := range l.check(report, len(l.phones)) {
		l.violate("%s", violation)
	}
	l.count("lectures")
	return nil
}
