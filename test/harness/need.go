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
	if _, again := announced.LoadOrStore(missing, true); !again {
		announce("skipping some tests: " + missing)
	}
	t.Skip(missing)
	return ""
}

// announce gets past "go test", which hides the output of a package that passes:
// through the terminal, or without one through the go command's own stderr on Linux.
func announce(line string) {
	outlets, parent := []string{"/dev/tty"}, fmt.Sprint("/proc/", os.Getppid())
	if name, _ := os.ReadFile(parent + "/comm"); string(name) == "go\n" {
		outlets = append(outlets, parent+"/fd/2")
	}
	for _, outlet := range outlets {
		if file, err := os.OpenFile(outlet, os.O_WRONLY|os.O_APPEND, 0); err == nil {
			_, _ = fmt.Fprintln(file, line)
			_ = file.Close()
			return
		}
	}
}
