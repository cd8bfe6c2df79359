package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"plenum/events"
	"plenum/sqlstore"
)

type restore struct {
	Stores defaultStores `embed:""`
	File   string        `arg:"" help:"A file that plenum backup wrote."`
	Force  bool          `env:"-" help:"Restore into a folder that has data, which is moved to a subfolder."`
}

func (r *restore) Run(ctx context.Context) error {
	if err := r.Stores.check(); err != nil {
		return err
	}
	archive, err := openBackup(r.File)
	if err != nil {
		return err
	}
	defer archive.Close()
	if err := r.Stores.makeFolder(); err != nil {
		return err
	}
	unlock, err := r.Stores.lockFolder(true)
	if err != nil {
		return err
	}
	defer unlock()
	present := r.Stores.files()
	if len(present) > 0 && !r.Force {
		return fmt.Errorf("%s already has data (choose another folder with --data, or add --force to move it aside)", r.Stores.Data)
	}

	work, err := os.MkdirTemp(r.Stores.Data, ".unpacked-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	unpacked := Folder{Data: work}
	if err := unpacked.unpack(ctx, archive); err != nil {
		return fmt.Errorf("cannot restore %s: %w", r.File, err)
	}
	if err := r.swap(present, unpacked.files()); err != nil {
		return err
	}
	fmt.Printf("Restored %s to %s\n", r.File, r.Stores.Data)
	return nil
}

// unpack takes the stores out of a backup, and opens them as a server would.
func (f Folder) unpack(ctx context.Context, archive fs.FS) error {
	for _, file := range []string{f.databaseFile(), f.journalFile()} {
		if err := extract(archive, file); err != nil {
			return err
		}
		if err := sqlstore.CheckFile(ctx, file); err != nil {
			return fmt.Errorf("%s is damaged: %w", filepath.Base(file), err)
		}
	}
	sql, err := Storage{Folder: f}.openDatabase(ctx)
	if err != nil {
		return err
	}
	if err := sql.Close(); err != nil {
		return err
	}
	live, err := f.openJournal(ctx, events.NewBus())
	if err != nil {
		return err
	}
	return live.Close()
}

func extract(archive fs.FS, target string) error {
	from, err := archive.Open(filepath.Base(target))
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenFile(target, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Sync(), to.Close())
}

// swap takes several renames. A marker keeps a server off the half that a crash would leave.
func (r *restore) swap(present, restored []string) error {
	if err := os.WriteFile(r.Stores.restoreMarker(), nil, 0o600); err != nil {
		return err
	}
	if len(present) > 0 {
		aside, err := os.MkdirTemp(r.Stores.Data, "replaced-"+time.Now().Format(time.DateOnly)+"-")
		if err != nil {
			return err
		}
		if err := move(present, aside); err != nil {
			return err
		}
		fmt.Printf("The earlier data is in %s\n", aside)
	}
	if err := move(restored, r.Stores.Data); err != nil {
		return err
	}
	return os.Remove(r.Stores.restoreMarker())
}

func move(files []string, folder string) error {
	for _, file := range files {
		if err := os.Rename(file, filepath.Join(folder, filepath.Base(file))); err != nil {
			return err
		}
	}
	return nil
}
