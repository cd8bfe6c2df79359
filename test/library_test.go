package test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	. "plenum/test/harness"
)

func librarySet(title string, categories ...string) Body {
	return Body{"title": title, "categories": categories, "questions": []Body{{"title": "Pick", "options": []string{"a", "b"}, "correct": []int{1}}}}
}

func librarySetWithImage(id string) Body {
	return Body{"title": "Pictures / 图", "questions": []Body{{"title": "Grey?", "accepted": []string{"yes"}, "image": id, "imageAlt": "A square"}}}
}

func libraryPNG(t *testing.T, side int) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestLibraryKeepsSets(t *testing.T) {
	t.Parallel()
	s := Start(t)
	ada := s.Admin()
	Expect(t, ada.Do("GET /quiz-sets", nil), "items.#.id", `["starter"]`, "items.0.builtIn", "true")
	ada.Refused(403, "forbidden", "DELETE /quiz-sets/starter", nil)
	Expect(t, ada.Do("POST /quiz-sets/starter/duplicate", nil), "mine", "true", "questions.#", "10", "questions.0.weight", "0")

	created := ada.Do("POST /quiz-sets", librarySet(" Rivers ", "Geo", "geo"))
	Expect(t, created, "title", `"Rivers"`, "categories", `["Geo"]`, "version", "1", "questions.0.kind", `"single"`, "sharing.emails", "[]")
	path := "/quiz-sets/" + created.Get("id").Str

	edit := Body{"title": "Lakes", "version": 1, "questions": []Body{{"title": "Depth?", "number": 0, "tolerance": 0.5}}}
	Expect(t, ada.Do("PUT "+path, edit), "version", "2", "categories", "[]", "questions.0.kind", `"number"`, "questions.0.number", "0")
	ada.Refused(409, "set_changed", "PUT "+path, edit)
	for field, questions := range map[string][]Body{
		"questions":               nil,
		"questions[0].correct":    {{"title": "Q", "options": []string{"a", "b"}, "correct": []int{2}}},
		"questions[0].options[1]": {{"title": "Q", "options": []string{"a", " "}, "correct": []int{0}}},
		"questions[0].image":      {{"title": "Q", "number": 1, "image": "\x00"}},
	} {
		if got := ada.Refused(400, "invalid_input", "PUT "+path, Body{"title": "Bad", "questions": questions}).Field; got != field {
			t.Errorf("the refusal names %q, want %q", got, field)
		}
	}
	s.Kill()
	s.Start()
	ada = s.Admin()
	Expect(t, ada.Do("GET "+path, nil), "title", `"Lakes"`, "version", "2")
	ada.Do("DELETE "+path, nil)
	ada.Refused(404, "quiz_set_not_found", "GET "+path, nil)
}

