// Package web carries the page's bundle, which "npm run build" writes to dist.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Bundle returns the page's files: one HTML file for each room, and their assets.
func Bundle() fs.FS {
	bundle, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err) // Sub fails only on a malformed name
	}
	return bundle
}
