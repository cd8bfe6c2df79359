package report

import (
	"fmt"
	"slices"
)

func (r *Report) quizTables() []table {
	tables := []table{
		newTable("Quiz standings", []string{
			"Item", "Quiz", "Rank", "Name", "Participant", "Score", "Right", "Answered", "Mean seconds when right", "Out at question",
		}, r.standingRows),
		newTable("Quiz questions", []string{
			"Item", "Quiz", "Number", "Question", "Key", "Players", "Answered", "Right", "Percent right", "Mean seconds", "Hardest", "Corrected", "Void",
		}, r.roundRows),
	}
	for place, item := range r.Items {
		if item.Quiz != nil {
			tables = append(tables, r.quizAnswers(place, item.Quiz)...)
		}
	}
	return tables
}

func seconds(millis int64) float64 { return float64(millis) / 1000 }

func (r *Report) standingRows(row func(...any)) {
	for place, item := range r.Items {
		if item.Quiz == nil {
			continue
		}
		for _, s := range item.Quiz.Standings {
			row(place+1, item.Title, s.Rank, optional(s.Name), s.Participant, s.Score, s.Right, s.Answered, optional(seconds(s.MeanMillis)), optional(s.OutAt))
		}
	}
}

func (r *Report) roundRows(row func(...any)) {
	for place, item := range r.Items {
		if item.Quiz == nil {
			continue
		}
		for i, round := range item.Quiz.Rounds {
			row(place+1, item.Title, round.Index+1, round.Question.Title, describeKey(round.Question),
				round.Players, round.Answered, round.Right, percent(round.Right, round.Players), seconds(round.MeanMillis),
				optional(slices.Index(item.Quiz.Hardest, i)+1), yes(round.Corrected), yes(round.Void))
		}
	}
}

func (r *Report) quizAnswers(place int, game *Quiz) []table {
	headings := make([]string, len(game.Rounds))
	for i, round := range game.Rounds {
		headings[i] = fmt.Sprintf("%d. %s", round.Index+1, round.Question.Title)
	}
	lead := []string{"Name", "Participant"}
	return r.byPerson(fmt.Sprintf("Quiz answers, item %d", place+1), lead, headings, func(person Person, cells []any) bool {
		responses := person.responsesTo(place)
		cells[0], cells[1] = optional(person.Name), person.ID
		for _, response := range responses {
			cells[len(lead)+int(response.Round)] = response.Text
		}
		return len(responses) > 0
	})
}
