// Package rulefiles finds rule tables on disk.
package rulefiles

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/ruletable"
)

// DataFolder is the folder for tables within the data directory.
const DataFolder = "rules"

// Search returns the tables in some folders, then the built-in ones, and then those of an installed Golly.
// A folder that does not exist has none.
func Search(folders ...string) life.Tables {
	return In(folders...).Then(ruletable.BuiltIn).Then(func(name string) (*life.Table, error) { return In(gollyFolders()...)(name) })
}

// In returns the tables in some folders. It opens only files that a folder lists, so no name can lead elsewhere.
func In(folders ...string) life.Tables {
	return func(name string) (*life.Table, error) {
		for _, folder := range folders {
			if file := findIn(folder, name); file != "" {
				return read(filepath.Join(folder, file))
			}
		}
		return nil, nil
	}
}

// findIn prefers a name's own capitals, but takes any, as the systems do on which many patterns were made.
func findIn(folder, name string) (file string) {
	entries, _ := os.ReadDir(folder)
	for _, extension := range ruletable.Extensions() {
		for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
			if i := slices.IndexFunc(entries, func(e os.DirEntry) bool { return !e.IsDir() && same(e.Name(), name+extension) }); i >= 0 {
				return entries[i].Name()
			}
		}
	}
	return ""
}

// read leaves the folder out of its errors, since a server's visitors may see them.
func read(path string) (*life.Table, error) {
	var data []byte
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, ruletable.MaxBytes+1))
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fault.New(fault.Invalid, "cannot read %s: %w", filepath.Base(path), pathErr.Err)
	}
	return ruletable.ParseFile(filepath.Base(path), data)
}

// gollyFolders is where Golly keeps its user's rules and its own. GOLLY_DIR names a Golly that is somewhere else.
func gollyFolders() (folders []string) {
	if dir, ok := os.LookupEnv("GOLLY_DIR"); ok {
		return []string{filepath.Join(dir, "Rules")}
	}
	home, _ := os.UserHomeDir()
	settings, _ := os.UserConfigDir()
	installed := map[string][]string{
		"windows": {filepath.Join(settings, "Golly"), filepath.Join(os.Getenv("ProgramFiles"), "[Gg]olly*")},
		"darwin":  {filepath.Join(settings, "Golly"), "/Applications/[Gg]olly*"},
	}[runtime.GOOS]
	if installed == nil {
		installed = []string{filepath.Join(home, ".golly"), "/usr/local/share/golly", "/usr/share/golly"}
	}
	for _, pattern := range installed {
		found, _ := filepath.Glob(filepath.Join(pattern, "Rules"))
		folders = append(folders, found...)
	}
	return folders
}