func TestLibrarySearch(t *testing.T) {
	t.Parallel()
	ada := Start(t).Admin()
	ada.Do("POST /quiz-sets", librarySet("ИСТОРИЯ России", "Straße"))
	ada.Do("POST /quiz-sets", librarySet(`100% a_b! \`, "STRASSE", "Maths"))
	for query, want := range map[string]string{
		"q=" + url.QueryEscape("россии история"): `["ИСТОРИЯ России"]`,
		"q=%25":                        `["100% a_b! \\"]`,
		"q=_b!+%5C":                    `["100% a_b! \\"]`,
		"q=1_0":                        `[]`,
		"q=OCTOPUS":                    `["A bit of everything"]`,
		"q=octopus&scope=mine":         `[]`,
		"scope=shared":                 `["A bit of everything"]`,
		"category=maths&q=pick":        `["100% a_b! \\"]`,
		"category=general%20KNOWLEDGE": `["A bit of everything"]`,
	} {
		Expect(t, ada.Do("GET /quiz-sets?"+query, nil), "items.#.title", want)
	}
	Expect(t, ada.Do("GET /quiz-sets/categories", nil), "items.#.sets", "[1,1,2]", "items.1.name", `"Maths"`)

	Expect(t, ada.Do("GET /quiz-sets?language=ko-KR&q="+url.QueryEscape("문어"), nil), "items.#.id", `["starterko"]`)
	Expect(t, ada.Do("GET /quiz-sets/starterko", nil), "questions.0.options.1", `"화성"`)
	expectNone(t, ada.Do("GET /quiz-sets/categories?language=ko", nil).Raw, "General knowledge")

	for i := range 48 {
		ada.Do("POST /quiz-sets", librarySet(fmt.Sprint("Set ", i)))
	}
	Expect(t, ada.Do("GET /quiz-sets", nil), "items.#", "50", "next", `"50"`, "items.#(builtIn==true)", "", "items.0.questions", "")
	Expect(t, ada.Do("GET /quiz-sets?after=50", nil), "items.#.id", `["starter"]`, "next", "")
}

func TestLibrarySharing(t *testing.T) {
	t.Parallel()
	s := Start(t)
	admin := s.Admin()
	ada, ben := admin.Invite("ada@example.org"), admin.Invite("ben@example.org")
	path := "/quiz-sets/" + ada.Do("POST /quiz-sets", librarySet("Exam", "Secret")).Get("id").Str
	expectHidden := func(from *Actor) {
		t.Helper()
		for _, route := range []string{"GET " + path, "GET " + path + "/export", "POST " + path + "/duplicate", "DELETE " + path, "PUT " + path + "/sharing"} {
			from.Refused(404, "quiz_set_not_found", route, nil)
		}
		Expect(t, from.Do("GET /quiz-sets?scope=shared", nil), "items.#", "1")
	}
	expectHidden(ben)
	Expect(t, ben.Do("GET /quiz-sets/categories", nil), "items.#", "1")
	s.Actor("").Refused(401, "unauthorized", "GET "+path, nil)
	if _, err := ada.NewRoom().Join("Phone").Try("GET /quiz-sets/starter", nil); err == nil {
		t.Error("a participant read an answer key")
	}

	ada.Refused(400, "invalid_input", "PUT "+path+"/sharing", Body{"emails": []string{"nobody@example.org"}})
	Expect(t, ada.Do("PUT "+path+"/sharing", Body{"emails": []string{" BEN@example.org", "ben@example.org"}}), "sharing.emails", `["ben@example.org"]`)
	Expect(t, ben.Do("GET "+path, nil), "mine", "false", "owner", `"ada@example.org"`, "sharing", "", "questions.#", "1")
	ben.Refused(403, "forbidden", "PUT "+path, librarySet("Mine now"))
	ben.Refused(403, "forbidden", "PUT "+path+"/sharing", Body{"everyone": true})
	ben.Refused(403, "forbidden", "DELETE "+path, nil)
	Expect(t, ben.Do("POST "+path+"/duplicate", nil), "mine", "true", "title", `"Exam (copy)"`, "sharing.emails", "[]")
	expectHidden(admin)

	ada.Do("PUT "+path+"/sharing", Body{"everyone": true})
	Expect(t, admin.Do("GET /quiz-sets?q=exam", nil), "items.#.title", `["Exam"]`)
	ada.Do("PUT "+path+"/sharing", Body{})
	expectHidden(ben)
}

func TestLibraryImports(t *testing.T) {
	t.Parallel()
	s := Start(t)
	ada := s.Admin()
	const route = "POST /quiz-sets/import?name=Week+1.gift"
	file := []byte("Caf\xe9?{=oui ~non}\n\nDiscuss.{}\n")
	ada.Refused(400, "encoding_needed", route, file)
	Expect(t, ada.Do(route+"&encoding=windows-1252&preview=true", file), "id", "", "questions.0.title", `"Café?"`, "skipped.#.line", "[3]")
	Expect(t, ada.Do(route, []byte("Discuss.{}")), "id", "", "questions", "[]", "skipped.#", "1")
	ada.Refused(400, "unreadable_file", route, []byte{})
	ada.Refused(413, "too_large", route, bytes.Repeat([]byte("Q{T}\n\n"), 5001))
	Expect(t, ada.Do("GET /quiz-sets?scope=mine", nil), "items", "[]")

	imported := ada.Do(route+"&encoding=windows-1252", file)
	Expect(t, imported, "format", `"gift"`, "title", `"Week 1"`, "questions.0.correct", "[0]", "warnings", "[]")
	Expect(t, ada.Do("GET /quiz-sets/"+imported.Get("id").Str, nil), "questions", imported.Get("questions").Raw)
	Expect(t, ada.Do(route, bytes.Repeat([]byte("Q{T}\n\n"), 5000)), "questions.#", "5000")

	for _, format := range []string{"csv", "xlsx"} {
		template, err := s.Actor("").Fetch(t.Context(), "GET", "/quiz-sets/template?format="+format, nil)
		if err != nil {
			t.Fatal(err)
		}
		Expect(t, ada.Do("POST /quiz-sets/import", template), "questions.#.kind", `["single","multiple","true_false","typed","number"]`, "skipped", "[]")
	}
}

func TestLibraryImagesTravelWithTheirSet(t *testing.T) {
	t.Parallel()
	s, picture := Start(t), libraryPNG(t, 3)
	ada := s.Admin()
	ben := ada.Invite("ben@example.org")
	fetch := func(who *Actor, path string) []byte {
		t.Helper()
		data, err := who.Fetch(t.Context(), "GET", path, nil)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	ada.Refused(415, "invalid_image", "POST /images", []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`))
	s.Actor("").Refused(401, "unauthorized", "POST /images", picture)
	s.Actor("").Refused(404, "image_not_found", "GET /images/none", nil)
	id := ada.Do("POST /images", picture).Get("id").Str
	Expect(t, ada.Do("POST /images", picture), "id", `"`+id+`"`)
	ben.Refused(400, "invalid_input", "POST /quiz-sets", librarySetWithImage(id))

	path := "/quiz-sets/" + ada.Do("POST /quiz-sets", librarySetWithImage(id)).Get("id").Str
	export := fetch(ada, path+"/export")
	ada.Do("PUT "+path, librarySet("No picture"))
	ada.Do("DELETE "+path, nil)
	if !bytes.Equal(fetch(s.Actor(""), "/images/"+id), picture) {
		t.Error("a game that is running would lose its image")
	}

	Expect(t, ben.Do("POST /quiz-sets/import?preview=true", export), "images", "1", "questions.0.image", "")
	copied := ben.Do("POST /quiz-sets/import?name=other.json", export)
	if own := copied.Get("questions.0.image").Str; own == id || !bytes.Equal(fetch(s.Actor(""), "/images/"+own), picture) {
		t.Error("the import has no image of its own")
	}
	if again := fetch(ben, "/quiz-sets/"+copied.Get("id").Str+"/export"); !bytes.Equal(again, export) {
		t.Errorf("the export changed:\n%s\n%s", export, again)
	}
}

