package browser

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"plenum/test/harness"
)

// Size is a window's, in CSS pixels.
type Size struct{ Width, Height int64 }

// The sizes that pages are tried at.
var (
	Phone     = Size{360, 740}
	Laptop    = Size{1280, 800}
	Projector = Size{1280, 720}
)

// Browser is one Chromium, which lasts as long as its test.
type Browser struct {
	t   testing.TB
	ctx context.Context
}

// Launch starts Chromium, or skips the test if there is none. A test runs beside others, as each has its own server.
func Launch(t testing.TB) *Browser {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(harness.Need(t, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU,
		chromedp.Flag("accept-lang", "en-US"),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("hide-scrollbars", true),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("start Chromium: %v", err)
	}
	return &Browser{t, ctx}
}

// Device opens a blank page on a device of its own, which shares no storage with any other.
// The test fails if the page logs an error, which a breach of the content security policy is.
func (b *Browser) Device(name string, size Size) *Page {
	b.t.Helper()
	return open(b.ctx, b.t, name, size, chromedp.WithNewBrowserContext())
}

// NewTab opens another blank page on the same device.
func (p *Page) NewTab(name string) *Page {
	p.t.Helper()
	return open(p.ctx, p.t, name, p.size)
}

// Popup returns the window that the click opens.
func (p *Page) Popup(name string, size Size, button string) *Page {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, harness.Patience)
	defer cancel()
	opened := chromedp.WaitNewTarget(ctx, func(info *target.Info) bool { return strings.HasPrefix(info.URL, "http") })
	p.Click(button)
	id, ok := <-opened
	if !ok {
		p.fail("%q opened no window", button)
	}
	return open(p.ctx, p.t, name, size, chromedp.WithTargetID(id))
}

func open(parent context.Context, t testing.TB, name string, size Size, options ...chromedp.ContextOption) *Page {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent, options...)
	p := &Page{t: t, ctx: ctx, name: name, size: size, motion: "reduce"}

	var logged []string
	var reading sync.WaitGroup
	messages := chromedp.Console(ctx)
	reading.Go(func() {
		for message, err := range messages {
			// Once the test is over, its proxies and servers may stop before the page does.
			if err != nil || t.Context().Err() != nil {
				return
			}
			if message.Type == chromedp.ConsoleError || message.IsException() {
				logged = append(logged, message.Text+" "+message.URL)
			}
		}
	})
	t.Cleanup(func() {
		cancel()
		reading.Wait()
		for _, line := range logged {
			if !slices.ContainsFunc(p.tolerated, func(part string) bool { return strings.Contains(line, part) }) {
				t.Errorf("%s logged: %s", name, line)
			}
		}
	})

	p.do(chromedp.EmulateViewport(size.Width, size.Height))
	p.Theme("light")
	return p
}

// Tolerate allows console errors that hold any of these texts, such as a refusal that the test provokes.
func (p *Page) Tolerate(texts ...string) {
	p.tolerated = append(p.tolerated, texts...)
}

// Theme sets the device to "light" or "dark".
func (p *Page) Theme(scheme string) {
	p.t.Helper()
	p.theme = scheme
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: scheme},
			{Name: "prefers-reduced-motion", Value: p.motion},
		},
	})
	p.must(err)
}

// AllowMotion turns animations on. They start off, so that clicks and screenshots meet a still page.
func (p *Page) AllowMotion() {
	p.t.Helper()
	p.motion = "no-preference"
	p.Theme(p.theme)
}

// Speak sets the languages that the browser asks for, such as "fr,ko-KR".
func (p *Page) Speak(languages string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chromium", AcceptLanguage: languages})
	p.must(err)
}

// BeforeLoad runs a script at the start of every later load, for instance to set the device's clock wrong.
func (p *Page) BeforeLoad(script string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	p.must(err)
}
