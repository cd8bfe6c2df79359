package test

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"
	"github.com/xuri/excelize/v2"

	. "plenum/test/harness"
)

// reportOf is the route of the report of a room's latest run.
func reportOf(room *Room) string {
	return "/reports/" + room.Host.Do("GET "+room.Path+"/reports", nil).Get("items.0.id").Str
}

func exportOf(t *testing.T, room *Room, report, format string) []byte {
	t.Helper()
	file, err := room.Host.Fetch(t.Context(), "GET", report+"/export?format="+format, nil)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// csvTables splits an export into its tables, without their headers.
func csvTables(t *testing.T, file []byte) map[string][][]string {
	t.Helper()
	text, marked := bytes.CutPrefix(file, []byte("\uFEFF"))
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil || !marked {
		t.Fatalf("byte-order mark: %v, error: %v", marked, err)
	}
	tables := map[string][][]string{}
	for _, row := range rows {
		for row[len(row)-1] == "" {
			row = row[:len(row)-1]
		}
		if row[0] != "Table" {
			tables[row[0]] = append(tables[row[0]], row[1:])
		}
	}
	return tables
}

func xlsxTables(t *testing.T, file []byte) map[string][][]string {
	t.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	defer book.Close()
	tables := map[string][][]string{}
	for _, sheet := range book.GetSheetList() {
		rows, err := book.GetRows(sheet)
		if err != nil {
			t.Fatal(err)
		}
		tables[sheet] = rows[1:]
	}
	return tables
}

// agreedTables checks that the screen and all three exports say the same, and gives the tables.
func agreedTables(t *testing.T, room *Room, report string) map[string][][]string {
	t.Helper()
	screen := room.Host.Do("GET "+report, nil).Value().(map[string]any)
	whole := gjson.ParseBytes(exportOf(t, room, report, "json")).Value().(map[string]any)
	for _, item := range whole["items"].([]any) {
		delete(item.(map[string]any), "values")
	}
	if diff := cmp.Diff(screen, whole); diff != "" {
		t.Fatalf("the screen and JSON differ:\n%s", diff)
	}
	sheets := xlsxTables(t, exportOf(t, room, report, "xlsx"))
	withoutGuard := cmp.Transformer("guard", func(cell string) []byte { return []byte(strings.TrimPrefix(cell, "'")) })
	if diff := cmp.Diff(sheets, csvTables(t, exportOf(t, room, report, "csv")), withoutGuard); diff != "" {
		t.Fatalf("xlsx and CSV differ:\n%s", diff)
	}
	return sheets
}

func expectRows(t *testing.T, got [][]string, want ...string) {
	t.Helper()
	var lines []string
	for _, row := range got {
		lines = append(lines, strings.Join(row, "|"))
	}
	if diff := cmp.Diff(want, lines); diff != "" {
		t.Fatal(diff)
	}
}

func TestReportAgreesOnScreenAndInEveryExport(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		room := s.NewRoom(Body{"title": "물리학"})
		zed, bond, idle := room.Join("=Zed()"), room.Join("007"), room.Join("Émile")
		secret := room.Launch("polls", Body{"title": "Lost?", "options": []string{"Yes", "+No"}})
		zed.Do("POST /polls/"+secret+"/votes", Body{"choices": []int{1}})
		report := reportOf(room)
		// Beside a rising count, who has answered so far would tell what they chose.
		Expect(t, room.Host.Do("GET "+report, nil), "items.0.poll.counts", "[0,1]", "items.0.open", "true", "active", "0", "people.#.responses", "[[],[],[]]")
		bond.Do("POST /polls/"+secret+"/votes", Body{"choices": []int{0}})
		room.Host.Do("POST /polls/"+secret+"/close", nil)
		named := room.Launch("polls", Body{"title": "Rate", "kind": "rating", "max": 2, "named": true})
		bond.Do("POST /polls/"+named+"/votes", Body{"value": 2})
		question := room.Launch("questions", Body{"title": "Why?"})
		zed.Do("POST /questions/"+question+"/answers", Body{"text": "مرحبا, \"all\"\n<of> & _x0041_"})
		bond.Do("POST /questions/"+question+"/answers", Body{"text": "@SUM(1)"})
		Expect(t, room.Host.Do("GET "+report, nil), "items.#.answered", "[2,1,2]", "people.#.answered", "[1,2,0]", "endedAt", "")

		Expect(t, room.Host.Do("POST "+room.Path+"/end", nil), "report", `"`+strings.TrimPrefix(report, "/reports/")+`"`)
		Expect(t, room.Host.Do("GET "+report, nil), "joined", "3", "active", "2", "items.#.poll.counts", "[[1,1],[0,1]]",
			"people.0.responses", `[{"item":0},{"item":2}]`, "people.1.responses.1", `{"item":1,"text":"2"}`, "items.2.answers.0", `{"text":"@SUM(1)"}`)
		tables := agreedTables(t, room, report)
		expectRows(t, tables["Summary"][:1], "Room|물리학")
		expectRows(t, tables["Polls"], "1|Lost?|choice|2|Yes|1|50", "1|Lost?|choice|2|+No|1|50",
			"2|Rate|rating|1|1|0|0", "2|Rate|rating|1|2|1|100", "2|Rate|rating|1|Mean|||2", "2|Rate|rating|1|Median|||2")
		expectRows(t, tables["Answers"], "3|Why?|@SUM(1)", "3|Why?|مرحبا, \"all\"\n<of> & _x0041_")
		expectRows(t, tables["Participation"],
			"=Zed()|"+zed.ID+"|2|0|0|answered||answered", "007|"+bond.ID+"|3|0|0|answered|2|answered", "Émile|"+idle.ID+"|0|0|0")
		for _, rows := range csvTables(t, exportOf(t, room, report, "csv")) {
			for _, cell := range slices.Concat(rows...) {
				if strings.IndexAny(cell, "=+-@") == 0 {
					t.Errorf("%q is a formula", cell)
				}
			}
		}
		room.Host.Refused(400, "invalid_input", "GET "+report+"/export?format=pdf", nil)

		Expect(t, s.Actor("").Do("POST /own-report", Body{"token": bond.Token}), "name", `"007"`, "items.#.answered", "[true,true,true]", "items.#.text", `["2"]`)
		Expect(t, s.Actor("").Do("POST /own-report", Body{"token": idle.Token}), "items.#.answered", "[false,false,false]")
		s.Actor("").Refused(404, "report_not_found", "POST /own-report", Body{"token": "p." + room.ID + "." + bond.ID})
	})
}

