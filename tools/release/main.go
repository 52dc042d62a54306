// Release builds an archive of Vivarium for each platform, and their checksums.
//
//	go run ./tools/release [-out release] [-only linux/amd64]
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	platforms     = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"
	mainPackage   = "./cmd/vivarium"
	commitSetting = "github.com/vivarium/vivarium/internal/cli.commit"
)

func main() {
	out := flag.String("out", "release", "the folder to write to")
	only := flag.String("only", platforms, "the platforms to build for")
	flag.Parse()
	log.SetFlags(0)
	if err := release(*out, strings.Split(*only, ",")); err != nil {
		log.Fatal(err)
	}
}

func release(out string, platforms []string) error {
	commit, err := output(nil, "git", "describe", "--tags", "--long", "--always", "--dirty", "--abbrev=12")
	if err != nil {
		return err
	}
	// The commit's time, not the clock's, so that one commit always gives the same archives.
	committed, err := output(nil, "git", "log", "-1", "--format=%cI")
	if err != nil {
		return err
	}
	modified, err := time.Parse(time.RFC3339, committed)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}

	var checksums bytes.Buffer
	for _, platform := range platforms {
		system, architecture, _ := strings.Cut(platform, "/")
		files, err := contents(system, architecture, commit)
		if err != nil {
			return err
		}
		folder := fmt.Sprintf("vivarium-%s-%s-%s", commit, system, architecture)
		name, pack := folder+".tar.gz", packTar
		if system == "windows" {
			name, pack = folder+".zip", packZip
		}
		var archive bytes.Buffer
		if err := pack(&archive, folder, files, modified); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, name), archive.Bytes(), 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), checksums.Bytes(), 0o666)
}

// contents builds the binary for one platform, and gathers what goes with it.
func contents(system, architecture, commit string) ([]file, error) {
	scratch, err := os.MkdirTemp("", "vivarium-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	name := "vivarium"
	if system == "windows" {
		name += ".exe"
	}
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + architecture}
	path := filepath.Join(scratch, name)
	linking := fmt.Sprintf("-ldflags=-s -w -X %s=%s", commitSetting, commit)
	if _, err := output(env, "go", "build", "-trimpath", linking, "-o", path, mainPackage); err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	licences, err := dependencyLicences(env)
	if err != nil {
		return nil, err
	}
	manual, err := readAll("README.md", "LICENSE", "docs", "deploy")
	return append([]file{{name, 0o755, binary}, {"THIRD-PARTY-LICENCES.txt", 0o644, licences}}, manual...), err
}

func readAll(roots ...string) (files []file, err error) {
	for _, root := range roots {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || filepath.Ext(path) == ".go" {
				return err
			}
			content, err := os.ReadFile(path)
			files = append(files, file{filepath.ToSlash(path), 0o644, content})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func output(env []string, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	text, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return strings.TrimSpace(string(text)), nil
}
