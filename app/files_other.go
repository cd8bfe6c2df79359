//go:build !unix

package app

import "math"

func openFilesLimit() uint64 { return math.MaxUint64 }
