package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"html"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/vivarium/vivarium/internal/server/metrics"
)

const homeFile = "home.html"

// roomAt names the page at an address; its file is that name with ".html".
func roomAt(address string) (room string, ok bool) {
	switch address = strings.TrimSuffix(address, "/"); address {
	case "":
		return "home", true
	case "/sandbox", "/survival", "/lab", "/wilds", "/class", "/teach":
		return address[1:], true
	}
	return "", false
}

// page serves the bundle: each room's HTML file at the room's address, and the other files by name.
type page struct {
	bundle      fs.FS
	changes     bool
	analyticsID string
	files       sync.Map // *file by name
}

// file is ready to send, for as long as the one it was read from has the same time and size.
type file struct {
	modified time.Time
	size     int64
	content  []byte
	etag     string // weak, since it stands for the gzipped content too
}

func newPage(bundle fs.FS, changes bool, analyticsID string) http.Handler {
	gzipped, _ := gzhttp.NewWrapper( // the options are valid
		gzhttp.MinSize(256), // a room's HTML is under the usual 1 kB
		gzhttp.EnableZstd(false),
		gzhttp.ExceptContentTypes([]string{"font/woff2", "image/png", "image/jpeg", "image/gif"}),
	)
	return gzipped(&page{bundle: bundle, changes: changes, analyticsID: analyticsID})
}

func (p *page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	room, isRoom := roomAt(r.URL.Path)
	if isRoom {
		name = room + ".html"
	}
	file, err := p.open(name)
	if err != nil {
		p.notFound(w, r)
		return
	}

	// A built-in asset has its content's hash in its name, so an update is a new
	// address. All else is revalidated each time, which costs a 304.
	switch {
	case isRoom:
		metrics.Visit(room)
		w.Header().Set("Cache-Control", "private, no-cache")
	case strings.HasPrefix(name, "assets/") && !p.changes:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	default:
		w.Header().Set("Cache-Control", "no-cache")
	}
	w.Header().Set("Content-Type", contentType(name))
	w.Header().Set("ETag", file.etag)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.content))
}

// notFound shows a lost person the home page, from which every room can be reached.
func (p *page) notFound(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	home, err := p.open(homeFile)
	if err != nil || !strings.Contains(r.Header.Get("Accept"), "text/html") {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentType(homeFile))
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write(home.content)
}

func (p *page) open(name string) (*file, error) {
	// Only one spelling of a name is valid, which also bounds the cache.
	if !fs.ValidPath(name) || strings.Contains("/"+name, "/.") {
		return nil, fs.ErrNotExist
	}
	info, err := fs.Stat(p.bundle, name)
	if err != nil {
		p.files.Delete(name)
		return nil, err
	}
	if known, ok := p.files.Load(name); ok {
		if known := known.(*file); known.modified.Equal(info.ModTime()) && known.size == info.Size() {
			return known, nil
		}
	}
	content, err := fs.ReadFile(p.bundle, name)
	if err != nil {
		return nil, err
	}
	if p.analyticsID != "" && path.Ext(name) == ".html" {
		content = withAnalytics(content, p.analyticsID)
	}
	fresh := &file{
		modified: info.ModTime(),
		size:     info.Size(),
		content:  content,
		etag:     fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(content)),
	}
	p.files.Store(name, fresh)
	return fresh, nil
}

// withAnalytics adds the tag that web/src/ui/analytics.ts looks for.
func withAnalytics(document []byte, id string) []byte {
	tag := `<meta name="analytics-id" content="` + html.EscapeString(id) + `">`
	return bytes.Replace(document, []byte("</head>"), []byte(tag+"</head>"), 1)
}

// contentType knows the bundle's own types, which Windows' registry may have wrong or lack.
func contentType(name string) string {
	extension := path.Ext(name)
	switch extension {
	case ".html":
		return "text/html; charset=utf-8"
	case ".svg":
		return "image/svg+xml"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".woff2":
		return "font/woff2"
	}
	if known := mime.TypeByExtension(extension); known != "" {
		return known
	}
	return "application/octet-stream"
}
