package app

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"plenum/sqlstore"
)

// Storage says where the data is.
type Storage struct {
	Data     string `default:"./plenum-data" placeholder:"DIR" help:"Folder for the default stores (default: ${default})."`
	Database string `placeholder:"URL" help:"sqlite:FILE, postgres://... or mysql://... (default: SQLite in the data folder)."`
}

func (s Storage) journalFile() string { return filepath.Join(s.Data, "journal.db") }

func (s Storage) databaseFile() string { return filepath.Join(s.Data, "plenum.db") }

func (s Storage) restoreMarker() string { return filepath.Join(s.Data, "restoring") }

// files lists the stores' files that exist.
func (s Storage) files() (files []string) {
	for _, store := range []string{s.databaseFile(), s.journalFile()} {
		for _, suffix := range []string{"", "-wal", "-shm"} {
			if _, err := os.Lstat(store + suffix); err == nil {
				files = append(files, store+suffix)
			}
		}
	}
	return files
}

// makeFolder keeps other users of the machine out of the data.
func (s Storage) makeFolder() error {
	if err := os.MkdirAll(s.Data, 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder: %w", err)
	}
	return nil
}

// lockFolder keeps a second server off the journal, which has one writer, and a restore off any
// server's files. Nodes that share only the database do not need the folder alone.
func (s Storage) lockFolder(alone bool) (unlock func(), err error) {
	lock := flock.New(filepath.Join(s.Data, "lock"))
	try := lock.TryRLock
	if alone {
		try = lock.TryLock
	}
	locked, err := try()
	if err != nil {
		return nil, fmt.Errorf("cannot write to the data folder: %w", err)
	}
	if !locked {
		return nil, fmt.Errorf("another Plenum is using the data folder %s (stop it, or choose another with --data)", s.Data)
	}
	return func() { _ = lock.Unlock() }, nil
}

func (s Storage) checkRestored() error {
	if _, err := os.Stat(s.restoreMarker()); err == nil {
		return fmt.Errorf("a restore into %s was cut short: run plenum restore --force again", s.Data)
	}
	return nil
}

func (s Storage) openDatabase(ctx context.Context) (*sqlstore.Store, error) {
	if s.Database != "" {
		return sqlstore.Open(ctx, s.Database)
	}
	return sqlstore.Open(ctx, "sqlite:"+s.databaseFile())
}