func TestAQuizIsAskedAgainWithTheImagesThatAreLeft(t *testing.T) {
	t.Parallel()
	s := Start(t)
	ada := s.Admin()
	ben := ada.Invite("ben@example.org")
	kept, cleared := ada.Do("POST /images", libraryPNG(t, 3)).Get("id").Str, ada.Do("POST /images", libraryPNG(t, 4)).Get("id").Str
	questions := choiceQuestions(2, 600)
	questions[0]["image"], questions[1]["image"] = kept, cleared
	set := ada.Do("POST /quiz-sets", Body{"title": "Ada's", "questions": questions}).Get("id").Str
	ada.Do("PUT /quiz-sets/"+set+"/sharing", Body{"everyone": true})
	room := ben.NewRoom()
	g := newQuizGame(t, room, choiceQuestions(1, 600), Body{"quizSet": set})
	for _, action := range []string{"start", "advance", "advance", "finish"} {
		g.do(action)
	}
	ada.Do("DELETE /quiz-sets/"+set, nil)
	behindTheBack(t, databaseOf(s), "DELETE FROM images WHERE id = '"+cleared+"'")

	again := ben.Do("GET /quiz-sets/"+ben.Do("POST "+reportOf(room)+"/items/"+g.id+"/again", nil).Get("id").Str, nil)
	Expect(t, again, "title", `"Ada's"`, "mine", "true", "questions.#.title", `["Q0","Q1"]`, "questions.1.image", "")
	image, err := ben.Fetch(t.Context(), "GET", "/images/"+again.Get("questions.0.image").Str, nil)
	if err != nil || !bytes.Equal(image, libraryPNG(t, 3)) {
		t.Errorf("the image that was left: %v", err)
	}
}

func TestConvert(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "unit.txt")
	if err := os.WriteFile(file, []byte("Caf\xe9?\nA) oui\nB) non\nANSWER: A\nANSWER: B\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	plenumSays(t, true, "--encoding", "convert", file)
	var notes bytes.Buffer
	convert := Plenum(t, "convert", "--encoding", "latin1", file)
	convert.Stderr = &notes
	output, err := convert.Output()
	if err != nil || !strings.Contains(notes.String(), "unit.txt:5: skipped") {
		t.Fatalf("%v: %s", err, &notes)
	}
	Expect(t, gjson.ParseBytes(output), "title", `"unit"`, "questions.#.title", `["Café?"]`, "skipped.#.line", "[5]")
}
