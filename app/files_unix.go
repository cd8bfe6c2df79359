//go:build unix

package app

import (
	"math"
	"syscall"
)

// openFilesLimit is the limit that the Go runtime has already raised as far as it can.
func openFilesLimit() uint64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil {
		return math.MaxUint64
	}
	return uint64(limit.Cur) //nolint:unconvert // It is signed on some systems.
}
