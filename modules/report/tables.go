package report

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"time"

	"plenum/modules/poll"
)

// maxColumns splits a table of answers well before a spreadsheet's limit of 16,384.
const maxColumns = 1000

// table is one topic of a report: a sheet of xlsx, or a block of CSV.
type table struct {
	name   string
	header []string
	// rows have cells that are nil, a string, an int or a float64. A row is good until the next.
	rows iter.Seq[[]any]
}

// newTable lets fill write all its rows without asking whether they are still wanted.
func newTable(name string, header []string, fill func(row func(...any))) table {
	return table{name, header, func(yield func([]any) bool) {
		wanted := true
		fill(func(cells ...any) { wanted = wanted && yield(cells) })
	}}
}

// tables lays the report out. It works nothing out but shares.
func (r *Report) tables() []table {
	tables := []table{newTable("Summary", []string{"Field", "Value"}, r.summaryRows)}
	has := func(kind string) bool {
		return slices.ContainsFunc(r.Items, func(item Item) bool { return item.Kind == kind })
	}
	if has(kindPoll) {
		tables = append(tables, newTable("Polls", []string{"Item", "Poll", "Kind", "Voters", "Answer", "Count", "Percent", "Value", "Correct"}, r.pollRows))
	}
	if has(kindQuestion) {
		tables = append(tables, newTable("Answers", []string{"Item", "Question", "Answer", "Name", "Hidden"}, r.answerRows))
	}
	if len(r.QA) > 0 {
		tables = append(tables, newTable("Q&A", r.qaHeader(), r.qaRows))
	}
	if has(kindQuiz) {
		tables = append(tables, r.quizTables()...)
	}
	return append(tables, r.participation()...)
}

func (r *Report) summaryRows(row func(...any)) {
	row("Room", r.Title)
	row("Started (UTC)", timeCell(r.StartedAt))
	row("Ended (UTC)", timeCell(r.EndedAt))
	row("Joined", r.Joined)
	row("Took part", r.Active)
	row("Items", r.Asked)
	row("Audience questions", r.Questions)
	row("Unanswered", r.Unanswered)
}

func (r *Report) pollRows(row func(...any)) {
	for place, item := range r.Items {
		view := item.Poll
		if view == nil {
			continue
		}
		counted := func(answer any, count int, correct bool) {
			row(place+1, item.Title, view.Kind, item.Answered, answer, count, percent(count, item.Answered), nil, yes(correct))
		}
		figure := func(name string, value float64) {
			row(place+1, item.Title, view.Kind, item.Answered, name, nil, nil, value)
		}
		for i, count := range view.Counts {
			if view.Kind == poll.KindRating {
				counted(*view.Min+float64(i), count, false)
			} else {
				counted(string(view.Options[i]), count, slices.ContainsFunc(view.Correct, func(option *int) bool { return *option == i }))
			}
		}
		for _, rank := range view.Ranking {
			figure(string(view.Options[rank.Option]), rank.Mean)
		}
		for _, value := range item.Values {
			if view.Kind == poll.KindNumber {
				counted(numberIn(value), value.Count, false)
			} else {
				counted(value.Text, value.Count, false)
			}
		}
		if view.Summary != nil {
			figure("Mean", view.Summary.Mean)
			figure("Median", view.Summary.Median)
		}
		if len(view.Counts)+len(view.Ranking)+len(item.Values) == 0 {
			row(place+1, item.Title, view.Kind, item.Answered)
		}
	}
}

func (r *Report) answerRows(row func(...any)) {
	for place, item := range r.Items {
		for _, answer := range item.Answers {
			row(place+1, item.Title, answer.Text, optional(answer.Name), yes(answer.Hidden))
		}
		if item.Kind == kindQuestion && len(item.Answers) == 0 {
			row(place+1, item.Title)
		}
	}
}

// qaHeader has a column for each reply, since together they could pass Excel's limit on a cell.
func (r *Report) qaHeader() []string {
	header, most := []string{"Question", "Upvotes", "Status", "Unanswered", "Name"}, 0
	for _, q := range r.QA {
		for ; most < len(q.Replies); most++ {
			header = append(header, fmt.Sprint("Reply ", most+1))
		}
	}
	return header
}

func (r *Report) qaRows(row func(...any)) {
	for _, q := range r.QA {
		cells := []any{q.Text, q.Upvotes, q.Status, yes(q.Unanswered), optional(q.Name)}
		for _, reply := range q.Replies {
			cells = append(cells, reply)
		}
		row(cells...)
	}
}

func (r *Report) participation() []table {
	headings := make([]string, len(r.Items))
	for place, item := range r.Items {
		headings[place] = fmt.Sprintf("%d. %s", place+1, item.Title)
	}
	lead := []string{"Name", "Participant", "Items answered", "Questions asked", "Points"}
	return r.byPerson("Participation", lead, headings, func(person Person, cells []any) bool {
		copy(cells, []any{optional(person.Name), person.ID, person.Answered, person.Asked, person.Points})
		for _, response := range person.Responses {
			text := response.Text
			if r.Items[response.Item].Kind == kindQuiz {
				text = "played"
			}
			cells[len(lead)+int(response.Item)] = cmp.Or(text, "answered")
		}
		return true
	})
}

// byPerson makes tables with a row a person. fill sets the cells under lead and headings, or declines the person.
func (r *Report) byPerson(name string, lead, headings []string, fill func(Person, []any) bool) (tables []table) {
	for from := 0; from == 0 || from < len(headings); from += maxColumns {
		to := min(from+maxColumns, len(headings))
		tables = append(tables, newTable(name, slices.Concat(lead, headings[from:to]), func(row func(...any)) {
			cells := make([]any, len(lead)+len(headings))
			for _, person := range r.People {
				if clear(cells); fill(person, cells) {
					row(append(cells[:len(lead)], cells[len(lead)+from:len(lead)+to]...)...)
				}
			}
		}))
	}
	return tables
}

func yes(holds bool) any {
	if holds {
		return "yes"
	}
	return nil
}

func optional[T comparable](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

func percent(part, whole int) float64 {
	return math.Round(1000*float64(part)/float64(max(whole, 1))) / 10
}

func timeCell(millis int64) any {
	if millis == 0 {
		return nil
	}
	return time.UnixMilli(millis).UTC().Format(time.DateTime)
}

func (t table) headerCells() []any {
	cells := make([]any, len(t.header))
	for i, heading := range t.header {
		cells[i] = heading
	}
	return cells
}
