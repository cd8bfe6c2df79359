package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"plenum/test/harness"
)

//go:embed find.js
var finder string

// Page is one tab. Every step waits for what it needs, and ends the test if that never comes.
type Page struct {
	t         testing.TB
	ctx       context.Context
	name      string
	size      Size
	theme     string
	motion    string
	tolerated []string
}

// Go opens an address.
func (p *Page) Go(url string) {
	p.t.Helper()
	p.do(chromedp.Navigate(url))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
}

// Click clicks the button, link or label with this name, or with this as one of its lines.
func (p *Page) Click(name string) {
	p.t.Helper()
	for range 10 {
		point := await[*struct{ X, Y float64 }](p, "control "+name, find("point", name))
		p.do(chromedp.MouseClickXY(point.X, point.Y))
		if await[string](p, "the click on "+name, find("clicked")) == "hit" {
			return
		}
	}
	p.fail("%s kept moving away from the pointer", name)
}

// Fill replaces the text of the field with this label.
func (p *Page) Fill(label, text string) {
	p.t.Helper()
	await[bool](p, "field "+label, find("focus", label))
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	p.must(err)
}

// Value reads the field with this label, once it holds something.
func (p *Page) Value(label string) string {
	p.t.Helper()
	return await[string](p, "field "+label, find("field", label)+"?.value")
}

// Choose picks an option of the drop-down with this label.
func (p *Page) Choose(label, option string) {
	p.t.Helper()
	await[bool](p, "option "+option, find("choose", label, option))
}

// Press types keys wherever the focus is.
func (p *Page) Press(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	for _, key := range keys {
		// chromedp sends a key's text as an event of its own, which preventDefault cannot stop as it would a keyboard's.
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		down.Text = events[1].Text
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			chromedp.KeyModifiers(modifiers...)(event)
			_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, *event)
			p.must(err)
		}
	}
}

// See waits for each text to be on the page. Any run of white space counts as one space.
func (p *Page) See(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		await[bool](p, "text "+text, find("text")+".includes("+quote(text)+")")
	}
}

// SeeNo waits for a text to be absent. To show that it never came, first See what would have come with it.
func (p *Page) SeeNo(text string) {
	p.t.Helper()
	await[bool](p, "end of text "+text, "!"+find("text")+".includes("+quote(text)+")")
}

// Until waits for a JavaScript condition.
func (p *Page) Until(condition string) {
	p.t.Helper()
	await[bool](p, condition, "Boolean("+condition+")")
}

// Shot saves test/screenshots/<name>.png, and checks that the page is accessible and does not scroll sideways.
func (p *Page) Shot(name string) {
	p.t.Helper()
	p.Until(`document.fonts.status === "loaded"`)
	p.must(p.save(name))
	p.Until("document.documentElement.scrollWidth <= innerWidth")
	p.audit(name)
}

// ShotInBothThemes is Shot with a picture of each theme. It leaves the page light.
func (p *Page) ShotInBothThemes(name string) {
	p.t.Helper()
	p.Theme("light")
	p.Shot(name + "-light")
	p.Theme("dark")
	p.must(p.save(name + "-dark"))
	p.Theme("light")
}

func (p *Page) save(name string) error {
	ctx, cancel := context.WithTimeout(p.ctx, harness.Patience)
	defer cancel()
	png, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	if err != nil {
		return err
	}
	dir := filepath.Join(harness.Root(), "test", "screenshots")
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, name+".png"), png, 0o600)
}

// await evaluates an expression until it gives something other than T's zero value.
func await[T comparable](p *Page, what, expression string) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, harness.Patience)
	defer cancel()
	var zero T
	for ctx.Err() == nil {
		// An error is a page between two loads, or a value that is not there yet.
		if value, err := chromedp.Run(ctx, chromedp.Evaluate[T](expression)); err == nil && value != zero {
			return value
		}
		time.Sleep(25 * time.Millisecond)
	}
	p.fail("waited in vain for %s", what)
	return zero
}

func find(method string, arguments ...string) string {
	quoted := make([]string, len(arguments))
	for i, argument := range arguments {
		quoted[i] = quote(argument)
	}
	return fmt.Sprintf("(%s).%s(%s)", finder, method, strings.Join(quoted, ","))
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

func (p *Page) do(action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, harness.Patience)
	defer cancel()
	p.must(chromedp.Do(ctx, action))
}

func (p *Page) must(err error) {
	p.t.Helper()
	if err != nil {
		p.fail("%v", err)
	}
}

func (p *Page) fail(format string, arguments ...any) {
	p.t.Helper()
	if err := p.save("failed-" + p.name); err != nil {
		p.t.Logf("no screenshot: %v", err)
	}
	ctx, cancel := context.WithTimeout(p.ctx, harness.Patience)
	defer cancel()
	text, _ := chromedp.Run(ctx, chromedp.Evaluate[string](find("text")))
	p.t.Fatalf("%s: %s\nthe page says: %.1000s", p.name, fmt.Sprintf(format, arguments...), text)
}
