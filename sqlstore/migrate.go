package sqlstore

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
)

// Migrations are numbered and never change once released. A semicolon at the end of a line ends a statement.
// Nodes of the version before keep running during an upgrade, and their SELECT * fails on a new column: add a table.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

func migrate(ctx context.Context, db *sql.DB, dialect *dialect, url string) error {
	unlock, err := lockSchema(ctx, db, dialect, url)
	if err != nil {
		return err
	}
	defer unlock()
	migrations, err := loadMigrations(dialect)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect.goose, db, nil, goose.WithGoMigrations(migrations...))
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return fmt.Errorf("a newer Plenum wrote it (schema %d; this one knows up to %d): upgrade Plenum", current, known)
	}
	_, err = provider.Up(ctx)
	return err
}

// lockSchema waits its turn. goose's own lock does not cover the making of its version table.
func lockSchema(ctx context.Context, db *sql.DB, dialect *dialect, url string) (unlock func(), err error) {
	if dialect == sqliteDialect {
		file := flock.New(strings.TrimPrefix(url, "sqlite:") + ".lock")
		_, err := file.TryLockContext(ctx, 20*time.Millisecond)
		return func() { _ = file.Unlock() }, err
	}
	connecting, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	conn, err := db.Conn(connecting)
	if err != nil {
		return nil, err
	}
	if _, err := conn.ExecContext(ctx, dialect.lock); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return func() {
		_, _ = conn.ExecContext(ctx, dialect.unlock) // A connection that is broken holds no lock.
		_ = conn.Close()
	}, nil
}

func loadMigrations(dialect *dialect) ([]*goose.Migration, error) {
	files, err := fs.Glob(migrationFiles, "migrations/*.sql")
	if err != nil {
		return nil, err
	}
	var migrations []*goose.Migration
	for _, file := range files {
		version, err := goose.NumericComponent(file)
		if err != nil {
			return nil, err
		}
		text, err := migrationFiles.ReadFile(file)
		if err != nil {
			return nil, err
		}
		up := func(ctx context.Context, tx *sql.Tx) error {
			for statement := range strings.SplitSeq(strings.TrimSpace(dialect.words.Replace(string(text))), ";\n") {
				if _, err := tx.ExecContext(ctx, statement); err != nil && !isAlreadyThere(err) {
					return fmt.Errorf("%s: %w", file, err)
				}
			}
			return nil
		}
		migrations = append(migrations, goose.NewGoMigration(version, &goose.GoFunc{RunTx: up}, nil))
	}
	return migrations, nil
}
