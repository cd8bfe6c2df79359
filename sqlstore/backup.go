package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"

	"modernc.org/sqlite"
)

// Scrub empties SQLite's write-ahead log, which keeps copies of deleted rows. It waits only
// briefly for a reader such as a backup, since writers wait meanwhile: the next call catches up.
func (s *Store) Scrub(ctx context.Context) error {
	if s.dialect != sqliteDialect {
		return nil
	}
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	var usual int
	if err := conn.QueryRowContext(ctx, `PRAGMA busy_timeout`).Scan(&usual); err != nil {
		return err
	}
	_, err = conn.ExecContext(ctx, `PRAGMA busy_timeout = 1000; PRAGMA wal_checkpoint(TRUNCATE)`)
	_, resetErr := conn.ExecContext(context.WithoutCancel(ctx), fmt.Sprintf(`PRAGMA busy_timeout = %d`, usual))
	return errors.Join(err, resetErr)
}

// FileCopy names an SQLite file and where its copy goes.
type FileCopy struct{ From, To string }

// CopyTogether copies SQLite files that another process is writing, as they all were at one
// instant: the pair is then what a crash would have left, which the server knows how to finish.
//
// Writers of database are held up while the readers begin, so it is the same at its own instant as at
// the other's. other is copied first, as its reader delays its compaction.
func CopyTogether(ctx context.Context, database, other FileCopy) error {
	lock, err := begin(ctx, database.From, `BEGIN IMMEDIATE`)
	if err != nil {
		return err
	}
	defer lock.end()
	const read = `BEGIN; SELECT COUNT(*) FROM sqlite_schema`
	first, err := begin(ctx, other.From, read)
	if err != nil {
		return err
	}
	defer first.end()
	second, err := begin(ctx, database.From, read)
	if err != nil {
		return err
	}
	defer second.end()
	lock.end()
	if err := first.copyTo(other.To); err != nil {
		return err
	}
	first.end()
	return second.copyTo(database.To)
}

// CheckFile reads a whole SQLite file, and says if it is damaged.
func CheckFile(ctx context.Context, file string) error {
	tx, err := begin(ctx, file, `BEGIN`)
	if err != nil {
		return err
	}
	defer tx.end()
	var verdict string
	if err = tx.conn.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err == nil && verdict != "ok" {
		return errors.New(verdict)
	}
	return err
}

// fileTx is a transaction on a connection of its own.
type fileTx struct {
	db   *sql.DB
	conn *sql.Conn
}

func begin(ctx context.Context, file, statements string) (fileTx, error) {
	db, err := sql.Open(sqliteDialect.driver, "file:"+url.PathEscape(file)+"?mode=rw&_pragma=busy_timeout(30000)")
	if err != nil {
		return fileTx{}, err
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return fileTx{}, errors.Join(fmt.Errorf("%s: %w", file, err), db.Close())
	}
	tx := fileTx{db, conn}
	if _, err := conn.ExecContext(ctx, statements); err != nil {
		tx.end()
		return fileTx{}, fmt.Errorf("%s: %w", file, err)
	}
	return tx, nil
}

// end may be called twice. Nothing was written, so nothing can be lost.
func (tx fileTx) end() {
	_ = tx.conn.Close()
	_ = tx.db.Close()
}

// copyTo uses SQLite's backup calls, which unlike VACUUM INTO work inside a transaction.
func (tx fileTx) copyTo(file string) error {
	return tx.conn.Raw(func(driver any) error {
		backup, err := driver.(interface {
			NewBackup(string) (*sqlite.Backup, error)
		}).NewBackup("file:" + url.PathEscape(file))
		if err != nil {
			return err
		}
		_, err = backup.Step(-1)
		return errors.Join(err, backup.Finish())
	})
}
