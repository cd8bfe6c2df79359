package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"plenum/modules/activity"
	"plenum/modules/command"
	"plenum/modules/poll"
	"plenum/modules/question"
)

// addActivity adds a poll or a question. show fills in its results as a role may see them.
func addActivity[S activity.Spec](b *builder, kind, id string, record activity.Record[S],
	describe func(stored string) string, show func(*Item, activity.Record[S], command.Role),
) {
	state := record.Item(id).State()
	for _, ballot := range record.Ballots {
		var response Response
		if state.Named {
			response.Text = describe(ballot.Choice)
		}
		b.respond(b.person(ballot.Participant, ballot.Name), response)
	}
	seenBy := func(role command.Role) *Item {
		item := &Item{
			ID: id, Kind: kind, Title: state.Title, OpenedAt: state.OpenedAt, Open: record.ClosedAt == 0,
			Named: state.Named, Answered: state.Voters, Withheld: !record.Item(id).ShowsResults(role),
		}
		show(item, record, role)
		return item
	}
	item := seenBy(command.Host)
	item.again, _ = command.Encode(record.Spec) // It has just been decoded.
	item.public = seenBy(command.Display)
	if item.revealed = item.public; item.public.Withheld && !item.Open {
		record.Revealed = true
		item.revealed = seenBy(command.Display)
	}
	b.report.Items = append(b.report.Items, *item)
}

func (b *builder) addPoll(id string, record activity.Record[poll.Spec]) {
	described := map[string]string{} // A hall gives few different answers.
	describe := func(stored string) string {
		if _, known := described[stored]; !known {
			described[stored] = poll.Describe(record.Spec, stored)
		}
		return described[stored]
	}
	addActivity(b, kindPoll, id, record, describe, func(item *Item, record activity.Record[poll.Spec], role command.Role) {
		item.Poll = new(poll.ViewOf(id, record, role))
		if role.Is(command.Host) {
			item.Values = valuesOf(record)
		}
	})
}

func valuesOf(record activity.Record[poll.Spec]) (values []poll.Word) {
	switch record.Spec.Kind {
	case poll.KindWords:
		return poll.WordsOf(record).Words
	case poll.KindNumber:
		for number, count := range record.Counts {
			values = append(values, poll.Word{Text: number, Count: count})
		}
		slices.SortFunc(values, func(a, b poll.Word) int { return cmp.Compare(numberIn(a), numberIn(b)) })
	}
	return values
}

func numberIn(value poll.Word) float64 {
	number, _ := strconv.ParseFloat(value.Text, 64)
	return number
}

func (b *builder) addQuestion(id string, record activity.Record[question.Spec]) {
	hidden := record.Item(id).Hidden
	texts := make(map[string]string, len(record.Entries)) // Ballots repeat the entries, and one copy is enough.
	for _, entry := range record.Entries {
		texts[entry.Text] = entry.Text
	}
	asTyped := func(text string) string { return cmp.Or(texts[text], text) }
	addActivity(b, kindQuestion, id, record, asTyped, func(item *Item, record activity.Record[question.Spec], role command.Role) {
		if item.Withheld {
			return
		}
		host := role.Is(command.Host)
		item.Answers = make([]Answer, 0, len(record.Entries))
		for i, entry := range record.Entries {
			answer := Answer{Text: entry.Text, Hidden: hidden[activity.HiddenKey(i)]}
			if host && item.Named {
				answer.Name = b.person(entry.Participant, "").Name
			}
			if host || !answer.Hidden {
				item.Answers = append(item.Answers, answer)
			}
		}
		if !host || !item.Named {
			slices.SortFunc(item.Answers, func(a, b Answer) int { return strings.Compare(a.Text, b.Text) })
		}
	})
}
