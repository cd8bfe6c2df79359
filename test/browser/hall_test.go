package browser

import (
	"testing"

	"golang.org/x/sync/errgroup"

	"plenum/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// hall is a server and a browser to visit it with.
type hall struct {
	*Browser
	*harness.Server
}

func newHall(t testing.TB) hall {
	t.Helper()
	return hall{Launch(t), harness.Start(t)}
}

// presenter is a laptop, signed in to the dashboard at base.
func (h hall) presenter(base string) *Page {
	h.t.Helper()
	page := h.Device("presenter", Laptop)
	page.SignIn(base, harness.AdminEmail, harness.AdminPassword)
	return page
}

// crowd seats people who have no browser, and returns their tokens.
func (h hall) crowd(room *harness.Room, size int) []string {
	h.t.Helper()
	tokens := make([]string, size)
	h.together(size, func(i int) error {
		ticket, err := h.Client("").Call(h.t.Context(), "POST", "/join", harness.Body{"code": room.Code})
		tokens[i] = ticket.Get("token").Str
		return err
	})
	return tokens
}

// each has everyone in a crowd post to a path.
func (h hall) each(crowd []string, path string, body func(i int) harness.Body) {
	h.t.Helper()
	h.together(len(crowd), func(i int) error {
		_, err := h.Client(crowd[i]).Call(h.t.Context(), "POST", path, body(i))
		return err
	})
}

func (h hall) together(count int, act func(i int) error) {
	h.t.Helper()
	var group errgroup.Group
	group.SetLimit(50)
	for i := range count {
		group.Go(func() error { return act(i) })
	}
	if err := group.Wait(); err != nil {
		h.t.Fatal(err)
	}
}
