package app

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"plenum/events"
	"plenum/redisstore"
	"plenum/sqlstore"
)

// Folder holds the default stores.
type Folder struct {
	Data string `default:"./plenum-data" placeholder:"DIR" help:"Folder for the default stores (default: ${default})."`
}

// Storage says where the lasting record is.
type Storage struct {
	Folder
	Database string `placeholder:"URL" help:"sqlite:FILE, postgres://... or mysql://... (default: SQLite in the data folder)."`
}

func (f Folder) journalFile() string { return filepath.Join(f.Data, "journal.db") }

func (f Folder) databaseFile() string { return filepath.Join(f.Data, "plenum.db") }

func (f Folder) restoreMarker() string { return filepath.Join(f.Data, "restoring") }

// files lists the stores' files that exist.
func (f Folder) files() (files []string) {
	for _, store := range []string{f.databaseFile(), f.journalFile()} {
		for _, suffix := range []string{"", "-wal", "-shm"} {
			if _, err := os.Lstat(store + suffix); err == nil {
				files = append(files, store+suffix)
			}
		}
	}
	return files
}

// makeFolder keeps other users of the machine out of the data.
func (f Folder) makeFolder() error {
	if err := os.MkdirAll(f.Data, 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder: %w", err)
	}
	return nil
}

// lockFolder keeps a second server off the journal, which has one writer, and a restore off any
// server's files. Nodes that share only the database do not need the folder alone.
func (f Folder) lockFolder(alone bool) (unlock func(), err error) {
	lock := flock.New(filepath.Join(f.Data, "lock"))
	try := lock.TryRLock
	if alone {
		try = lock.TryLock
	}
	locked, err := try()
	if err != nil {
		return nil, fmt.Errorf("cannot write to the data folder: %w", err)
	}
	if !locked {
		return nil, fmt.Errorf("another Plenum is using the data folder %s (stop it, or choose another with --data)", f.Data)
	}
	return func() { _ = lock.Unlock() }, nil
}

func (f Folder) checkRestored() error {
	if _, err := os.Stat(f.restoreMarker()); err == nil {
		return fmt.Errorf("a restore into %s was cut short: run plenum restore --force again", f.Data)
	}
	return nil
}

func (s Storage) openDatabase(ctx context.Context) (*sqlstore.Store, error) {
	url := cmp.Or(s.Database, "sqlite:"+s.databaseFile())
	if file, ok := strings.CutPrefix(url, "sqlite:"); ok && file != "" {
		if err := claim(file); err != nil {
			return nil, err
		}
	}
	return sqlstore.Open(ctx, url)
}

func (f Folder) openJournal(ctx context.Context, bus *events.Bus) (*redisstore.Store, error) {
	if err := claim(f.journalFile()); err != nil {
		return nil, err
	}
	return redisstore.OpenEmbedded(ctx, f.journalFile(), bus)
}

// claim comes before SQLite, which makes files that everyone can read, and opens an unwritable one without a word.
func claim(file string) error {
	opened, err := os.OpenFile(file, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return fmt.Errorf("cannot write to the database: %w", err)
	}
	return opened.Close()
}
