// Package web serves the built browser app. "npm run build" makes dist from src.
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed all:dist
var dist embed.FS

const policy = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"

// Windows takes these from the registry, where they are often wrong.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".svg": "image/svg+xml", ".woff2": "font/woff2", ".txt": "text/plain; charset=utf-8",
}

// Routes maps each path to the handler of its file. A page is served without its ".html".
func Routes() map[string]http.Handler {
	routes := map[string]http.Handler{}
	_ = fs.WalkDir(dist, "dist", func(name string, entry fs.DirEntry, _ error) error {
		if route := strings.TrimSuffix(strings.TrimPrefix(name, "dist"), ".html"); route == "/phone" {
			routes["/"] = serveFile(name)
		} else if !entry.IsDir() {
			routes[route] = serveFile(name)
		}
		return nil
	})
	return routes
}

type content struct {
	plain, zipped []byte
	tag           string
}

// load cannot fail: the file is in the binary, and the writes go to memory.
func load(name string) content {
	plain, _ := dist.ReadFile(name)
	var zipped bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = zipper.Write(plain)
	_ = zipper.Close()
	return content{plain, zipped.Bytes(), fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(plain))}
}

func serveFile(name string) http.HandlerFunc {
	file := sync.OnceValue(func() content { return load(name) })
	contentType := contentTypes[path.Ext(name)]
	if contentType == "" {
		contentType = mime.TypeByExtension(path.Ext(name))
	}
	// Only the projector may be framed, by slides or a stream overlay: it has nothing to click.
	security := policy + "; frame-ancestors 'none'"
	if name == "dist/screen.html" {
		security = policy
	}
	// A script's name holds a hash of its content.
	caching := "no-cache"
	if path.Ext(name) == ".js" {
		caching = "max-age=31536000, immutable"
	}
	catalogs := catalogsOf(name)
	return func(w http.ResponseWriter, r *http.Request) {
		header, body := w.Header(), file().plain
		header.Set("Content-Type", contentType)
		header.Set("Content-Security-Policy", security)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", caching)
		header.Set("Vary", "Accept-Encoding")
		catalogs.preload(header, r)
		header.Set("ETag", file().tag)
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			body = file().zipped
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	}
}
