package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// dependencyLicences gathers the notices of all that a binary contains: its Go modules and the page's packages.
func dependencyLicences(env []string) ([]byte, error) {
	const eachModule = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}"
	listed, err := output(env, "go", "list", "-deps", "-f", eachModule, mainPackage)
	if err != nil {
		return nil, err
	}
	goRoot, err := output(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(strings.SplitSeq(listed+"\nGo\t"+goRoot, "\n")))

	var notices bytes.Buffer
	for _, module := range modules {
		name, dir, _ := strings.Cut(module, "\t")
		paths, _ := filepath.Glob(filepath.Join(dir, "[LCN][IiO][CcPT][EeYI]*")) // LICENSE, COPYING, NOTICE
		if len(paths) == 0 {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&notices, "%s\n\n%s\n\n", name, text)
		}
	}
	page, err := os.ReadFile("web/dist/licences.txt")
	return append(notices.Bytes(), page...), err
}
