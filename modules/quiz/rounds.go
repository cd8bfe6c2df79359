package quiz

import (
	"context"
	"encoding/json/v2"
	"errors"
	"fmt"
	"strings"

	"plenum/modules/command"
	"plenum/redisstore"
)

// After missing this many questions in a row, someone who is not connected is no longer waited for.
const silentAfter = 2

// summary is what the screens show of the latest result.
type summary struct {
	Stats Stats `json:"stats"`
	Last  bool  `json:"last"`
}

func summaryOf(game redisstore.Game) (read summary, err error) {
	err = json.Unmarshal([]byte(game.Summary), &read)
	return read, err
}

func (sp *spec) round(index int, asked redisstore.Asked) Round {
	round := Round{Index: index, Question: sp.Questions[index], Limit: asked.Limit, Answers: make(map[string]Answer, len(asked.Ballots))}
	for _, ballot := range asked.Ballots {
		round.Answers[ballot.Participant] = Answer{Response: decodeResponse(round.Question, ballot.Choice), Elapsed: max(ballot.At, 0)}
	}
	return round
}

// settle scores a closed question. Its ballots no longer change, so any node may do it, and one result lands.
func (s *Service) settle(ctx context.Context, game redisstore.Game, spec *spec, why cause) error {
	_, err := once(ctx, s, fmt.Sprintln("settle", game.ID, game.Step, why == byEndOfRun), func(ctx context.Context) (done command.Empty, err error) {
		before, err := s.table(ctx, game)
		if err != nil {
			return done, err
		}
		round, err := s.closedRound(ctx, game, spec, before)
		if err != nil {
			return done, err
		}
		standings, stats := score(spec.Settings, before.standings, round, false)
		after := newTable(command.NewID(), standings)
		isDecided := after.alive <= 1 && after.alive < len(standings)
		result := redisstore.Transition{Phase: redisstore.PhaseResult, Index: game.Index, Duration: seconds(*spec.Settings.ResultSeconds)}
		if spec.Settings.Manual {
			result.Duration = redisstore.Untimed
		}
		if result.Outcome, err = outcome(before, after, round, summary{stats, isDecided || game.Index == len(spec.Questions)-1}); err != nil {
			return done, err
		}
		s.tables.Add(game.ID, after) // Ahead of the notice, which has it read.
		return done, s.transit(ctx, game, result, why)
	})
	return err
}

// closedRound gathers what was sent to the present question, and who is new.
func (s *Service) closedRound(ctx context.Context, game redisstore.Game, spec *spec, before *table) (Round, error) {
	asked, err := s.live.Asked(ctx, game.ID, game.Index)
	if err != nil {
		return Round{}, err
	}
	round := spec.round(game.Index, asked)
	players, err := s.live.SeatHolders(ctx, command.RoomOf(game.ID))
	if err != nil {
		return round, err
	}
	for participant := range round.Answers { // They count even if they have left since.
		if _, known := before.places[participant]; !known {
			round.Joined = append(round.Joined, participant)
		}
	}
	for _, participant := range players {
		_, known := before.places[participant]
		if _, answered := round.Answers[participant]; !known && !answered {
			round.Joined = append(round.Joined, participant)
		}
	}
	round.PowerUps, err = s.spentOn(ctx, game, before)
	return round, err
}

func outcome(before, after *table, round Round, summed summary) (redisstore.Outcome, error) {
	standings, tableErr := after.encode()
	summary, summaryErr := command.Encode(summed)
	powerUps, powerUpsErr := command.Encode(round.PowerUps)
	changes := redisstore.Outcome{
		Version: after.version, Standings: standings, Summary: string(summary), PowerUps: string(powerUps),
		Joined: strings.Join(round.Joined, " "), Scores: map[string]int{},
	}
	for _, player := range after.standings {
		if _, known := before.places[player.Participant]; !known || player.Gained != 0 {
			changes.Scores[player.Participant] = player.Score
		}
		if player.OutAt == round.Index+1 {
			changes.Out = append(changes.Out, player.Participant)
		} else if player.OutAt == 0 && player.Silent >= silentAfter {
			changes.Silent = append(changes.Silent, player.Participant)
		}
	}
	return changes, errors.Join(tableErr, summaryErr, powerUpsErr)
}

// record gives nil for a game with no scored question.
func (s *Service) record(ctx context.Context, id string) (any, error) {
	game, spec, err := s.find(ctx, id)
	if err != nil || game.Version == "" {
		return nil, unlessRefused(err)
	}
	record := Record{Title: spec.Title, Settings: spec.Settings, StartedAt: game.StartedAt, Names: map[string]string{}}
	if game.Phase == redisstore.PhaseFinished {
		record.FinishedAt = game.Since
	}
	names, err := s.live.Everyone(ctx, command.RoomOf(id))
	if err != nil {
		return nil, err
	}
	for index := range game.Index + 1 {
		asked, err := s.live.Asked(ctx, id, index)
		if err != nil {
			return nil, err
		} else if !asked.Scored {
			continue
		}
		round := spec.round(index, asked)
		round.Joined = strings.Fields(asked.Joined)
		if err := json.Unmarshal([]byte(asked.PowerUps), &round.PowerUps); err != nil {
			return nil, err
		}
		for _, participant := range round.Joined {
			record.Names[participant] = names[participant]
		}
		record.Rounds = append(record.Rounds, round)
	}
	return record, nil
}
