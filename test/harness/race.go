package harness

import (
	"runtime/debug"
	"slices"
)

// Scaled is size, or a fortieth of it under the race detector, which makes the embedded engine and SQLite crawl.
func Scaled(size int) int {
	if build, ok := debug.ReadBuildInfo(); ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return size / 40
	}
	return size
}
