// Package deploy holds the files for running Vivarium as a service, and this test of them.
package deploy

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func analyse(t *testing.T, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath("systemd-analyze"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("systemd is not installed")
	}
	output, err := exec.CommandContext(t.Context(), "systemd-analyze", args...).CombinedOutput()
	if err != nil {
		t.Errorf("%v\n%s", err, output)
	}
	return string(output)
}

func TestUnitsAreValid(t *testing.T) {
	dir, args := t.TempDir(), []string{"verify"}
	for _, name := range []string{"vivarium.service", "vivarium-backup.service", "vivarium-backup.timer"} {
		unit, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		// The check wants the program to be installed, so another stands in for it.
		installed := strings.ReplaceAll(string(unit), "/usr/local/bin/vivarium", "/bin/true")
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(installed), 0o644); err != nil {
			t.Fatal(err)
		}
		args = append(args, path)
	}
	// A misspelt key is only a warning.
	if warnings := analyse(t, args...); strings.Contains(warnings, "vivarium") {
		t.Error(warnings)
	}
}

func TestServiceIsHardened(t *testing.T) {
	const mostExposure = "--threshold=15" // of 100
	analyse(t, "security", "--offline=true", mostExposure, "./vivarium.service")
}
