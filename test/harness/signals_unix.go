//go:build unix

package harness

import "syscall"

// Freeze stops the process with its connections open, as a network that drops packets would.
func (p *Process) Freeze() { _ = p.cmd.Process.Signal(syscall.SIGSTOP) }

// Thaw undoes Freeze.
func (p *Process) Thaw() { _ = p.cmd.Process.Signal(syscall.SIGCONT) }
