package report

import (
	"slices"
	"strings"

	"plenum/modules/command"
)

const rowsPerPage = 50

// Rows are a page of one long list. The other lists are absent.
type Rows struct {
	People    []Person           `json:"people,omitempty"`
	QA        []AudienceQuestion `json:"qa,omitempty"`
	Answers   []Answer           `json:"answers,omitempty"`
	Standings []Standing         `json:"standings,omitempty"`
	// Next is there if there is more. Send it as "after".
	Next string `json:"next,omitzero"`
}

func firstRows[T any](all []T) []T { return all[:min(len(all), rowsPerPage)] }

// item is the zero Item if there is no such one.
func (r *Report) item(id string) Item {
	if place := slices.IndexFunc(r.Items, func(item Item) bool { return item.ID == id }); place >= 0 {
		return r.Items[place]
	}
	return Item{}
}

// abridged is the report with the first page of each long list.
func (r *Report) abridged() Report {
	short := *r
	short.People, short.QA, short.Items = firstRows(r.People), firstRows(r.QA), slices.Clone(r.Items)
	for i := range short.Items {
		item := &short.Items[i]
		item.Answers, item.Values = firstRows(item.Answers), nil
		if item.Quiz != nil {
			item.Quiz = new(*item.Quiz)
			item.Quiz.Standings = firstRows(item.Quiz.Standings)
		}
	}
	return short
}

func (r *Report) rows(in *rowsInput) (rows Rows, err error) {
	switch item := r.item(in.List); {
	case in.List == "people":
		rows.People, rows.Next = pageOf(r.People, in, func(p Person) string { return p.Name })
	case in.List == "qa":
		rows.QA, rows.Next = pageOf(r.QA, in, func(q AudienceQuestion) string { return q.Name + " " + q.Text })
	case item.Quiz != nil:
		rows.Standings, rows.Next = pageOf(item.Quiz.Standings, in, func(s Standing) string { return s.Name })
	case item.Kind == kindQuestion:
		rows.Answers, rows.Next = pageOf(item.Answers, in, func(a Answer) string { return a.Name + " " + a.Text })
	default:
		err = command.NotFound("list")
	}
	return rows, err
}

func pageOf[T any](all []T, in *rowsInput, text func(T) string) (rows []T, next string) {
	if search := command.Fold(string(in.Q)); search != "" {
		all = slices.DeleteFunc(slices.Clone(all), func(row T) bool { return !strings.Contains(command.Fold(text(row)), search) })
	}
	page := command.Cut(all, in.Paged, rowsPerPage)
	return page.Items, page.Next
}
