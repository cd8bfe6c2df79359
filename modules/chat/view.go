package chat

import (
	"context"
	"math"
	"slices"
	"strconv"

	"plenum/modules/command"
	"plenum/modules/intake"
	"plenum/redisstore"
)

const (
	snapshotSize = 30
	// pageSize also bounds an event, as nobody reads more in a second.
	pageSize = 100
)

// window picks the last size messages, and the deletions, of those stamped after since and numbered below before.
type window struct {
	since, before int64
	size          int
}

// reading is a window of the chat for each of its audiences.
type reading struct {
	living, eliminated, both Batch
	out                      map[string]struct{}
}

func (l *log) batch(w window, shows func(eliminated bool) bool) Batch {
	batch := Batch{Rev: l.Rev}
	for _, m := range slices.Backward(l.messages) {
		switch {
		case m.Rev <= w.since || m.Seq >= w.before:
		case m.Deleted:
			if shows(false) && (w.since > 0 || len(batch.Deleted) < pageSize) {
				batch.Deleted = append(batch.Deleted, m.ID)
			}
		case !shows(m.Eliminated):
		case len(batch.Messages) == w.size:
			batch.More = true
		default:
			batch.Messages = append(batch.Messages, Message{ID: m.ID, Seq: m.Seq, At: m.At, Text: m.Text, Participant: m.Participant, Eliminated: m.Eliminated})
		}
	}
	slices.Reverse(batch.Messages)
	return batch
}

func (s *Service) readWindow(ctx context.Context, room string, w window) (*reading, error) {
	l, err := s.logs.Read(ctx, room)
	if err != nil || l.Rev == 0 {
		return &reading{}, err
	}
	r := &reading{
		living:     l.batch(w, func(eliminated bool) bool { return !eliminated }),
		eliminated: l.batch(w, func(eliminated bool) bool { return eliminated }),
		both:       l.batch(w, func(bool) bool { return true }),
	}
	if len(r.eliminated.Messages) > 0 {
		if r.out, err = s.live.Eliminated(ctx, room); err != nil {
			return nil, err
		}
	}
	var authors []string
	for _, m := range slices.Concat(r.living.Messages, r.eliminated.Messages) {
		if m.Participant != "" {
			authors = append(authors, m.Participant)
		}
	}
	names, err := intake.Names(ctx, s.live, room, authors)
	for _, messages := range [][]Message{r.living.Messages, r.eliminated.Messages, r.both.Messages} {
		for i := range messages {
			messages[i].Name = names[messages[i].Participant]
		}
	}
	return r, err
}

func (r *reading) isOut(participant string) bool {
	_, out := r.out[participant]
	return out
}

// forRole shows the chat of the eliminated to the host alone: a projector would show it to the living.
func (r *reading) forRole(role command.Role) Batch {
	if role.Is(command.Host) {
		return r.both
	}
	return r.living
}

func (s *Service) project(ctx context.Context, query command.Query, size int) (view command.View[Batch, Batch], err error) {
	r, err := s.readWindow(ctx, query.Room, window{query.Since, math.MaxInt64, size})
	if err != nil || r.both.Rev == 0 {
		return view, err
	}
	you := func(participant string) *Batch {
		if r.isOut(participant) {
			return &r.eliminated
		}
		return nil
	}
	return command.View[Batch, Batch]{For: r.forRole, You: you, Alike: r.isOut, Private: len(r.living.Messages)+len(r.living.Deleted) == 0}, nil
}

func (s *Service) read(ctx context.Context, query command.Query) (command.View[Batch, Batch], error) {
	return s.project(ctx, query, pageSize)
}

func (s *Service) readLatest(ctx context.Context, query command.Query) (command.View[Batch, Batch], error) {
	return s.project(ctx, query, snapshotSize)
}

func (s *Service) list(ctx context.Context, caller command.Caller, in *listInput) (Batch, error) {
	w := window{before: math.MaxInt64, size: pageSize}
	if before, err := strconv.ParseInt(in.Before, 10, 64); err == nil {
		w.before = before
	}
	if since, err := strconv.ParseInt(in.Since, 10, 64); err == nil {
		w.since, w.size = since, redisstore.ChatKept
	}
	r, err := s.readWindow(ctx, in.Room, w)
	if err != nil {
		return Batch{}, err
	}
	if r.isOut(caller.ID) {
		return r.both, nil
	}
	return r.forRole(caller.Role), nil
}
