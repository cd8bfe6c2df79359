package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestLecture(t *testing.T) {
	for _, sockets := range []Sockets{SocketsPass, SocketsRefused, SocketsIgnored} {
		t.Run("sockets "+string(sockets), func(t *testing.T) {
			h := newHall(t)
			base := NewNetwork(t, h.URL, sockets).URL
			presenter := h.presenter(base)
			code := presenter.CreateRoom("Astronomy 101")
			projector := presenter.OpenProjector()
			ana, ben := h.Device("ana", Phone), h.Device("ben", Phone)
			everyone := []*Page{presenter, projector, ana, ben}
			if sockets != SocketsPass {
				for _, page := range everyone {
					page.Tolerate("WebSocket connection to")
				}
			}

			ana.Join(base, code[:4]+"-"+code[4:], "Ana")
			ben.Go(base + "/?code=" + code)
			ben.See("You’re in")
			projector.See(code[:4]+" "+code[4:], "2 people are here")
			projector.Shot("projector-lobby")
			presenter.Shot("host-new-room")
			ben.Shot("phone-waiting")

			presenter.Click("Poll")
			presenter.Fill("Question", "Which planet has the shortest day?")
			presenter.Fill("Option A", "Mercury")
			presenter.Fill("Option B", "Jupiter")
			presenter.Press(kb.Enter)
			presenter.Fill("Option C", "Neptune")
			presenter.Shot("host-poll-editor")
			presenter.Click("Save")
			presenter.Click("Launch")
			ana.Vote("Jupiter")
			projector.See("Jupiter 1 1 vote 100%")
			ben.Vote("Neptune")
			for _, page := range everyone {
				page.See("Mercury 0 0 votes 0%", "1 vote 50%")
			}
			presenter.Click("Close now")
			for _, page := range everyone {
				page.See("Closed")
			}
			// The server has forgotten who chose what, and the phone has not.
			ana.Reload()
			ana.See("Ana", "Your answer is saved", "Jupiter You")
			presenter.Click("Show who voted")
			presenter.See("Ana", "1 without a name")

			presenter.Click("Question")
			presenter.Fill("Question", "What was unclear today?")
			presenter.Click("Launch now")
			ana.Answer("Tidal locking")
			ben.Answer("Something rude")
			projector.See("Tidal locking", "Something rude")
			ben.Shot("phone-answered")
			presenter.See("Something rude Tidal locking")
			presenter.Click("Hide this answer")
			presenter.See("Hidden")
			projector.SeeNo("Something rude")
			ana.SeeNo("Something rude")
			projector.See("Tidal locking")

			// Ending the run takes the seats away, which a long poll learns from a 401.
			ana.Tolerate("status of 401")
			ben.Tolerate("status of 401")
			presenter.Click("End session")
			presenter.Click("End session")
			for _, page := range []*Page{projector, ana, ben} {
				page.See("This session is over")
			}
			ana.Shot("phone-ended")

			presenter.Click("Start session")
			projector.See("0 people are here")
			ana.Reload()
			ana.See("Ana", "You’re in")
			projector.See("1 person is here")
		})
	}
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `<img src=x><b>{n}</b>&amp;`
	h := newHall(t)
	presenter := h.presenter(h.URL)
	code := presenter.CreateRoom("room " + markup)
	projector := presenter.OpenProjector()
	phone := h.Device("phone", Phone)
	phone.Join(h.URL, code, markup)
	allSee := func(texts ...string) {
		t.Helper()
		for _, page := range []*Page{presenter, projector, phone} {
			page.See(texts...)
			page.Until(`!document.querySelector('img[src="x"]')`)
		}
	}
	allSee("room " + markup)

	presenter.Click("Poll")
	presenter.Fill("Question", "poll "+markup)
	presenter.Fill("Option A", "option "+markup)
	presenter.Fill("Option B", "plain")
	presenter.Click("Launch now")
	allSee("poll "+markup, "option "+markup)
	presenter.Click("Close now")

	presenter.Click("Question")
	presenter.Fill("Question", "question "+markup)
	presenter.Click("Record names")
	presenter.Click("Launch now")
	phone.Answer("answer " + markup)
	allSee("question "+markup, "answer "+markup)
	presenter.See("answer " + markup + " " + markup)
}
