package sqlstore

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The tests of the statements are in test/nodes, which runs them on all three databases.

func TestAFileMayHaveAnyName(t *testing.T) {
	file := filepath.Join(t.TempDir(), "odd ?name#.db")
	store, err := Open(t.Context(), "sqlite:"+file)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	if _, err := os.Stat(file); err != nil {
		t.Error(err)
	}
}

func TestBadURLsAreRefusedWithoutBeingQuoted(t *testing.T) {
	for _, url := range []string{"sqlite:", "oracle://me:hunter2@db", "postgres://me:hunter2@["} {
		if _, err := Open(t.Context(), url); err == nil || !strings.Contains(err.Error(), "must look like") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", url, err)
		}
	}
}
