//go:build unix

package nodes

import (
	"bytes"
	"image"
	"image/png"
	"net/url"
	"path"
	"strings"
	"testing"

	. "plenum/test/harness"
)

// flows goes through all that keeps something in SQL.
func flows(t *testing.T, d database) {
	node := StartNode(t, StartSingle(t, GroupOptions{}), d.url)
	admin := node.Admin()
	ada := admin.Invite("Ada@Example.org")
	set := libraryFlow(t, ada, admin)
	reportFlow(t, node, ada, set)

	invitation := admin.Do("POST /invitations", nil)
	node.Actor("").Refused(409, "email_taken", "POST /accounts", Body{"invitation": path.Base(invitation.Get("url").Str), "email": "ADA@example.org", "password": AdminPassword})
	Expect(t, admin.Do("GET /invitations", nil), "items.#", "1")
	admin.Do("DELETE /invitations/"+invitation.Get("id").Str, nil)
	ada.Do("PUT /accounts/current/password", Body{"current": AdminPassword, "password": "another " + awkward})
	admin.Do("DELETE /accounts/"+admin.Do("GET /accounts", nil).Get(`items.#(email=="ada@example.org").id`).Str, nil)
	for _, table := range []string{"rooms", "runs", "records", "run_people", "quiz_sets", "images", "invitations"} {
		var rows int
		if must(t, d.raw.QueryRowContext(t.Context(), "SELECT COUNT(*) FROM "+table).Scan(&rows)); rows > 0 {
			t.Errorf("a deleted account left %d %s", rows, table)
		}
	}
}

func libraryFlow(t *testing.T, ada, colleague *Actor) (id string) {
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 3, 3))))
	uploaded := ada.Do("POST /images", picture.Bytes()).Get("id").Str
	Expect(t, ada.Do("POST /images", picture.Bytes()), "id", quoted(uploaded))
	title := strings.Repeat("🙂", 180) + " ИСТОРИЯ 100%"
	set := Body{"title": title, "categories": []string{"Straße"}, "questions": []Body{
		{"title": awkward, "options": []string{"A", "B"}, "correct": []int{1}, "timeLimit": 600, "image": uploaded, "imageAlt": "A square"},
	}}
	id = ada.Do("POST /quiz-sets", set).Get("id").Str
	set["version"] = 1
	ada.Do("PUT /quiz-sets/"+id, set)
	ada.Refused(409, "set_changed", "PUT /quiz-sets/"+id, set)
	for range 2 { // The second changes no row.
		ada.Do("PUT /quiz-sets/"+id+"/sharing", Body{"emails": []string{strings.ToUpper(AdminEmail)}})
	}
	for query, found := range map[string]string{"q=история": "1", "q=🙂": "1", "q=🙃": "0", "q=0%": "1", "q=1_0": "0", "category=STRASSE": "1"} {
		name, value, _ := strings.Cut(query, "=")
		Expect(t, colleague.Do("GET /quiz-sets?"+name+"="+url.QueryEscape(value), nil), "items.#(builtIn!=~true)#|#", found)
	}
	Expect(t, colleague.Do("GET /quiz-sets/categories", nil), `items.#(name=="Straße").sets`, "1")
	Expect(t, colleague.Do("GET /quiz-sets/"+id, nil), "title", `"`+title+`"`)
	export, err := ada.Fetch(t.Context(), "GET", "/quiz-sets/"+id+"/export", nil)
	must(t, err)
	ada.Do("DELETE /quiz-sets/"+ada.Do("POST /quiz-sets/import?name=set.json", export).Get("id").Str, nil)
	ada.Do("POST /quiz-sets/"+id+"/duplicate", nil)
	return id
}

func reportFlow(t *testing.T, node *Server, ada *Actor, set string) {
	room, anyone := ada.NewRoom(Body{"title": "🙂 Lecture", "public": true}), node.Actor("")
	ada.Do("PATCH "+room.Path, Body{"chat": true})
	Expect(t, anyone.Do("GET /public-rooms", nil), "items.#.title", `["🙂 Lecture"]`)
	wall := room.Grant("display")
	Expect(t, ada.Do("GET "+room.Path+"/grants", nil), "items.#", "1")
	ada.Do("DELETE /grants/"+wall.ID, nil)

	ben, question := room.Join("Ben 🙂"), room.Launch("questions", Body{"title": "Why?"})
	ben.Do("POST /questions/"+question+"/answers", Body{"text": awkward})
	quiz := ada.Do("POST "+room.Path+"/quizzes", Body{"quizSet": set, "leadSeconds": 0, "scoring": "accuracy"}).Get("id").Str
	ada.Do("POST /quizzes/"+quiz+"/start", nil)
	ben.Do("POST /quizzes/"+quiz+"/answers", Body{"question": 0, "choices": []int{0}})
	report := "/reports/" + ada.Do("POST "+room.Path+"/end", nil).Get("report").Str
	if text := ada.Do("GET "+report, nil).Get("items.0.answers.0.text").Str; text != awkward {
		t.Errorf("the answer came back as %q", text)
	}
	Expect(t, ada.Do("GET "+room.Path+"/reports", nil), "items.0.joined", "1")

	correction := report + "/quizzes/" + quiz + "/corrections/0"
	ada.Do("PUT "+correction, Body{"void": true})
	ada.Do("PUT "+correction, Body{"key": Body{"correct": []int{0}}})
	Expect(t, ada.Do("GET "+report, nil), "items.1.quiz.standings.0.score", "1000", "people.0.name", `"Ben 🙂"`)
	ada.Do("PUT "+correction, Body{})
	Expect(t, ada.Do("GET "+report, nil), "items.1.quiz.standings.0.score", "0")
	anyone.Do("POST /own-report", Body{"token": ben.Token})
	share := ada.Do("POST "+report+"/shares", nil)
	link := share.Get("url").Str
	token := Body{"token": link[strings.LastIndexAny(link, "/#")+1:]}
	Expect(t, anyone.Do("POST /shared-report", token), "joined", "1")
	Expect(t, ada.Do("GET "+report+"/shares", nil), "items.#", "1")
	ada.Do("DELETE "+report+"/shares/"+share.Get("id").Str, nil)

	ada.Do("POST "+report+"/items/"+question+"/again", nil)
	ada.Do("DELETE /rooms/"+ada.Do("POST "+room.Path+"/copy", nil).Get("id").Str, nil)
	ada.Do("POST "+room.Path+"/start", nil)
	ada.Do("DELETE "+report, nil)
	Expect(t, ada.Do("GET /rooms", nil), "items.#.status", `["live"]`)
}
