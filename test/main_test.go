// Package test drives whole Plenum processes as their users do.
package test

import (
	"testing"

	"plenum/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
