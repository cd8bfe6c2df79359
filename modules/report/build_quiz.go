package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"plenum/modules/library/quizfile"
	"plenum/modules/quiz"
)

const hardestShown = 5

func (b *builder) addQuiz(id string, record quiz.Record) {
	corrections := b.corrections[id]
	standings, stats := quiz.Results(record, corrections)
	game := &Quiz{Settings: record.Settings}
	for place, played := range record.Rounds {
		correction := corrections[played.Index]
		round := Round{Index: played.Index, Question: correction.Apply(played.Question), Corrected: correction.Key != nil, Stats: stats[place]}
		game.Rounds = append(game.Rounds, round)
		isRight := quiz.Marker(round.Question)
		for participant, answer := range played.Answers {
			b.respond(b.person(participant, record.Names[participant]), Response{
				Round: int32(place), Text: describeResponse(round.Question, answer.Response),
				Right: !round.Void && isRight(answer.Response), Millis: int32(answer.Elapsed),
			})
		}
	}
	for _, player := range standings {
		game.Standings = append(game.Standings, Standing{
			Participant: player.Participant, Name: b.person(player.Participant, player.Name).Name,
			Rank: player.Rank, Score: player.Score, Answered: player.Answered, Right: player.Right,
			MeanMillis: player.RightMillis / int64(max(player.Right, 1)), OutAt: player.OutAt,
		})
	}
	game.Hardest = hardest(game.Rounds)
	item := Item{
		ID: id, Kind: kindQuiz, Title: record.Title, OpenedAt: record.StartedAt, Open: record.FinishedAt == 0 && b.report.EndedAt == 0,
		Named: true, Answered: len(standings), Quiz: game,
	}
	item.public = publicQuiz(item)
	item.revealed = item.public
	b.report.Items = append(b.report.Items, item)
}

// publicQuiz has no names, no typed answers, which nobody moderates, and nothing of a game that goes on.
func publicQuiz(item Item) *Item {
	if item.Open {
		item.Quiz, item.Withheld = nil, true
		return &item
	}
	game := *item.Quiz
	game.Rounds, game.Standings = slices.Clone(game.Rounds), slices.Clone(game.Standings)
	for i := range game.Rounds {
		game.Rounds[i].Common = nil
	}
	for i := range game.Standings {
		game.Standings[i].Participant, game.Standings[i].Name = "", ""
	}
	item.Quiz = &game
	return &item
}

func (r Round) rightShare() float64 { return float64(r.Right) / float64(max(r.Players, 1)) }

func hardest(rounds []Round) (places []int) {
	for place, round := range rounds {
		if !round.Void && round.Right < round.Players {
			places = append(places, place)
		}
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(rounds[a].rightShare(), rounds[b].rightShare()) })
	return places[:min(len(places), hardestShown)]
}

func describeResponse(question quizfile.Question, response quiz.Response) string {
	if response.Number != nil {
		return formatNumber(*response.Number)
	}
	chosen := make([]string, len(response.Choices))
	for i, choice := range response.Choices {
		chosen[i] = question.Options[choice]
	}
	return cmp.Or(response.Text, strings.Join(chosen, "; "))
}

func describeKey(question quizfile.Question) string {
	key := describeResponse(question, quiz.Response{Choices: question.Correct, Text: strings.Join(question.Accepted, "; "), Number: question.Number})
	if question.Tolerance > 0 {
		key += " ± " + formatNumber(question.Tolerance)
	}
	return key
}

func formatNumber(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }
