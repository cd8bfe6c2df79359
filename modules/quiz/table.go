package quiz

import (
	"context"
	"encoding/json/v2"
	"slices"

	"plenum/modules/command"
	"plenum/redisstore"
)

// table is the standings after one result. A node reads each once, however many phones ask, and never changes it.
type table struct {
	version   string
	standings []Standing
	places    map[string]int
	alive     int
}

func newTable(version string, standings []Standing) *table {
	t := &table{version: version, standings: standings, places: make(map[string]int, len(standings))}
	for i, player := range standings {
		if t.places[player.Participant] = i; player.OutAt == 0 {
			t.alive++
		}
	}
	return t
}

// of gives the zero Standing for someone whom no result has counted.
func (t *table) of(participant string) Standing {
	if place, known := t.places[participant]; known {
		return t.standings[place]
	}
	return Standing{}
}

func (t *table) isOut(participant string) bool { return t.of(participant).OutAt != 0 }

// encode leaves out the scores, which live in the leaderboard's sorted set.
func (t *table) encode() (string, error) {
	rows := slices.Clone(t.standings)
	for i := range rows {
		rows[i].Score = 0
	}
	text, err := json.Marshal(rows, json.OmitZeroStructFields(true))
	return string(text), err
}

// table gives the standings that go with a game as it was read, or redisstore.ErrStale if they have been replaced.
func (s *Service) table(ctx context.Context, game redisstore.Game) (*table, error) {
	if game.Version == "" {
		return &table{}, nil
	}
	if known, ok := s.tables.Get(game.ID); ok && known.version == game.Version {
		return known, nil
	}
	return once(ctx, s, "table "+game.Version, func(ctx context.Context) (*table, error) {
		version, stored, scores, err := s.live.Standings(ctx, game.ID)
		if err != nil {
			return nil, err
		} else if version != game.Version {
			return nil, redisstore.ErrStale
		}
		var standings []Standing
		if err := json.Unmarshal([]byte(stored), &standings); err != nil {
			return nil, err
		}
		for i := range standings {
			standings[i].Score = scores[standings[i].Participant]
		}
		read := newTable(version, standings)
		s.tables.Add(game.ID, read)
		return read, nil
	})
}

// once lets all who need the same costly thing share one go at it, which the first of them cannot cancel.
func once[T any](ctx context.Context, s *Service, key string, work func(context.Context) (T, error)) (T, error) {
	shared, err, _ := s.once.Do(key, func() (result any, err error) {
		defer command.Recover(&err)
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), seconds(30))
		defer cancel()
		return work(ctx)
	})
	result, _ := shared.(T)
	return result, err
}
