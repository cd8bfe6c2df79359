package report

import (
	"cmp"
	"encoding/json/v2"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"plenum/events"
	"plenum/modules/points"
	"plenum/modules/qa"
	"plenum/modules/quiz"
	"plenum/modules/room"
	"plenum/redisstore"
)

// builder makes a Report from a run's records. It takes them one at a time, so that a large run is never in memory twice.
type builder struct {
	report      Report
	people      map[string]*Person
	corrections map[string]map[int]quiz.Correction
}

func newBuilder(run Run, title string) *builder {
	return &builder{report: Report{Run: run, Title: title}, people: map[string]*Person{}, corrections: map[string]map[int]quiz.Correction{}}
}

// add needs the room's record first, which has the last word on names.
func (b *builder) add(ref events.Ref, data []byte) error {
	switch ref.Kind {
	case redisstore.KindRoom:
		return decoded(ref.ID, data, b.addRoom)
	case kindPoll:
		return decoded(ref.ID, data, b.addPoll)
	case kindQuestion:
		return decoded(ref.ID, data, b.addQuestion)
	case kindQuiz:
		return decoded(ref.ID, data, b.addQuiz)
	case qa.Kind:
		return decoded(ref.ID, data, b.addQA)
	case points.Kind:
		return decoded(ref.ID, data, b.addPoints)
	}
	return nil
}

func decoded[R any](id string, data []byte, add func(string, R)) error {
	var record R
	err := json.Unmarshal(data, &record)
	if err == nil {
		add(id, record)
	}
	return err
}

// person finds someone, or adds them under the name that a record knew them by.
func (b *builder) person(id, name string) *Person {
	found := b.people[id]
	if found == nil {
		found = &Person{ID: id, Name: name}
		b.people[id] = found
	}
	return found
}

// respond notes a response to the item that is about to be appended.
func (b *builder) respond(who *Person, response Response) {
	response.Item = int32(len(b.report.Items))
	if last := len(who.Responses) - 1; last < 0 || who.Responses[last].Item != response.Item {
		who.Answered++
	}
	who.Responses = append(who.Responses, response)
}

func (b *builder) addRoom(_ string, record room.Record) {
	b.report.Title = record.Title
	for id, name := range record.People {
		b.person(id, name)
	}
}

func (b *builder) addPoints(_ string, record points.Record) {
	for _, standing := range record.Standings {
		b.person(standing.Participant, standing.Name).Points += standing.Score
	}
}

func (b *builder) addQA(_ string, record qa.Record) {
	rest := slices.Clone(b.report.QA[b.report.Unanswered:])
	b.report.QA = b.report.QA[:b.report.Unanswered]
	for _, question := range record.Questions {
		if question.Participant != "" {
			asker := b.person(question.Participant, question.Name)
			asker.Asked++
			question.Name = asker.Name
		}
		if question.Unanswered() {
			b.report.QA = append(b.report.QA, AudienceQuestion{question, true})
		} else {
			rest = append(rest, AudienceQuestion{question, false})
		}
	}
	b.report.Unanswered = len(b.report.QA)
	b.report.QA = append(b.report.QA, rest...)
}

func (b *builder) finish() *Report {
	r := b.report
	placeOf := sortItems(r.Items)
	r.People = make([]Person, 0, len(b.people))
	for _, person := range b.people {
		for i := range person.Responses {
			person.Responses[i].Item = placeOf[person.Responses[i].Item]
		}
		slices.SortFunc(person.Responses, func(a, b Response) int { return int(cmp.Or(a.Item-b.Item, a.Round-b.Round)) })
		if person.Answered+person.Asked > 0 {
			r.Active++
		}
		r.People = append(r.People, *person)
	}
	sortPeople(r.People)
	r.personAt = make(map[string]int, len(r.People))
	for i, person := range r.People {
		r.personAt[person.ID] = i
	}
	r.Joined, r.Asked, r.Questions = len(r.People), len(r.Items), len(r.QA)
	return &r
}

// sortItems orders items by time, and says where each went.
func sortItems(items []Item) (placeOf []int32) {
	was := map[string]int{}
	for i, item := range items {
		was[item.ID] = i
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Or(cmp.Compare(a.OpenedAt, b.OpenedAt), strings.Compare(a.ID, b.ID)) })
	placeOf = make([]int32, len(items))
	for i, item := range items {
		placeOf[was[item.ID]] = int32(i)
	}
	return placeOf
}

// sortPeople goes by name as a reader expects, with the nameless last. IDs are hashes, so they hint at nothing.
func sortPeople(people []Person) {
	collator, buffer := collate.New(language.Und, collate.Numeric), new(collate.Buffer)
	keys := make(map[string]string, len(people))
	for _, person := range people {
		keys[person.Name] = "0" + string(collator.KeyFromString(buffer, person.Name))
		buffer.Reset()
	}
	keys[""] = "1"
	slices.SortFunc(people, func(a, b Person) int {
		return cmp.Or(strings.Compare(keys[a.Name], keys[b.Name]), strings.Compare(a.ID, b.ID))
	})
}
