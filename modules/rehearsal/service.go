package rehearsal

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"plenum/internal/client"
	"plenum/internal/locales"
	"plenum/modules/command"
	"plenum/modules/library"
	"plenum/modules/room"
)

const (
	showsPerNode = 10
	showLength   = 15 * time.Minute
	sweepEvery   = 30 * time.Second
)

var errBusy = command.Conflict("too_many_rehearsals", "This server is running all the rehearsals that it can. Try again in a few minutes.")

// Service is the rehearsal module.
type Service struct {
	rooms *room.Service
	// A show holds a place from before its room is made until that is deleted, so waiting never fills.
	places  chan struct{}
	waiting chan *show
}

// New makes the module.
func New(rooms *room.Service) *Service {
	return &Service{rooms: rooms, places: make(chan struct{}, showsPerNode), waiting: make(chan *show, showsPerNode)}
}

func (s *Service) start(ctx context.Context, caller command.Caller, in *startInput) (room.View, error) {
	select {
	case s.places <- struct{}{}:
	default:
		return room.View{}, errBusy
	}
	language := locales.Of(in.Language)
	script := scriptIn(language)
	made, token, err := s.rooms.Rehearse(ctx, caller, cmp.Or(in.Title, command.Text(script.title)))
	if err != nil {
		<-s.places
		return room.View{}, err
	}
	s.waiting <- &show{
		script: script, quizSet: library.BuiltInID + string(language),
		room: made.ID, code: made.Code, token: token,
		size: cmp.Or(in.People, 40), scene: time.Duration(cmp.Or(in.SceneSeconds, 10)) * time.Second,
	}
	return made, nil
}

// Run plays the rehearsals that start on this node, and deletes what any have left behind,
// until ctx ends. ownURL is this node's listener: the audience goes nowhere else.
func (s *Service) Run(ctx context.Context, ownURL string) {
	node := client.Client{URL: ownURL, HTTP: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}} // With no proxy.
	var playing sync.WaitGroup
	defer playing.Wait()
	for sweep := time.After(0); ; {
		select {
		case next := <-s.waiting:
			playing.Go(func() { s.play(ctx, next, node) })
		case <-sweep:
			sweep = time.After(sweepEvery)
			if err := s.rooms.DiscardSpentRehearsals(ctx); err != nil && ctx.Err() == nil {
				slog.Warn("cannot delete old rehearsals", "error", err)
			}
		case <-ctx.Done():
			return
		}
	}
}

func (s *Service) play(ctx context.Context, next *show, node client.Client) {
	defer func() { <-s.places }()
	playing, stop := context.WithTimeout(ctx, showLength)
	defer stop()
	if err := next.play(playing, node); err != nil {
		slog.Warn("a rehearsal could not start", "error", err)
	}
	deleting, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	if err := s.rooms.Discard(deleting, next.room); err != nil {
		slog.Warn("a rehearsal's room is left for the sweep", "error", err)
	}
}
