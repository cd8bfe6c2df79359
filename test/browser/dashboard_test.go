package browser

import (
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"plenum/test/harness"
)

func TestFirstAccountThenAnInvitation(t *testing.T) {
	browser := Launch(t)
	server := harness.NewServer(t)
	server.Start()
	var link string
	harness.Eventually(t, "the printed link", func() bool {
		link = regexp.MustCompile(`http\S+#/welcome/\S+`).FindString(server.Output())
		return link != ""
	})
	ada := browser.Device("ada", Laptop)
	ada.Go(link)
	ada.Fill("Your name (optional)", "Ada")
	ada.Fill("Email", "ada@example.org")
	ada.Fill("Password", "analytical engine")
	ada.Shot("host-welcome")
	ada.Click("Create account")
	ada.See("Create your first room")
	ada.Shot("host-no-rooms")

	ada.Click("Administration")
	ada.Click("Invite someone")
	ada.Click("Create link")
	grace := browser.Device("grace", Laptop)
	grace.Go(ada.Value("Invitation link"))
	grace.Fill("Email", "grace@example.org")
	grace.Fill("Password", "first password")
	grace.Click("Create account")
	grace.Click("grace@example.org")
	grace.SeeNo("Administration")
	grace.Fill("Current password", "first password")
	grace.Fill("New password", "second password")
	grace.Click("Change password")
	grace.See("Your password has been changed")
	grace.Shot("host-account")
	grace.Click("Sign out")
	grace.See("For presenters")
	grace.Shot("host-sign-in")
	grace.SignIn(server.URL, "grace@example.org", "second password")

	grace.CreateRoom("Compilers")

	ada.Reload()
	ada.See("grace@example.org", "Presenter Online")
	ada.Shot("host-administration")
}

func TestPreparingAnAgenda(t *testing.T) {
	h := newHall(t)
	presenter := h.presenter(h.URL)
	presenter.CreateRoom("Biology")
	presenter.Click("Paste many polls")
	presenter.Fill("Polls", "First?\nA) Cell\nB) Virus\n \n\nSecond?\nE. coli")
	presenter.See("“Second?” needs 2 to 20 options")
	presenter.Fill("Polls", "First?\nA) Cell\nB) Virus\n \n\nSecond?\nE. coli\nYeast\n")
	presenter.Click("Add 2 polls")
	presenter.See("A Cell B Virus")
	presenter.Click("Second?")
	presenter.See("A E. coli B Yeast")

	presenter.Click("Move up")
	presenter.See("Second? Draft Poll First?")
	presenter.Click("Duplicate")
	presenter.Until(`document.querySelectorAll(".agenda li").length === 4`)
	presenter.Click("Edit")
	presenter.Fill("Question", "Third?")
	presenter.Click("Save")
	presenter.See("Third?", "Second?")
	presenter.Click("First?")
	presenter.Click("Delete")
	presenter.Click("Delete")
	presenter.SeeNo("First?")
}

func TestWithheldResultsAndNamedVotes(t *testing.T) {
	h := newHall(t)
	presenter := h.presenter(h.URL)
	code := presenter.CreateRoom("Ethics")
	projector := presenter.OpenProjector()
	phone := h.Device("phone", Phone)
	phone.Join(h.URL, code, "Ana")

	presenter.Click("Poll")
	presenter.Fill("Question", "Pull the lever?")
	presenter.Fill("Option A", "Pull")
	presenter.Fill("Option B", "Wait")
	presenter.Choose("The audience sees results", "Only if I reveal them")
	presenter.Choose("Time limit", "10 minutes")
	presenter.Click("Record names")
	presenter.Click("Launch now")
	phone.See("The presenter sees your name")
	phone.Vote("Wait")
	presenter.Click("Show who voted")
	presenter.See("Wait 1 1 vote 100% Ana")
	presenter.Shot("host-named")
	presenter.Click("Add 30 seconds")
	presenter.Click("Close now")
	projector.See("Closed", "1 answer")
	phone.See("Closed")
	projector.SeeNo("%")
	phone.SeeNo("%")
	projector.Shot("projector-withheld")
	phone.Shot("phone-withheld")

	presenter.Click("Reveal results")
	projector.See("100%")
	phone.See("100%")
}

func TestKeyboardAlone(t *testing.T) {
	h := newHall(t)
	presenter := h.presenter(h.URL)
	code := presenter.CreateRoom("Logic")
	phone := h.Device("phone", Phone)
	phone.Join(h.URL, code, "")

	presenter.Press("y", chromedp.ModifierAlt)
	phone.See("Yes or no?")
	// Past the name and the two tabs.
	phone.Press(kb.Tab + kb.Tab + kb.Tab + kb.Tab + kb.ArrowDown)
	phone.Until(`document.querySelector(".picked")`)
	phone.Press(kb.Tab + kb.Enter)
	presenter.See("No 1 1 vote")
	presenter.Press(kb.Enter, chromedp.ModifierAlt)
	phone.See("Closed")
}

func TestSettingsAndRevokedDisplayLink(t *testing.T) {
	h := newHall(t)
	presenter := h.presenter(h.URL)
	code := presenter.CreateRoom("Draft title")
	projector := presenter.OpenProjector()
	projector.See("Draft title")
	h.Device("phone", Phone).Join(h.URL, code, "Ana")
	presenter.Click("People")
	presenter.See("Ana Online")
	presenter.Shot("host-people")

	presenter.Click("Settings")
	presenter.Fill("Title", "Final title")
	presenter.Fill("Passcode", "owl")
	presenter.Click("Save")
	projector.See("Final title", "Passcode needed")
	presenter.Shot("host-settings")

	presenter.Click("Revoke")
	projector.See("This display link does not work")
	// The dashboard tries the link that it remembers before it makes another.
	presenter.Tolerate("401")
	presenter.Click("Open projector")
	projector.See("Final title")

	presenter.Click("Delete room")
	presenter.Click("Delete")
	presenter.See("Create your first room")
}

func TestTimeIsAddedOnceThoughTheReplyIsLost(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom()
	poll := "GET /polls/" + room.Launch("polls", harness.Body{"title": "Ready?", "options": []string{"Yes", "No"}, "timeLimit": 600})
	before := room.Host.Do(poll, nil).Get("deadline").Int()
	host := h.teamMember(h.URL, room, "cohost")
	host.See("Ready?")
	host.Until(`((send) => WebSocket.prototype.send = function (frame) {
		send.call(this, frame);
		if (frame.includes("poll.extend")) this.close();
	})(WebSocket.prototype.send)`)
	host.Click("Add 30 seconds")
	host.Until(`performance.getEntriesByType("resource").some(({name}) => name.endsWith("/extend"))`)
	if added := room.Host.Do(poll, nil).Get("deadline").Int() - before; added != 30_000 {
		t.Errorf("%d ms were added", added)
	}
}
