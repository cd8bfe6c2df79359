package quiz

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"plenum/modules/library/quizfile"
)

func randomRecord(random *rand.Rand) Record {
	record := Record{Settings: Settings{
		Mode: []Mode{Ranking, Survival}[random.IntN(2)], Scoring: []Scoring{BySpeed, ByAccuracy, ByPot}[random.IntN(3)],
		Lives: 1 + random.IntN(3), Streaks: random.IntN(2) == 0, PowerUps: true,
	}.withDefaults()}
	players := 0
	for index := range 1 + random.IntN(12) {
		round := Round{Index: index, Limit: 1000 + random.Int64N(60_000), Answers: map[string]Answer{}, PowerUps: map[string][]PowerUp{}}
		round.Question = quizfile.Question{Kind: quizfile.Single, Options: []string{"A", "B"}, Correct: []int{1}, Weight: new(float64(random.IntN(5)) / 2)}
		for ; players < 2 || random.IntN(4) == 0; players++ {
			round.Joined = append(round.Joined, strconv.Itoa(players))
		}
		for player := range players {
			if id := strconv.Itoa(player); random.IntN(8) > 0 {
				round.Answers[id] = Answer{Response{Choices: []int{min(random.IntN(5), 1)}}, random.Int64N(round.Limit)}
				round.PowerUps[id] = [][]PowerUp{{Shield}, {DoublePoints}, nil, nil, nil}[random.IntN(5)]
			}
		}
		record.Rounds = append(record.Rounds, round)
	}
	return record
}

type modelPlayer struct{ score, right, streak, lives, outAt int }

// model is the manual's rules, with no thought for speed.
func model(record Record) map[string]*modelPlayer {
	settings, players := record.Settings, map[string]*modelPlayer{}
	for _, round := range record.Rounds {
		lives := settings.Lives
		for _, p := range players {
			if p.outAt == 0 && p.lives < lives {
				lives = p.lives
			}
		}
		for _, id := range round.Joined {
			players[id] = &modelPlayer{lives: lives}
		}
		var right, missed []string
		for id, p := range players {
			switch answer, answered := round.Answers[id]; {
			case p.outAt != 0, !answered && round.Index > 0 && slices.Contains(round.Joined, id):
			case answered && answer.Choices[0] == 1:
				right = append(right, id)
				p.right++
			default:
				missed = append(missed, id)
			}
		}
		weight := *round.Question.Weight
		if weight == 0 {
			continue
		}
		for _, id := range right {
			points := map[Scoring]float64{
				BySpeed: 1000 - 500*float64(round.Answers[id].Elapsed)/float64(round.Limit), ByAccuracy: 1000, ByPot: float64(1000 / len(right)),
			}[settings.Scoring]
			if settings.Streaks {
				points += float64(100 * min(players[id].streak, 5))
			}
			players[id].streak++
			players[id].score += int(math.Round(points * weight))
			if slices.Contains(round.PowerUps[id], DoublePoints) {
				players[id].score += int(math.Round(points * weight))
			}
		}
		for _, id := range missed {
			p := players[id]
			if slices.Contains(round.PowerUps[id], Shield) {
				continue
			}
			if p.streak = 0; settings.Mode == Survival && len(right) > 0 {
				if p.lives--; p.lives == 0 {
					p.outAt = round.Index + 1
				}
			}
		}
	}
	return players
}

func (p *modelPlayer) beats(other *modelPlayer) bool {
	if p.outAt == other.outAt {
		return p.score > other.score
	}
	return p.outAt == 0 || other.outAt != 0 && p.outAt > other.outAt
}

