package browser

import (
	"path"
	"strings"
	"testing"

	"plenum/test/harness"
)

func TestAModeratorsLinkFromMakingToRevoking(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Town hall"})
	owner, projector, phone := h.presenter(h.URL), h.wall(h.URL, room), h.Device("phone", Phone)
	phone.Tolerate("429")
	phone.Join(h.URL, room.Code, "Ana")
	owner.Click("Town hall")
	owner.Click("Settings")
	owner.Click("Audience chat")
	owner.Click("Add moderator")
	owner.Fill("Who it is for", "Mo")
	owner.Click("Create link")
	link := owner.Value("Their link")
	owner.Click("Close")
	owner.Shot("team-settings")

	moderator := h.Device("moderator", Laptop)
	moderator.Tolerate("401")
	moderator.Go(h.URL + "/host#" + strings.Split(link, "/host#")[1])
	moderator.See("Moderator", "Q&A", "Chat", "People")
	moderator.Until(`!location.hash.includes("team")`)
	moderator.Reload()
	moderator.See("Town hall")
	for _, forbidden := range []string{"Activities", "Settings", "End session", "Open projector"} {
		moderator.SeeNo(forbidden)
	}

	projector.See("Town hall")
	moderator.Click("Blank projector")
	projector.SeeNo("Town hall")
	moderator.Click("Projector is blank")
	projector.See("Town hall")

	phone.Click("Chat")
	moderator.Click("Pause intake")
	phone.See("messages are paused")
	moderator.Click("Intake is paused")
	moderator.Choose("Slow mode", "One every 60 seconds")
	phone.See("Slow mode: one every 60 seconds")
	phone.Fill("Message", "One")
	phone.Click("Send message")
	phone.Until(`document.querySelector(".said") && !document.querySelector(".chat input").value`)
	phone.Fill("Message", "Two")
	phone.Click("Send message")
	phone.Until(`document.querySelector(".chat [role=alert]") && document.querySelector(".chat input").value === "Two"`)

	owner.Click("Revoke")
	moderator.See("This link does not work")
}

func TestRenameMuteRemoveAndBan(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom()
	room.Join("Ben")
	moderator, phone := h.teamMember(h.URL, room, "moderator"), h.Device("phone", Phone)
	phone.Tolerate("401", "403")
	phone.Join(h.URL, room.Code, "Rude name")
	phone.Click("Q&A")
	moderator.Click("People")
	moderator.See("Ben")
	moderator.Fill("Find by name", "rude")
	moderator.SeeNo("Ben")
	moderator.Click("Manage Rude name")
	moderator.Shot("people-manage")
	moderator.Fill("Name", "Less rude")
	moderator.Click("Rename")
	phone.See("Your name was changed to “Less rude”")
	manage := func(measure string) {
		t.Helper()
		moderator.Click("Manage Less rude")
		moderator.Click(measure)
	}

	manage("Mute")
	phone.See("A moderator has muted you")
	moderator.See("Muted")
	moderator.Shot("people")
	manage("Unmute")
	phone.SeeNo("muted you")

	manage("Remove")
	phone.See("A moderator has removed you")
	phone.Shot("removed")
	moderator.See("Nobody has that name")
	phone.Click("Join again")
	phone.Fill("Your name (optional)", "Rude again")
	phone.Click("Join")

	moderator.Click("Manage Rude again")
	moderator.Click("Ban")
	phone.Click("Join again")
	phone.Click("Join")
	phone.See("A moderator has banned you")
	phone.Reload()
	phone.See("A moderator has banned you")
	moderator.See("Banned")
	moderator.Click("Manage Rude again")
	moderator.Click("Lift ban")
	moderator.See("may join again")
	phone.Click("Join")
	phone.See(" here")
}

func TestDeletingAccounts(t *testing.T) {
	h := newHall(t)
	admin, guest := h.presenter(h.URL), h.Device("guest", Laptop)
	guest.Tolerate("401")
	for _, email := range []string{"bo@example.org", "cy@example.org"} {
		invitation := path.Base(h.Admin().Do("POST /invitations", nil).Get("url").Str)
		h.Actor("").Do("POST /accounts", harness.Body{"invitation": invitation, "email": email, "password": harness.AdminPassword})
	}

	guest.SignIn(h.URL, "bo@example.org", harness.AdminPassword)
	guest.Go(h.URL + "/host#/account")
	guest.Click("Delete account")
	guest.Fill("Your password", harness.AdminPassword)
	guest.Click("Delete")
	guest.See("Sign in")

	admin.Click("Administration")
	admin.Click("Delete cy@example.org")
	admin.Click("Delete")
	admin.Until(`document.querySelector(".list").children.length === 1`)
}