func TestReportIsForItsOwnerAndLinksShowOnlyWhatIsPublic(t *testing.T) {
	t.Parallel()
	s := Start(t)
	room := s.NewRoom(Body{"moderated": true})
	ada, ben := room.Join("Adalovelace"), room.Join("Benfranklin")
	poll := room.Launch("polls", Body{"title": "Withheld", "options": []string{"A", "B"}, "results": "host", "named": true, "correct": []int{1}})
	ada.Do("POST /polls/"+poll+"/votes", Body{"choices": []int{1}})
	question := room.Launch("questions", Body{"title": "Say", "named": true})
	ada.Do("POST /questions/"+question+"/answers", Body{"text": "rude words"})
	ben.Do("POST /questions/"+question+"/answers", Body{"text": "kind words"})
	room.Host.Do("PUT /questions/"+question+"/answers/0/hidden", nil)
	ada.Do("POST "+room.Path+"/qa", Body{"text": "never approved", "named": true})
	room.Host.Do("POST /qa/"+ben.Do("POST "+room.Path+"/qa", Body{"text": "Is it on the exam?", "named": true}).Get("id").Str+"/approve", nil)
	report := reportOf(room)
	Expect(t, room.Host.Do("GET "+report, nil), "unanswered", "2", "items.1.answers.0", `{"text":"rude words","name":"Adalovelace","hidden":true}`)
	Expect(t, room.Host.Do("GET "+report+"/rows?list=people&q=FRANK", nil), "people.#.name", `["Benfranklin"]`)

	for _, other := range []*Actor{ada, room.Grant("cohost"), s.Admin().Invite("other@example.org", Body{"admin": true})} {
		for _, route := range []string{
			"GET " + room.Path + "/reports", "POST " + room.Path + "/copy", "GET " + report, "DELETE " + report, "GET " + report + "/rows?list=people",
			"GET " + report + "/export?format=csv", "POST " + report + "/shares", "GET " + report + "/shares", "DELETE " + report + "/shares/" + ada.ID,
			"POST " + report + "/items/" + poll + "/again", "PUT " + report + "/quizzes/" + poll + "/corrections/0",
		} {
			other.Refused(403, "forbidden", route, nil)
		}
	}

	link := func(options Body) (id string, body Body) {
		made := room.Host.Do("POST "+report+"/shares", options)
		_, token, _ := strings.Cut(made.Get("url").Str, "#/shared/")
		return made.Get("id").Str, Body{"token": token}
	}
	plainID, plain := link(Body{})
	_, full := link(Body{"withheld": true})
	reader := s.Actor("")
	Expect(t, reader.Do("POST /shared-report", full), "items.0.withheld", "true", "items.0.poll.counts", "")
	room.Host.Do("POST "+room.Path+"/end", nil)
	Expect(t, reader.Do("POST /shared-report", full), "items.0.poll.counts", "[0,1]", "items.0.poll.correct", "")
	Expect(t, reader.Do("POST /shared-report", plain), "items.0.poll.counts", "", "items.1.answers", `[{"text":"kind words"}]`,
		"qa.#.text", `["Is it on the exam?"]`, "unanswered", "1", "joined", "2")
	for _, list := range []string{"people", "qa", question} {
		reader.Do("POST /shared-report/rows", Body{"token": plain["token"], "list": list})
	}
	expectNone(t, reader.Seen(), "Adalovelace", "Benfranklin", ada.ID, ben.ID, "rude words", "never approved")
	expectNone(t, dataFolder(t, s), plain["token"].(string))
	expectRows(t, agreedTables(t, room, report)["Summary"][6:], "Audience questions|2", "Unanswered|2")

	s.Actor(plain["token"].(string)).Refused(401, "unauthorized", "GET "+report, nil)
	room.Host.Do("DELETE "+report+"/shares/"+plainID, nil)
	reader.Refused(404, "share_not_found", "POST /shared-report", plain)
	Expect(t, room.Host.Do("GET "+report+"/shares", nil), "items.#.withheld", "[true]")
}

