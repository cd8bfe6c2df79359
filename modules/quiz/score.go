package quiz

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

const (
	fullPoints     = 1000
	bonusPerStreak = 100
	maxStreakBonus = 500
	// Each time a streak grows by this many it earns a power-up.
	streakForPowerUp = 3
)

// score plays one round on the standings before it, which it leaves as they are.
func score(settings Settings, before []Standing, round Round, void bool) ([]Standing, Stats) {
	after := admit(settings, before, round.Joined)
	var asked []*Standing
	for i := range after {
		player := &after[i]
		player.WasRight, player.Gained = false, 0
		_, answered := round.Answers[player.Participant]
		// A latecomer may have come a moment before the deadline.
		excused := len(before) > 0 && i >= len(before) && !answered
		if player.OutAt == 0 && !excused {
			asked = append(asked, player)
		}
	}
	stats := mark(round, asked)
	stats.Void = void
	if !void {
		for _, player := range asked {
			player.count(round)
		}
	}
	if !void && round.Question.Multiplier() > 0 {
		stats.Spared = settings.Mode == Survival && stats.Right == 0 && len(asked) > 0
		for _, player := range asked {
			if player.WasRight {
				player.reward(settings, round, stats.Right)
			} else if player.penalize(settings, round, stats.Spared); player.OutAt != 0 {
				stats.Eliminated++
			}
		}
	}
	rank(after)
	return after, stats
}

// newcomerLives are those of the weakest survivor, so that coming late gains nothing.
func newcomerLives(settings Settings, standings []Standing) int {
	lives := settings.Lives
	for _, player := range standings {
		if player.OutAt == 0 {
			lives = min(lives, player.Lives)
		}
	}
	return lives
}

func admit(settings Settings, before []Standing, joined []string) []Standing {
	lives := newcomerLives(settings, before)
	after := append(make([]Standing, 0, len(before)+len(joined)), before...)
	for _, participant := range joined {
		after = append(after, Standing{Participant: participant, Lives: lives})
	}
	return after
}

// mark sets WasRight, and sums up.
func mark(round Round, asked []*Standing) Stats {
	isRight, stats := Marker(round.Question), Stats{Players: len(asked)}
	if round.Question.Kind.HasOptions() {
		stats.Counts = make([]int, len(round.Question.Options))
	}
	var typed []Response
	for _, player := range asked {
		answer, answered := round.Answers[player.Participant]
		if !answered {
			continue
		}
		stats.Answered++
		stats.MeanMillis += answer.Elapsed
		if player.WasRight = isRight(answer.Response); player.WasRight {
			stats.Right++
		}
		for _, choice := range answer.Choices {
			stats.Counts[choice]++
		}
		if stats.Counts == nil {
			typed = append(typed, answer.Response)
		}
	}
	stats.MeanMillis /= int64(max(stats.Answered, 1))
	stats.Common = commonAnswers(typed, isRight)
	return stats
}

func (s *Standing) count(round Round) {
	answer, answered := round.Answers[s.Participant]
	if !answered {
		s.Silent++
		return
	}
	s.Answered, s.Silent = s.Answered+1, 0
	if s.WasRight {
		s.Right++
		s.RightMillis += answer.Elapsed
	}
}

func (s *Standing) reward(settings Settings, round Round, rightPlayers int) {
	points := float64(fullPoints)
	switch settings.Scoring {
	case BySpeed:
		points -= fullPoints / 2 * float64(min(round.Answers[s.Participant].Elapsed, round.Limit)) / float64(round.Limit)
	case ByPot:
		points = float64(max(fullPoints/rightPlayers, 1))
	case ByAccuracy:
	}
	if settings.Streaks {
		points += float64(min(s.Streak*bonusPerStreak, maxStreakBonus))
	}
	s.Gained = int(math.Round(points * round.Question.Multiplier()))
	if slices.Contains(round.PowerUps[s.Participant], DoublePoints) {
		s.Gained *= 2
	}
	s.Score += s.Gained
	if s.Streak++; settings.PowerUps && s.Streak%streakForPowerUp == 0 {
		s.Earned++
	}
}

func (s *Standing) penalize(settings Settings, round Round, spared bool) {
	if slices.Contains(round.PowerUps[s.Participant], Shield) {
		return
	}
	s.Streak = 0
	if settings.Mode == Survival && !spared {
		if s.Lives--; s.Lives == 0 {
			s.OutAt = round.Index + 1
		}
	}
}

// rank sorts by who lasted longest and then by score. Equals share a rank, and the faster is listed first.
func rank(standings []Standing) {
	merit := func(a, b Standing) int {
		return cmp.Or(cmp.Compare(cmp.Or(b.OutAt, math.MaxInt), cmp.Or(a.OutAt, math.MaxInt)), b.Score-a.Score)
	}
	slices.SortFunc(standings, func(a, b Standing) int {
		if order := cmp.Or(merit(a, b), cmp.Compare(a.RightMillis, b.RightMillis)); order != 0 {
			return order
		}
		return strings.Compare(a.Participant, b.Participant)
	})
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && merit(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
}
