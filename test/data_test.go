package test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	. "plenum/test/harness"
)

// These helpers reach into a server's files, behind its back.

func databaseOf(s *Server) string { return filepath.Join(s.Data, "plenum.db") }

func openData(t *testing.T, file string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", "file:"+file+"?_pragma=busy_timeout(20000)")
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func behindTheBack(t *testing.T, file, statements string) {
	t.Helper()
	db := openData(t, file)
	defer db.Close()
	_, err := db.ExecContext(t.Context(), statements)
	must(t, err)
}

// hideTables stands for an outage of SQL, until back is called.
func hideTables(t *testing.T, s *Server, tables ...string) (back func()) {
	rename := func(from, to string) {
		for _, table := range tables {
			behindTheBack(t, databaseOf(s), "ALTER TABLE "+table+from+" RENAME TO "+table+to)
		}
	}
	rename("", "_away")
	return func() { rename("_away", "") }
}

// savedRecord waits for an item to reach SQL.
func savedRecord(t *testing.T, s *Server, id string) gjson.Result {
	t.Helper()
	var data string
	db := openData(t, databaseOf(s))
	Eventually(t, id+" to be saved", func() bool {
		return db.QueryRowContext(t.Context(), "SELECT data FROM records WHERE id = ?", id).Scan(&data) == nil
	})
	return gjson.Parse(data)
}

// dataFolder is every byte of a server's files, or of those whose names start with prefix.
func dataFolder(t *testing.T, s *Server, prefix ...string) string {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(s.Data, strings.Join(prefix, "")+"*"))
	var all strings.Builder
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		all.Write(data)
	}
	return all.String()
}
