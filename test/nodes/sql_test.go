//go:build unix

package nodes

import (
	"database/sql"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"plenum/sqlstore"
	. "plenum/test/harness"
)

// database is an empty database of a test's own.
type database struct {
	url string
	raw *sql.DB
}

func (d database) open(t *testing.T) *sqlstore.Store {
	t.Helper()
	store, err := sqlstore.Open(t.Context(), d.url)
	must(t, err)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func newSQLiteFile(t testing.TB) (string, *sql.DB) {
	url := "sqlite:" + t.TempDir() + "/plenum.db"
	raw, err := sql.Open("sqlite", strings.TrimPrefix(url, "sqlite:"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = raw.Close() })
	return url, raw
}

func TestEachDatabase(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(testing.TB) *SQL{"sqlite": nil, "postgres": StartPostgres, "mariadb": StartMariaDB} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			create := newSQLiteFile
			if start != nil {
				create = start(t).NewDatabase
			}
			if name == "mariadb" { // The others roll a migration back as a whole.
				url, raw := create(t)
				anInterruptedMigrationIsRepeated(t, database{url, raw})
			}
			for name, test := range map[string]func(*testing.T, database){
				"migrating at once": migratingAtOnce, "a newer schema": aNewerSchemaIsRefused, "text": textStaysAsItIs,
				"slow saves": aSlowSaveUndoesNothingNewer, "invitations": invitationsExpire, "images": imagesOutliveTheirSetsForAWhile,
				"grants": grantsGoWithTheirMaker, "inviters": invitationsGoWithTheirMaker,
				"races": racingWritersAllSucceed, "flows": flows,
			} {
				t.Run(name, func(t *testing.T) {
					t.Parallel()
					url, raw := create(t)
					test(t, database{url, raw})
				})
			}
		})
	}
}

func migratingAtOnce(t *testing.T, d database) {
	var nodes errgroup.Group
	for range 4 {
		nodes.Go(func() error {
			store, err := sqlstore.Open(t.Context(), d.url)
			if err != nil {
				return err
			}
			return store.Close()
		})
	}
	must(t, nodes.Wait())
	var applied, different int
	must(t, d.raw.QueryRowContext(t.Context(), "SELECT COUNT(*), COUNT(DISTINCT version_id) FROM goose_db_version").Scan(&applied, &different))
	if applied != different || applied < 2 {
		t.Errorf("%d migrations were applied, %d of them different", applied, different)
	}
}

func aNewerSchemaIsRefused(t *testing.T, d database) {
	d.open(t)
	_, err := d.raw.ExecContext(t.Context(), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)")
	must(t, err)
	if _, err := sqlstore.Open(t.Context(), d.url); err == nil || !strings.Contains(err.Error(), "upgrade Plenum") {
		t.Errorf("got %v", err)
	}
}

func anInterruptedMigrationIsRepeated(t *testing.T, d database) {
	d.open(t)
	_, err := d.raw.ExecContext(t.Context(), "DELETE FROM goose_db_version WHERE version_id > 0")
	must(t, err)
	d.open(t)
}
