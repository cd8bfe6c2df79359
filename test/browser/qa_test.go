package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"plenum/test/harness"
)

// teamMember opens a room's dashboard by a co-host's or moderator's link.
func (h hall) teamMember(base string, room *harness.Room, role string) *Page {
	h.t.Helper()
	page := h.Device(role, Laptop)
	page.Go(base + "/host#/team/" + room.Grant(role).Token)
	return page
}

// wall opens a room's projector.
func (h hall) wall(base string, room *harness.Room) *Page {
	h.t.Helper()
	page := h.Device("projector", Projector)
	page.Go(base + "/screen#" + room.Grant("display").Token)
	return page
}

// withoutSockets is the server's address behind a proxy that leaves only long polling.
func (h hall) withoutSockets() string {
	return NewNetwork(h.t, h.URL, SocketsRefused).URL
}

func ask(asker *harness.Actor, room *harness.Room, text string) string {
	return asker.Do("POST "+room.Path+"/qa", harness.Body{"text": text}).Get("id").Str
}

// rowsAre holds when the Q&A's rows begin with these texts.
func rowsAre(texts ...string) string {
	return fmt.Sprintf(`%s.split("|").every((text, i) => document.querySelectorAll(".qa-row")[i]?.innerText.startsWith(text))`, quote(strings.Join(texts, "|")))
}

func TestQuestionFromPhoneToProjector(t *testing.T) {
	h := newHall(t)
	const text = "Why is the sky dark at night?"
	room := h.NewRoom(harness.Body{"title": "Astronomy 101", "moderated": true})
	moderator, projector := h.teamMember(h.URL, room, "moderator"), h.wall(h.URL, room)
	ana, ben := h.Device("ana", Phone), h.Device("ben", Phone)
	ben.Tolerate("WebSocket")
	ana.Join(h.URL, room.Code, "Ana")
	ben.Join(h.withoutSockets(), room.Code, "Ben")
	ben.Click("Q&A")
	ben.See("No open questions")

	ana.Click("Q&A")
	ana.Fill("Your question", text)
	ana.Click("Ask anonymously")
	ana.See("In review")
	moderator.See(text, "Anonymous")
	moderator.SeeNo("Ana")
	ben.SeeNo(text)
	moderator.Shot("qa-review")

	moderator.Click("Approve")
	ana.See("Published")
	ben.See(text)
	moderator.Click("Undo")
	ana.See("In review")
	ben.See("This question has left the list")
	moderator.Fill(text, "")
	moderator.Press("a")
	ben.Click("Upvote, 0 so far")
	ana.See("1 upvote")
	ben.Click("Upvote, 1 so far")
	ana.SeeNo("1 upvote")

	ben.Fill("Your question", "why is the night sky dark")
	ben.See("Already asked?")
	ben.Shot("qa-similar")
	ben.Click("Upvote, 0 so far")

	moderator.Click("Reply")
	moderator.Fill("Your reply", "The universe is not old enough.")
	moderator.Click("Send reply")
	moderator.Click("Put on the projector")
	projector.See(text, "not old enough", "1 upvote")
	projector.Shot("qa-spotlight")
	moderator.Click("Top")
	moderator.Click("Mark answered")
	ana.See("not old enough")
	ana.Until(`document.querySelector(".qa-own").innerText.includes("Answered")`)
	ana.Shot("qa-own")

	ana.Click("Withdraw")
	ana.Click("Withdraw")
	ana.See("You have not asked yet")
	moderator.See("Withdrawn by the asker")
	projector.SeeNo(text)
}

