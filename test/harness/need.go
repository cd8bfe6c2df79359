package harness

import (
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"
)

var announced sync.Map

// Need finds the first of some programs on PATH. Without one it skips the test, or fails it if PLENUM_TEST_NO_SKIPS is set.
func Need(t testing.TB, programs ...string) string {
	t.Helper()
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	missing := programs[0] + " is not installed"
	if os.Getenv("PLENUM_TEST_NO_SKIPS") != "" {
		t.Fatal(missing)
	}
	// "go test" hides the output of a package that passes, but not the terminal.
	if _, again := announced.LoadOrStore(missing, true); !again {
		if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
			_, _ = fmt.Fprintf(terminal, "skipping some tests: %s\n", missing)
			_ = terminal.Close()
		}
	}
	t.Skip(missing)
	return ""
}