func TestReportedQuizIsScoredAgainAfterACorrection(t *testing.T) {
	t.Parallel()
	s := Start(t)
	room := s.NewRoom()
	ada, ben := room.Join("Adalovelace"), room.Join("Benfranklin")
	set := room.Host.Do("POST /quiz-sets", Body{"title": "Capitals", "questions": []Body{
		{"title": "Australia?", "options": []string{"Sydney", "Canberra"}, "correct": []int{0}, "timeLimit": 600},
		{"title": "Peru?", "options": []string{"Lima", "Cusco"}, "correct": []int{0}, "timeLimit": 600},
	}}).Get("id").Str
	id := room.Host.Do("POST "+room.Path+"/quizzes", Body{"quizSet": set, "scoring": "accuracy", "leadSeconds": 0, "manual": true}).Get("id").Str
	game, report := "/quizzes/"+id, reportOf(room)
	_, token, _ := strings.Cut(room.Host.Do("POST "+report+"/shares", nil).Get("url").Str, "#/shared/")
	reader := s.Actor("")
	await := func(phase string) {
		Eventually(t, phase, func() bool { return room.Host.Do("GET "+game, nil).Get("phase").Str == phase })
	}
	room.Host.Do("POST "+game+"/start", nil)
	for question := range 2 {
		await("question")
		ada.Do("POST "+game+"/answers", Body{"question": question, "choices": []int{0}})
		ben.Do("POST "+game+"/answers", Body{"question": question, "choices": []int{1 - question}})
		await("result")
		room.Host.Refused(409, "quiz_not_finished", "PUT "+report+game+"/corrections/0", Body{"void": true})
		Expect(t, reader.Do("POST /shared-report", Body{"token": token}), "items.0.withheld", "true", "items.0.quiz", "")
		room.Host.Do("POST "+game+"/advance", nil)
	}
	await("finished")

	const names, scores = "items.0.quiz.standings.#.name", "items.0.quiz.standings.#.score"
	fix := "PUT " + report + game + "/corrections/"
	Expect(t, room.Host.Do("GET "+report, nil), names, `["Adalovelace","Benfranklin"]`, scores, "[2000,1000]", "items.0.quiz.hardest", "[0]")
	room.Host.Refused(400, "invalid_input", fix+"0", Body{"key": Body{"correct": []int{2}}})
	room.Host.Refused(404, "question_not_found", fix+"2", Body{"void": true})
	Expect(t, room.Host.Do(fix+"0", Body{"key": Body{"correct": []int{1}}}), names, `["Benfranklin","Adalovelace"]`, scores, "[2000,1000]")
	room.Host.Do("POST "+room.Path+"/end", nil)
	Expect(t, room.Host.Do(fix+"1", Body{"void": true}), names, `["Benfranklin","Adalovelace"]`, scores, "[1000,0]")

	tables := agreedTables(t, room, report)
	expectRows(t, [][]string{tables["Quiz standings"][0][:8], tables["Quiz questions"][0][:9]},
		"1|Capitals|1|Benfranklin|"+ben.ID+"|1000|1|1", "1|Capitals|1|Australia?|Canberra|2|2|1|50")
	expectRows(t, tables["Quiz answers, item 1"], "Adalovelace|"+ada.ID+"|Sydney|Lima", "Benfranklin|"+ben.ID+"|Canberra|Lima")
	Expect(t, reader.Do("POST /shared-report", Body{"token": token}), scores, "[1000,0]")
	expectNone(t, reader.Seen(), "Adalovelace", "Benfranklin", ada.ID, ben.ID)
	Expect(t, s.Actor("").Do("POST /own-report", Body{"token": ben.Token}), "items.0.standing.rank", "1", "items.0.rounds.#.right", "[true,false]")

	room.Host.Do(fix+"0", nil)
	Expect(t, room.Host.Do(fix+"1", nil), names, `["Adalovelace","Benfranklin"]`, scores, "[2000,1000]")
}

