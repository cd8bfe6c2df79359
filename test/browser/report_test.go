package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"plenum/test/harness"
)

// pastLecture has a crowd vote, answer and ask, and play a quiz whose first key is wrong.
func (h hall) pastLecture(room *harness.Room, tokens []string) {
	type body = harness.Body
	poll := room.Launch("polls", body{"title": "Which force keeps the Moon in orbit?", "options": []string{"Gravity", "Magnetism", "Inertia"}})
	h.each(tokens, "/polls/"+poll+"/votes", func(i int) body { return body{"choices": []int{i % 5 % 3}} })
	question := room.Launch("questions", body{"title": "What was unclear?"})
	h.each(tokens, "/questions/"+question+"/answers", func(i int) body { return body{"text": fmt.Sprintf("Slide %d, <b>mostly</b>", i)} })
	h.Actor(tokens[0]).Do("POST "+room.Path+"/qa", body{"text": "Will this be on the exam?"})

	set := room.Host.Do("POST /quiz-sets", body{"title": "Capitals", "questions": []body{
		{"title": "Capital of Australia?", "options": []string{"Sydney", "Canberra"}, "correct": []int{0}, "timeLimit": 600},
	}})
	game := "/quizzes/" + room.Host.Do("POST "+room.Path+"/quizzes", body{"quizSet": set.Get("id").Str, "leadSeconds": 0}).Get("id").Str
	room.Host.Do("POST "+game+"/start", nil)
	harness.Eventually(h.t, "the question", func() bool { return room.Host.Do("GET "+game, nil).Get("phase").Str == "question" })
	h.each(tokens, game+"/answers", func(i int) body { return body{"question": 0, "choices": []int{min(i%4, 1)}} })
	room.Host.Do("POST "+game+"/dismiss", nil)
}

func TestReportIsReadCorrectedSharedAndPrinted(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Physics 101"})
	h.crowd(room, 20)
	room.Host.Do("POST "+room.Path+"/end", nil)
	room.Host.Do("POST "+room.Path+"/start", nil)
	h.pastLecture(room, h.crowd(room, 60))
	room.Launch("polls", harness.Body{"title": "Attendance", "options": []string{"In the hall", "At home"}, "named": true})
	phone := h.Device("phone", Phone)
	phone.Join(h.URL, room.Code, "Ana")
	phone.Vote("At home")
	run := room.Host.Do("POST "+room.Path+"/end", nil).Get("report").Str
	phone.Click("See your answers")
	phone.See("You took part in 1 of 4", "At home")
	phone.Shot("report-own")
	phone.Tolerate("status of 409")
	phone.Reload()
	phone.Click("See your answers")
	phone.See("The room is not open", "You took part in 1 of 4")

	host := h.presenter(h.URL)
	host.Go(h.URL + "/host#" + room.Path + "/reports")
	host.See("61 61 (100%) 4 1", "20 0 (0%)")
	host.Shot("report-runs")
	host.Click("See the report")
	host.Until(`location.hash.endsWith("/reports/` + run + `")`)
	host.See("Gravity", "<b>mostly</b>", "Will this be on the exam?", "Unanswered", "25% right")
	host.Shot("report")
	host.Click("Correct question 1")
	host.Click("Sydney")
	host.Click("Canberra")
	host.Shot("report-correction")
	host.Click("Score again")
	host.See("75% right", "Key fixed")
	host.Fill("Find a person", "ana")
	host.Click("Ana")
	host.See("4. Attendance At home")
	host.Click("Close")
	host.Shot("report-people")

	host.Until(`(HTMLAnchorElement.prototype.click = function () { document.title = this.download }, true)`)
	host.Click("Excel")
	host.Until(`/^plenum-.*\.xlsx$/.test(document.title)`)
	host.Fill("Find a person", "")
	host.Until(`(window.print = () => { document.title = "printed" }, true)`)
	host.Click("Print")
	host.Until(`document.title === "printed" && document.querySelectorAll(".report-answers > li").length === 60`)
	pdf, err := chromedp.Call(host.ctx, page.PrintToPDF, page.PrintToPDFParams{})
	host.must(err)
	host.must(os.WriteFile(filepath.Join(harness.Root(), "test", "screenshots", "report.pdf"), pdf.Data, 0o600))

	host.Click("Share")
	host.Click("Create link")
	reader := h.Device("reader", Phone)
	reader.Tolerate("status of 404")
	reader.Theme("dark")
	reader.Go(host.Value("Link to the results"))
	reader.See("Physics 101", "75% right", "Will this be on the exam?")
	reader.SeeNo("Ana")
	reader.Shot("report-shared")
	host.Click("Revoke")
	host.SeeNo("Link made")
	reader.Reload()
	reader.See("This link does not work")

	host.Click("Close")
	host.Click("Ask again")
	host.See("Added to the room’s agenda.")
	host.Click("Delete this session")
	host.Click("Delete session")
	host.See("20 0 (0%)")
	host.SeeNo("61 (100%)")
	host.Click("Copy this room")
	host.Fill("Title", "Physics 102")
	host.Click("Make the copy")
	host.See("Physics 102", "Which force keeps the Moon in orbit?")
}
