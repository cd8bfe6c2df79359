// Package sqlstore is the lasting record: accounts, rooms and finished results.
// Each statement is written once, with ? placeholders, for SQLite, PostgreSQL and MySQL.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"plenum/internal/outage"
)

// Errors that callers tell apart.
var (
	ErrNotFound  = errors.New("not found")
	ErrDuplicate = errors.New("already taken")
)

// Store is a migrated database.
type Store struct {
	queries
	db *sqlx.DB
	// probe has a connection of its own, so that a busy pool is not taken for an outage.
	probe     *sqlx.DB
	stopGuard context.CancelFunc
}

// Open connects to sqlite:FILE, postgres://... or mysql://... and brings the schema up to date.
func Open(ctx context.Context, url string) (*Store, error) {
	dialect, source, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	db, err := sqlx.Open(dialect.driver, source)
	if err != nil {
		return nil, errBadURL
	}
	const connections = 8
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	guarding, stopGuard := context.WithCancel(context.WithoutCancel(ctx))
	s := &Store{on: db, dialect: dialect, db: db, probe: sqlx.MustOpen(dialect.driver, source), stopGuard: stopGuard}
	if err := migrate(ctx, db.DB, dialect, url); err != nil {
		return nil, errors.Join(fmt.Errorf("prepare the database: %w", err), s.Close())
	}
	if dialect != sqliteDialect {
		// After a switchover, an old connection may lead to a server that is now read-only.
		db.SetConnMaxLifetime(time.Minute)
		s.guard = outage.New(guarding, "SQL", s.probe.PingContext)
	}
	return s, nil
}

// Close releases the connections.
func (s *Store) Close() error {
	s.stopGuard()
	return errors.Join(s.db.Close(), s.probe.Close())
}

// inTx runs fn in a transaction, which it commits unless fn fails.
func (s *Store) inTx(ctx context.Context, fn func(tx queries) error) error {
	return s.guarded(ctx, func(ctx context.Context) error {
		tx, err := s.db.BeginTxx(ctx, nil)
		if err != nil {
			return err
		}
		defer tx.Rollback()
		if err := fn(queries{on: tx, dialect: s.dialect, guard: s.guard}); err != nil {
			return err
		}
		return tx.Commit()
	})
}

// queries runs statements on the database or in a transaction.
type queries struct {
	on      sqlx.ExtContext
	dialect *dialect
	guard   *outage.Guard
}

func (q queries) guarded(ctx context.Context, call func(context.Context) error) error {
	return q.guard.Do(ctx, call, func(err error) bool { return errors.Is(err, ErrNotFound) || errors.Is(err, ErrDuplicate) })
}

// get reads one row, or returns ErrNotFound.
func (q queries) get(ctx context.Context, into any, query string, args ...any) error {
	return q.guarded(ctx, func(ctx context.Context) error {
		err := sqlx.GetContext(ctx, q.on, into, q.on.Rebind(query), args...)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNotFound
		}
		return err
	})
}

func (q queries) list(ctx context.Context, into any, query string, args ...any) error {
	return q.guarded(ctx, func(ctx context.Context) error {
		return sqlx.SelectContext(ctx, q.on, into, q.on.Rebind(query), args...)
	})
}

// exec returns ErrDuplicate when a unique key is taken.
func (q queries) exec(ctx context.Context, query string, args ...any) error {
	err := q.execOne(ctx, query, args...)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// execOne is exec that returns ErrNotFound when no row matched.
func (q queries) execOne(ctx context.Context, query string, args ...any) error {
	return q.guarded(ctx, func(ctx context.Context) error {
		result, err := q.on.ExecContext(ctx, q.on.Rebind(query), args...)
		if err != nil {
			if q.dialect.isDuplicate(err) {
				return ErrDuplicate
			}
			return err
		}
		matched, err := result.RowsAffected()
		if err == nil && matched == 0 {
			return ErrNotFound
		}
		return err
	})
}
