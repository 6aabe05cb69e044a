package models

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"gorm.io/gorm"
)

// Backup writes a consistent copy of a folder's database, while it is in use.
// An earlier file of that name is replaced only by a whole copy.
func Backup(folder, to string) error {
	from := filepath.Join(folder, FileName)
	source, err := os.Stat(from)
	if err != nil {
		return fmt.Errorf("there is no database in %s; name its folder with --data", folder)
	}
	if target, err := os.Stat(to); err == nil && (os.SameFile(source, target) || !target.Mode().IsRegular()) {
		return fmt.Errorf("%s is the database itself or not a file; name a new file for the copy", to)
	}
	partial, err := os.CreateTemp(filepath.Dir(to), ".quarterdeck-backup-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", to, errors.Unwrap(err))
	}
	err = readingSQLite(from, func(db *gorm.DB) error { return db.Exec("VACUUM INTO ?", partial.Name()).Error })
	if err == nil {
		err = markUnscrubbed(partial.Name())
	}
	if err = errors.Join(err, partial.Sync(), partial.Close()); err == nil {
		err = os.Rename(partial.Name(), to)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", to, errors.Join(err, os.Remove(partial.Name())))
	}
	return nil
}

// markUnscrubbed has a copy rebuilt when it is first served: see rebuildOnce.
func markUnscrubbed(path string) error {
	db, err := connectSQLite(path, 1, "")
	if err != nil {
		return err
	}
	return errors.Join(db.Exec("PRAGMA user_version = 0").Error, closeDB(db))
}
