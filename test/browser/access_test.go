package browser

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"plenum/test/harness"
)

// isAt waits until the focus is on what Chromium's accessibility tree gives this role and name.
func (p *Page) isAt(role, name string) {
	p.t.Helper()
	harness.Eventually(p.t, "the focus on "+role+" "+name, func() bool {
		tree, err := chromedp.Call(p.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
		return err == nil && slices.ContainsFunc(tree.Nodes, func(node *accessibility.Node) bool {
			focused := slices.ContainsFunc(node.Properties, func(p *accessibility.Property) bool { return p.Name == "focused" })
			return focused && string(node.Role.Value) == quote(role) && string(node.Name.Value) == quote(name)
		})
	})
}

func TestTheFocusOutlivesItsControl(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Physics"})
	room.Host.Do("PATCH "+room.Path, harness.Body{"passcode": "quark"})
	phone := h.Device("phone", Phone)
	phone.Tolerate("status of 40")
	phone.Go(h.URL + "/")
	phone.isAt("textbox", "Room code")
	phone.Press(room.Code + "\r")
	phone.isAt("textbox", "Passcode")
	phone.Press("quark\r")
	phone.isAt("heading", "Physics")

	room.Launch("polls", harness.Body{"title": "Ready?", "options": []string{"Yes", "No"}})
	phone.Vote("Yes")
	phone.isAt("heading", "Ready?")

	host := h.presenter(h.URL)
	host.isAt("heading", "Rooms")
	host.Click("Physics")
	host.isAt("heading", "Physics")
	host.Click("Close now")
	host.isAt("heading", "Ready?")
	host.Tolerate("/sessions/current") // If its socket hears of the sign-out first, the page asks why.
	host.Click("Sign out")
	host.isAt("textbox", "Email")

	room.Host.Do("POST "+room.Path+"/end", nil)
	phone.isAt("heading", "This session is over")
}

func TestMotionIsReducedOnRequest(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom()
	room.Launch("polls", harness.Body{"title": "Ready?", "options": []string{"Yes", "No"}})
	wall := h.wall(h.URL, room)
	wall.See("Ready?")
	const moves = `[...document.querySelectorAll("#app *")].map((element) => getComputedStyle(element))
		.some((style) => style.animationName !== "none" || style.transitionDuration !== "0s")`
	wall.Until("!" + moves)
	wall.AllowMotion()
	wall.Until(moves)
}

// A page's styles share one namespace, where a later animation silently replaces an earlier.
func TestAnimationsHaveNamesOfTheirOwn(t *testing.T) {
	for _, name := range []string{"phone", "screen", "host"} {
		css, err := os.ReadFile(filepath.Join("../../api/web/dist/assets", name+".css"))
		if err != nil {
			t.Fatal(err)
		}
		names := regexp.MustCompile(`@keyframes [\w-]+`).FindAllString(string(css), -1)
		if distinct := slices.Compact(slices.Sorted(slices.Values(names))); len(names) == 0 || len(distinct) < len(names) {
			t.Errorf("%s has %q", name, names)
		}
	}
}

func TestOnlyTheProjectorCanBeFramed(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "Physics"})
	frames := fmt.Sprintf(`<link rel="icon" href="data:,"><iframe src="%[1]s/screen#%s"></iframe><iframe src="%[1]s/host"></iframe>`, h.URL, room.Grant("display").Token)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>"+frames) }))
	t.Cleanup(site.Close)

	slides := h.Device("slides", Laptop)
	slides.Tolerate("frame-ancestors")
	slides.Go(site.URL)
	tree, err := chromedp.Call(slides.ctx, page.GetFrameTree, cdp.Empty{})
	slides.must(err)
	var refused []string
	for _, child := range tree.FrameTree.ChildFrames {
		refused = append(refused, child.Frame.UnreachableURL)
	}
	if slices.Sort(refused); !slices.Equal(refused, []string{"", h.URL + "/host"}) {
		t.Errorf("the frames that were refused are %q", refused)
	}
}
