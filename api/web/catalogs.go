package web

import (
	"io/fs"
	"net/http"
	"path"
	"strings"

	"plenum/internal/locales"
)

// catalogs are a page's files of translations, by language.
type catalogs map[locales.Language]string

// catalogsOf finds them by their names, such as "phone-ko-HASH.js". Only a page has any.
func catalogsOf(file string) catalogs {
	page, isPage := strings.CutSuffix(path.Base(file), ".html")
	if !isPage {
		return nil
	}
	found := catalogs{}
	scripts, _ := fs.Glob(dist, "dist/assets/"+page+"-*-*.js")
	for _, script := range scripts {
		if spoken := locales.Of(strings.Split(script, "-")[1]); spoken != "" {
			found[spoken] = strings.TrimPrefix(script, "dist/")
		}
	}
	return found
}

// preload has the browser fetch its translations beside the page's script, which saves a round trip.
// It is only a hint: the page chooses its language itself.
func (c catalogs) preload(header http.Header, r *http.Request) {
	if len(c) == 0 {
		return
	}
	header.Add("Vary", "Accept-Language")
	first, _, _ := strings.Cut(r.Header.Get("Accept-Language"), ",")
	if script, translated := c[locales.Of(first)]; translated {
		header.Set("Link", "<"+script+">; rel=modulepreload")
	}
}
