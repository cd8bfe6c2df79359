package embedded

import (
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"net/url"

	_ "modernc.org/sqlite" // The journal's driver.
)

const journalFormat = 1

// The state is every row of keys, then every row of log in order. Both hold
// commands as appendCommand writes them, and a row holds whole scripts only.
const journalSchema = `
CREATE TABLE IF NOT EXISTS keys (key TEXT PRIMARY KEY, commands BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS log (id INTEGER PRIMARY KEY, commands BLOB NOT NULL);
PRAGMA user_version = %d`

type journal struct{ db *sql.DB }

func openJournal(file string) (*journal, error) {
	// secure_delete overwrites what a compaction drops.
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(file)+
		"?_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=secure_delete(ON)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	var format int
	err = db.QueryRow("PRAGMA user_version").Scan(&format)
	if err == nil && format > journalFormat {
		err = fmt.Errorf("a newer Plenum wrote it (format %d; this one reads up to %d): upgrade Plenum", format, journalFormat)
	}
	if err == nil {
		_, err = db.Exec(fmt.Sprintf(journalSchema, journalFormat))
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &journal{db}, nil
}

func (j *journal) append(commands []byte) error {
	_, err := j.db.Exec("INSERT INTO log (commands) VALUES (?)", commands)
	return err
}

// replaceLog stores the keys' values (nil for a deleted key) and empties the log, all or nothing.
func (j *journal) replaceLog(values map[string][]byte) error {
	tx, err := j.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	store, err := tx.Prepare("INSERT OR REPLACE INTO keys VALUES (?, ?)")
	if err != nil {
		return err
	}
	defer store.Close()
	for key, commands := range values {
		if commands == nil {
			_, err = tx.Exec("DELETE FROM keys WHERE key = ?", key)
		} else {
			_, err = store.Exec(key, commands)
		}
		if err != nil {
			return err
		}
	}
	if _, err := tx.Exec("DELETE FROM log"); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	// The write-ahead log still has copies of the dropped rows.
	_, err = j.db.Exec("PRAGMA wal_checkpoint(TRUNCATE)")
	return err
}

const (
	storedKeys = "SELECT commands FROM keys"
	storedLog  = "SELECT commands FROM log ORDER BY id"
)

// read calls apply with every command in one of the two tables.
func (j *journal) read(query string, apply func(command []string)) error {
	rows, err := j.db.Query(query)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var commands []byte
		if err := rows.Scan(&commands); err != nil {
			return err
		}
		if err := eachCommand(commands, apply); err != nil {
			return err
		}
	}
	return rows.Err()
}

// appendCommand writes each word as its length plus one (a varint) and its
// bytes. A zero ends the command.
func appendCommand(to []byte, name string, args ...string) []byte {
	to = appendWord(to, name)
	for _, arg := range args {
		to = appendWord(to, arg)
	}
	return append(to, 0)
}

func appendWord(to []byte, word string) []byte {
	return append(binary.AppendUvarint(to, uint64(len(word))+1), word...)
}

var errDamaged = errors.New("the journal is damaged")

func eachCommand(commands []byte, apply func([]string)) error {
	var words []string
	for len(commands) > 0 {
		size, width := binary.Uvarint(commands)
		if width <= 0 || size > uint64(len(commands[width:]))+1 || size == 0 && words == nil {
			return errDamaged
		}
		commands = commands[width:]
		if size == 0 {
			apply(words)
			words = nil
			continue
		}
		words, commands = append(words, string(commands[:size-1])), commands[size-1:]
	}
	if words != nil {
		return errDamaged
	}
	return nil
}
