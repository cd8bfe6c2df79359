package harness

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tidwall/gjson"
)

// Expect checks JSON values at gjson paths: Expect(t, poll, "status", `"open"`, "counts", "[1,0]").
// An empty value means that the path is absent.
func Expect(t testing.TB, got gjson.Result, pathsAndValues ...string) {
	t.Helper()
	if problem := mismatch(got, pathsAndValues); problem != "" {
		t.Fatalf("%s in %.2000s", problem, got.Raw)
	}
}

// Matches is Expect as a condition, for Eventually.
func Matches(got gjson.Result, pathsAndValues ...string) bool {
	return mismatch(got, pathsAndValues) == ""
}

func mismatch(got gjson.Result, pathsAndValues []string) string {
	for pair := range slices.Chunk(pathsAndValues, 2) {
		if value := got.Get(pair[0]).Raw; value != pair[1] {
			return fmt.Sprintf("%s is %s, want %s", pair[0], value, pair[1])
		}
	}
	return ""
}
