package browser

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"plenum/test/harness"
)

const (
	wcag22AA = `{type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}`
	// Only colours differ between the themes.
	colourRules = `{type: "rule", values: ["color-contrast", "link-in-text-block"]}`
)

var readAxe = sync.OnceValues(func() ([]byte, error) {
	return os.ReadFile(filepath.Join(harness.Root(), "api/web/node_modules/axe-core/axe.min.js"))
})

// audit runs axe-core in both themes. It is a subtest, so that without axe-core only the audit is skipped.
func (p *Page) audit(name string) {
	p.t.Helper()
	p.t.(*testing.T).Run("axe "+name, func(t *testing.T) {
		page := *p
		page.t = t
		if found := page.violations(wcag22AA); found != "" {
			t.Errorf("%s theme:\n%s", page.theme, found)
		}
		page.Theme(map[string]string{"light": "dark", "dark": "light"}[p.theme])
		if found := page.violations(colourRules); found != "" {
			t.Errorf("%s theme:\n%s", page.theme, found)
		}
		page.Theme(p.theme)
	})
}

// violations describes up to three elements for each rule that the page breaks.
func (p *Page) violations(rules string) string {
	p.t.Helper()
	source, err := readAxe()
	if err != nil {
		harness.Need(p.t, "axe-core (from 'npm ci')")
	}
	if await[string](p, "the page", "typeof axe") == "undefined" {
		_, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool](string(source)+";true"))
		p.must(err)
	}
	p.Until(`(window.audited = {}) && axe.run({runOnly: ` + rules + `, resultTypes: ["violations"], preload: false}).then(
		({violations}) => violations.flatMap(({id, nodes}) => nodes.slice(0, 3).map((node) => [id, node.html.slice(0, 200), node.failureSummary].join(" "))),
		(error) => [String(error)],
	).then((lines) => { audited.found = {Text: lines.join("\n")} })`)
	return await[*struct{ Text string }](p, "axe-core", "audited.found").Text
}