func TestScoringMatchesASimpleModel(t *testing.T) {
	for seed := range uint64(2000) {
		record := randomRecord(rand.New(rand.NewPCG(seed, 0)))
		want := model(record)
		standings, _ := Results(record, nil)
		if len(standings) != len(want) || !slices.IsSortedFunc(standings, func(a, b Standing) int { return a.Rank - b.Rank }) {
			t.Fatalf("seed %d: %+v for %d players", seed, standings, len(want))
		}
		for _, got := range standings {
			player, rank := want[got.Participant], 1
			for _, other := range want {
				if other.beats(player) {
					rank++
				}
			}
			if (modelPlayer{got.Score, got.Right, got.Streak, got.Lives, got.OutAt}) != *player || got.Rank != rank {
				t.Fatalf("seed %d: got %+v, want %+v at rank %d", seed, got, *player, rank)
			}
		}
	}
}

func TestCorrectionsChangeTheStandings(t *testing.T) {
	round := Round{
		Limit: 1000, Joined: []string{"a", "b"}, Question: quizfile.Question{Kind: quizfile.Single, Options: []string{"A", "B"}, Correct: []int{0}},
		Answers: map[string]Answer{"a": {Response{Choices: []int{0}}, 0}, "b": {Response{Choices: []int{1}}, 1000}},
	}
	record := Record{Settings: Settings{Mode: Survival}.withDefaults(), Rounds: []Round{round}}
	for _, c := range []struct {
		correction       Correction
		first            string
		score, outSecond int
	}{
		{Correction{}, "a", 1000, 1},
		{Correction{Key: &Key{Correct: []int{1}}}, "b", 500, 1},
		{Correction{Void: true}, "a", 0, 0},
	} {
		got, _ := Results(record, map[int]Correction{0: c.correction})
		if got[0].Participant != c.first || got[0].Score != c.score || got[1].OutAt != c.outSecond {
			t.Errorf("%+v gave %+v", c.correction, got)
		}
	}
}

func TestMarking(t *testing.T) {
	typed := Marker(quizfile.Question{Kind: quizfile.Typed, Accepted: []string{"Côte d'Ivoire"}})
	for text, want := range map[string]bool{"CO\u0302TE  D’IVOIRE": true, "côted'ivoire": true, "Cote d'Ivoire": false} {
		if typed(Response{Text: text}) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
	for _, c := range []struct {
		given, right, tolerance float64
		want                    bool
	}{
		{3.142, 3.1415, 0.0005, true}, {3.141, 3.1415, 0.0005, true}, {3.1421, 3.1415, 0.0005, false},
		{0.4, 0.1, 0.3, true}, {1e12 + 1, 1e12, 0, false}, {1e-20, 0, 0, false},
	} {
		if isWithin(c.given, c.right, c.tolerance) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestDealingKeepsEachKey(t *testing.T) {
	for seed := range uint64(100) {
		var set []quizfile.Question
		for i := range 6 {
			options := []string{"0", "1", "2", "3", "4", "5"}
			set = append(set, quizfile.Question{Kind: quizfile.Single, Title: options[i], Options: options, Correct: []int{i}})
		}
		dealt := deal(set, 4, true, rand.New(rand.NewPCG(seed, 0)))
		if len(dealt) != 4 || slices.ContainsFunc(dealt, func(q quizfile.Question) bool { return q.Options[q.Correct[0]] != q.Title }) {
			t.Fatalf("seed %d: %+v", seed, dealt)
		}
	}
}

func TestZonesTileTheFloor(t *testing.T) {
	for options := quizfile.MinOptions; options <= quizfile.MaxOptions; options++ {
		tiles, area := zones(options), 0
		for i, zone := range tiles {
			area += zone.Width * zone.Height
			x, y := zone.spotFor(strconv.Itoa(i))
			if slices.IndexFunc(tiles, func(z Zone) bool { return z.holds(x, y) }) != i {
				t.Errorf("a tap on option %d of %d lands at %d,%d", i, options, x, y)
			}
		}
		if len(tiles) != options || area != floorWidth*zonesHeight {
			t.Errorf("%d options: %+v", options, tiles)
		}
	}
}
