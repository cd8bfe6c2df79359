package rig

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// CPU is the processor time that the server and its Redis have used. It needs Linux.
func (s *Server) CPU() (total time.Duration) {
	for _, cmd := range s.processes {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", cmd.Process.Pid))
		for _, thread := range threads {
			total += time.Duration(readNumbers(thread)[0])
		}
	}
	return total
}

// Resident is the server's resident size in bytes, without Redis. It needs Linux.
func (s *Server) Resident() int64 {
	server := s.processes[len(s.processes)-1]
	return readNumbers(fmt.Sprintf("/proc/%d/statm", server.Process.Pid))[1] * int64(os.Getpagesize())
}

// readNumbers gives zeros for a thread that has just ended.
func readNumbers(file string) (numbers [2]int64) {
	text, _ := os.ReadFile(file)
	_, _ = fmt.Sscan(string(text), &numbers[0], &numbers[1])
	return numbers
}
