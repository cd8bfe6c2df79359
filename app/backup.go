package app

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"plenum/sqlstore"
)

// A backup is a zip file of the two stores. Its comment gives its format.
const (
	backupComment = "Plenum backup, format %d"
	backupFormat  = 1
)

// defaultStores are the flags of a command that works on the data folder alone.
type defaultStores struct {
	Folder
	Database string `hidden:""`
	Redis    string `hidden:""`
}

func (d defaultStores) check() error {
	if d.Redis != "" || d.Database != "" {
		return errors.New("this works on the default stores only: with --redis or --database, use those servers' own backups")
	}
	return nil
}

type backup struct {
	Stores defaultStores `embed:""`
	File   string        `arg:"" help:"The file to write. An earlier backup of this name is replaced."`
}

func (b *backup) Run(ctx context.Context) error {
	if err := b.check(); err != nil {
		return err
	}
	// Beside the target, so that the finished file can be renamed into place.
	work, err := os.MkdirTemp(filepath.Dir(b.File), ".plenum-backup-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", b.File, err)
	}
	defer os.RemoveAll(work)
	copies := Folder{Data: filepath.Join(work, "stores")}
	if err := copies.makeFolder(); err != nil {
		return err
	}
	err = sqlstore.CopyTogether(ctx,
		sqlstore.FileCopy{From: b.Stores.databaseFile(), To: copies.databaseFile()},
		sqlstore.FileCopy{From: b.Stores.journalFile(), To: copies.journalFile()})
	if err != nil {
		return err
	}
	packed := filepath.Join(work, "backup")
	if err := pack(copies.Data, packed); err != nil {
		return err
	}
	if err := os.Rename(packed, b.File); err != nil {
		return err
	}
	fmt.Printf("Backed up %s to %s\n", b.Stores.Data, b.File)
	return nil
}

func (b *backup) check() error {
	if err := b.Stores.check(); err != nil {
		return err
	}
	for _, file := range []string{b.Stores.databaseFile(), b.Stores.journalFile()} {
		if _, err := os.Stat(file); err != nil {
			return fmt.Errorf("%w (name the folder of a server on the default stores with --data)", err)
		}
	}
	if info, err := os.Stat(b.File); errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return nil
	}
	earlier, err := openBackup(b.File)
	if err != nil {
		return fmt.Errorf("will not replace it: %w", err)
	}
	return earlier.Close()
}

func pack(folder, target string) error {
	file, err := os.OpenFile(target, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(file)
	return errors.Join(
		archive.SetComment(fmt.Sprintf(backupComment, backupFormat)),
		archive.AddFS(os.DirFS(folder)), archive.Close(), file.Sync(), file.Close())
}

func openBackup(file string) (*zip.ReadCloser, error) {
	archive, err := zip.OpenReader(file)
	if errors.Is(err, zip.ErrFormat) {
		return nil, fmt.Errorf("%s is not a whole Plenum backup", file)
	} else if err != nil {
		return nil, err
	}
	var format int
	if _, err = fmt.Sscanf(archive.Comment, backupComment, &format); err != nil {
		err = fmt.Errorf("%s is not a Plenum backup", file)
	} else if format > backupFormat {
		err = fmt.Errorf("a newer Plenum wrote %s (format %d; this one reads up to %d): upgrade Plenum", file, format, backupFormat)
	}
	if err != nil {
		return nil, errors.Join(err, archive.Close())
	}
	return archive, nil
}
