//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakBytes is never less than this process's own peak, which a child inherits.
// That is why this program streams its soups and imports no engine.
func peakBytes(process *os.ProcessState) int64 {
	peak := int64(process.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
