// Package harness starts real Plenum processes and the programs beside them, for tests.
package harness

import (
	"bytes"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"

	"plenum/app"
)

// Patience bounds every wait. It is long because tests check what happens, never how fast.
const Patience = 30 * time.Second

const asPlenum = "RUN_AS_PLENUM"

// Main is a test package's TestMain. The test binary doubles as the plenum
// command, so servers need no build and share its race detector.
func Main(m *testing.M) {
	if os.Getenv(asPlenum) == "" {
		os.Exit(m.Run())
	}
	spec, _ := os.ReadFile(filepath.Join(Root(), "openapi.yaml"))
	os.Exit(app.Main(os.Args[1:], spec))
}

// Root is the top folder of the source tree.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..")
}

// Plenum is the plenum command with these arguments.
func Plenum(t testing.TB, args ...string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(self, args...)
	cmd.Env = append(os.Environ(), asPlenum+"=1", "GORACE=halt_on_error=1 atexit_sleep_ms=0")
	return cmd
}

// Eventually waits until holds does.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// Process is a program that a test started. It is killed when the test ends.
type Process struct {
	cmd    *exec.Cmd
	exited chan struct{}
	mu     sync.Mutex
	output bytes.Buffer
}

// Run starts cmd. Its output is shown if the test fails.
func Run(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = p, p, time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = cmd.Wait()
		close(p.exited)
	}()
	t.Cleanup(func() {
		p.Kill()
		if output := p.Output(); t.Failed() && output != "" {
			t.Logf("%s printed:\n%s", filepath.Base(cmd.Path), output[max(0, len(output)-6000):])
		}
	})
	return p
}

func (p *Process) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(text)
}

// Output is all that the process has printed.
func (p *Process) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// PID is the process's ID.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Exited reports whether the process has ended.
func (p *Process) Exited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// Kill is kill -9.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill()
	<-p.exited
}

// Stop sends SIGTERM and returns the exit code.
func (p *Process) Stop() int {
	if p.cmd.Process.Signal(syscall.SIGTERM) != nil {
		p.Kill()
	}
	<-p.exited
	return p.cmd.ProcessState.ExitCode()
}

// isListening reports whether something accepts connections at a loopback address.
func isListening(address string) bool {
	conn, err := net.DialTimeout("tcp", address, time.Second)
	if err == nil {
		_ = conn.Close()
	}
	return err == nil
}