func TestReportsListATermAndItsItemsAreReused(t *testing.T) {
	t.Parallel()
	s := Start(t)
	room := s.NewRoom(Body{"title": "Term", "passcode": "", "chat": true})
	ada := room.Join("Adalovelace")
	room.Join("Ben")
	poll := room.Launch("polls", Body{"title": "Asked", "options": []string{"A", "B"}})
	ada.Do("POST /polls/"+poll+"/votes", Body{"choices": []int{0}})
	room.Host.Do("POST "+room.Path+"/questions", Body{"title": "Waiting"})
	first := reportOf(room)
	room.Host.Do("POST "+room.Path+"/end", nil)
	room.Host.Do("POST "+room.Path+"/start", nil)
	room.Join("Cy")
	for range 2 { // The second time from the stored totals.
		Expect(t, room.Host.Do("GET "+room.Path+"/reports", nil), "items.#.joined", "[1,2]", "items.#.active", "[0,1]", "items.#.asked", "[0,1]")
	}
	Expect(t, s.Actor("").Do("POST /own-report", Body{"token": ada.Token}), "items.#.title", `["Asked"]`)

	again := room.Host.Do("POST "+first+"/items/"+poll+"/again", nil).Get("id").Str
	Expect(t, room.Host.Do("POST /polls/"+again+"/open", nil), "title", `"Asked"`, "counts", "[0,0]")
	made := room.Host.Do("POST "+room.Path+"/copy", Body{"title": "Next term"})
	if made.Get("code").Str == room.Code {
		t.Fatal("the copy has the same code")
	}
	twin := "/rooms/" + made.Get("id").Str
	Expect(t, room.Host.Do("GET "+twin+"/state", nil), "room.title", `"Next term"`, "room.features.chat", "true", "room.seats", "0",
		"polls.#.title", `["Asked"]`, "polls.#.status", `["draft"]`, "questions.#.title", `["Waiting"]`)
	Expect(t, room.Host.Do("GET "+twin+"/reports", nil), "items.#.joined", "[0]")
}