func TestQuestionsStayPutAndModeratorsDoNotCollide(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom()
	cy, di := room.Join("Cy"), room.Join("Di")
	first, second := ask(cy, room, "First question"), ask(di, room, "Second question")
	moderator, phone := h.teamMember(h.URL, room, "moderator"), h.Device("phone", Phone)
	moderator.Tolerate("409")
	phone.Join(h.URL, room.Code, "Ana")
	phone.Click("Q&A")
	for _, page := range []*Page{phone, moderator} {
		page.Until(rowsAre("First", "Second"))
	}

	cy.Do("PUT /qa/"+second+"/upvote", nil)
	ask(cy, room, "Third question")
	for _, page := range []*Page{phone, moderator} {
		page.See("1 new question")
		page.Until(rowsAre("First", "Second"))
		page.SeeNo("Third")
		page.Click("1 new question")
		page.Until(rowsAre("Second", "First", "Third"))
	}

	moderator.Click("Select all")
	room.Host.Do("PATCH /qa/"+first, harness.Body{"version": room.Host.Do("GET /qa/"+first, nil).Get("version").Int(), "text": "Reworded"})
	moderator.Click("Reject selected")
	moderator.See("Someone else was first", "Reworded")
	harness.Expect(t, room.Host.Do("GET /qa/"+second, nil), "status", `"approved"`)

	moderator.Click("Select all")
	moderator.Click("Merge")
	moderator.Shot("qa-merge")
	moderator.Click("Merge")
	moderator.See("Questions merged")
	phone.Click("Update the list")
	phone.Until(`document.querySelectorAll(".qa-row").length === 1`)
	moderator.Press("z", chromedp.ModifierAlt)
	moderator.See("Undone")
	phone.Click("2 new questions")
	phone.Until(rowsAre("Second", "Reworded", "Third"))

	moderator.Click("Edit")
	moderator.Fill("Question", "Second, put better")
	moderator.Click("Save")
	phone.See("Second, put better", "edited")
}

func TestTwoThousandQuestions(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Astronomy 101"})
	texts := []string{
		"How do we know that the expansion is speeding up?",
		strings.Repeat("If light cannot leave a black hole, how does its gravity get out to pull on anything? ", 4),
		"암흑 물질은 어떻게 관측하나요?", "ما هو عمر الكون؟", strings.Repeat("W", 90),
	}
	crowd := h.crowd(room, 1000)
	for round := range 2 {
		h.each(crowd, room.Path+"/qa", func(i int) harness.Body {
			return harness.Body{"text": fmt.Sprint(texts[i%len(texts)], " ", round*len(crowd)+i), "named": i%2 == 0}
		})
	}
	cohost, phone := h.teamMember(h.URL, room, "cohost"), h.Device("phone", Phone)
	projector := cohost.OpenProjector()
	cohost.Click("Q&A")
	cohost.Click("Show on projector")
	projector.See("2,000 open questions", "New")
	phone.Join(h.URL, room.Code, "Ana")
	phone.Click("Q&A")
	phone.Until(`[...document.querySelectorAll(".qa-row")].slice(0, 5).some((row) => row.innerText.includes("New"))`)
	for _, page := range []*Page{cohost, projector, phone} {
		page.ShotInBothThemes("qa-many-" + page.name)
	}
	cohost.Until(`document.querySelectorAll(".qa-row").length === 100`)
	cohost.Click("Show more")
	cohost.Until(`document.querySelectorAll(".qa-row").length === 200`)
}

func TestUnmergeDeleteAReplyAndBlock(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom()
	asker := room.Join("")
	stays, merged := ask(asker, room, "Is there a recording?"), ask(asker, room, "Will it be recorded?")
	room.Host.Do("POST "+room.Path+"/qa/moderate", harness.Body{"action": "merge", "into": stays, "items": []harness.Body{{"id": merged}}})
	host := h.teamMember(h.URL, room, "cohost")
	host.Click("Q&A")
	host.Click("Reply")
	host.Fill("Your reply", "Tomorrow")
	host.Click("Send reply")
	host.Click("Delete this reply")
	host.See("Reply deleted")
	host.SeeNo("Tomorrow")

	host.Click("Merged")
	host.Click("Unmerge")
	host.See("Merge taken apart", "Published")
	harness.Expect(t, asker.Do("GET "+room.Path+"/qa", nil), "items.#", "2")

	host.Click("Block the asker")
	host.Click("Block")
	host.See("Asker blocked")
	asker.Refused(403, "blocked", "POST "+room.Path+"/qa", harness.Body{"text": "Why?"})
	host.Click("Unblock the asker")
	host.See("Asker unblocked")
	host.Click("Review questions first")
	host.Until(`document.querySelector("aside input").checked`)
	harness.Eventually(t, "moderation", func() bool { return room.Host.State().Get("room.features.moderated").Bool() })
	harness.Expect(t, asker.Do("POST "+room.Path+"/qa", harness.Body{"text": "Why?"}), "status", `"pending"`)
}
