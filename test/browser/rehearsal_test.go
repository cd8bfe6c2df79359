package browser

import "testing"

func TestRehearsalTokensAndReference(t *testing.T) {
	h := newHall(t)
	page := h.presenter(h.URL)
	page.See("Create your first room")
	page.Shot("rehearsal-offer")
	page.Click("Try it with a simulated audience")
	page.See("This audience is simulated", "40 people online", "Where will you use Plenum first?")
	page.Shot("rehearsal")
	page.Click("End session")
	page.Click("End session")
	page.See("The rehearsal is over")

	page.Go(h.URL + "/host#/account")
	page.See("API tokens")
	page.SeeNo("Loading…")
	page.Click("New token")
	page.Fill("What will use it", "Slides")
	page.Click("Create token")
	program := h.Actor(page.Value("Your token"))
	program.Do("GET /rooms", nil)
	page.Reload()
	page.See("Slides Last used")
	page.Shot("tokens")
	page.Click("Revoke")
	page.Click("Revoke token")
	page.SeeNo("Slides")
	program.Refused(401, "unauthorized", "GET /rooms", nil)

	reader := h.Device("reader", Laptop)
	reader.Go(h.URL + "/host#/api")
	reader.See("POST /api/v1/join", "poll.tally")
	reader.Fill("Search", "/votes")
	reader.SeeNo("/api/v1/join")
	reader.Until(`!document.querySelector("summary").click()`)
	reader.See("participant", "array<string (maxLength 40, minLength 1)> (maxItems 5)")
	reader.Shot("api-reference")
}
