package server

import (
	"io/fs"
	"net/http"
)

// routePage serves each room's HTML file at the room's address, and the assets they name.
func routePage(mux *http.ServeMux, bundle fs.FS) {
	for route, file := range map[string]string{
		"/{$}":      "home.html",
		"/sandbox":  "sandbox.html",
		"/survival": "survival.html",
		"/lab":      "lab.html",
		"/wilds":    "wilds.html",
	} {
		mux.HandleFunc("GET "+route, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache")
			http.ServeFileFS(w, r, bundle, file)
		})
	}
	mux.HandleFunc("GET /assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, bundle, "assets/"+r.PathValue("name"))
	})
}
