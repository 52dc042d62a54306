package cli

import (
	"runtime"
	"runtime/debug"
)

// commit is set by the release build; other builds find theirs in Go's build information.
var commit string

type versionCmd struct{}

func (versionCmd) Help() string {
	return "Example:\n\n\tvivarium version"
}

func (versionCmd) Run(con *console) error {
	con.printf("vivarium %s (%s, %s/%s)\n", buildName(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}

// buildName names the commit. A module's pseudo-version ends with it.
func buildName() string {
	if commit != "" {
		return commit
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development build"
}
