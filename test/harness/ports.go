package harness

import (
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"
)

// FreeAddress reserves a loopback address until the test ends, so a program can be
// started on it again after a kill. The port is below those that systems give to
// outgoing connections, and a lock file keeps other test processes off it.
func FreeAddress(t testing.TB) string {
	t.Helper()
	folder := filepath.Join(os.TempDir(), fmt.Sprint("plenum-test-ports-", os.Getuid()))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for range 1000 {
		port := 20000 + rand.IntN(2000)
		lock := flock.New(filepath.Join(folder, fmt.Sprint(port)))
		if locked, _ := lock.TryLock(); !locked {
			continue
		}
		t.Cleanup(func() { _ = lock.Unlock() })
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			_ = listener.Close()
			return listener.Addr().String()
		}
	}
	t.Fatal("found no free port")
	return ""
}
