package report

import (
	"context"

	"plenum/modules/command"
	"plenum/modules/library/quizfile"
	"plenum/modules/room"
	"plenum/redisstore"
)

func (item Item) draft() redisstore.Draft { return redisstore.Draft{Kind: item.Kind, Spec: item.again} }

func (s *Service) askAgain(ctx context.Context, caller command.Caller, in *againInput) (Draft, error) {
	report, err := s.loadOwned(ctx, caller, in.ID)
	if err != nil {
		return Draft{}, err
	}
	item := report.item(in.Item)
	if item.Quiz != nil {
		played := quizfile.Content{Title: item.Title}
		for _, round := range item.Quiz.Rounds {
			played.Questions = append(played.Questions, round.Question)
		}
		set, err := s.sets.Keep(ctx, caller, played)
		return Draft{ID: set.ID}, err
	} else if item.again == nil {
		return Draft{}, command.NotFound("item")
	}
	ids, err := s.agenda.AddDrafts(ctx, command.RoomOf(item.ID), []redisstore.Draft{item.draft()})
	if err != nil {
		return Draft{}, err
	}
	return Draft{ID: ids[0]}, nil
}

func (s *Service) copyRoom(ctx context.Context, caller command.Caller, in *copyInput) (room.View, error) {
	asked, err := s.lastAsked(ctx, in.Room)
	if err != nil {
		return room.View{}, err
	}
	return s.rooms.Copy(ctx, caller, in.Room, in.Title, func(made string, drafts []redisstore.Draft) error {
		// What was asked twice, or is waiting to be asked again, is copied once.
		seen := map[string]bool{}
		for _, draft := range drafts {
			seen[draft.Kind+string(draft.Spec)] = true
		}
		var all []redisstore.Draft
		for _, draft := range asked {
			if key := draft.Kind + string(draft.Spec); !seen[key] {
				seen[key], all = true, append(all, draft)
			}
		}
		_, err := s.agenda.AddDrafts(ctx, made, append(all, drafts...))
		return err
	})
}

// lastAsked gives the polls and questions of the latest run that had any, since opening a draft uses it up.
func (s *Service) lastAsked(ctx context.Context, room string) (drafts []redisstore.Draft, err error) {
	runs, err := s.sql.Runs(ctx, room, 0, runsPerPage)
	for i := 0; i < len(runs) && drafts == nil; i++ {
		if runs[i].Counted() && runs[i].Asked == 0 {
			continue
		}
		report, err := s.load(ctx, runs[i].ID)
		if err != nil {
			return nil, err
		}
		for _, item := range report.Items {
			if item.again != nil && (item.Poll == nil || item.Poll.Follows == "") {
				drafts = append(drafts, item.draft())
			}
		}
	}
	return drafts, err
}
