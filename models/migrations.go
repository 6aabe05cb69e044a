package models

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"
)

// Migrations run in the order of their numbers. A released one is never edited.
// Each is written for both databases, with BLOB for BYTEA.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

type migration struct {
	Number  int `gorm:"primaryKey;autoIncrement:false"`
	Applied Millis
}

// migrationFile is a migration as the program has it.
type migrationFile struct {
	path   string
	number int
}

func knownMigrations() ([]migrationFile, error) {
	paths, err := fs.Glob(migrationFiles, "migrations/*.sql")
	if err != nil {
		return nil, err
	}
	files := make([]migrationFile, len(paths))
	for i, file := range paths {
		digits, _, _ := strings.Cut(path.Base(file), "_")
		files[i].path = file
		if files[i].number, err = strconv.Atoi(digits); err != nil {
			return nil, fmt.Errorf("%s has no number: %w", file, err)
		}
	}
	return files, nil
}

// pendingMigrations lists the files that the database has yet to run.
func pendingMigrations(db *gorm.DB) ([]migrationFile, error) {
	files, err := knownMigrations()
	if err != nil || !db.Migrator().HasTable(&migration{}) {
		return files, err
	}
	done, err := scan[int](db, nil, "SELECT number FROM migrations ORDER BY number")
	if err != nil || len(done) == 0 {
		return files, err
	}
	if latest, known := done[len(done)-1], files[len(files)-1].number; latest > known {
		return nil, fmt.Errorf("a newer Quarterdeck wrote it (schema %d; this one knows %d), so upgrade the program", latest, known)
	}
	return slices.DeleteFunc(files, func(file migrationFile) bool { return slices.Contains(done, file.number) }), nil
}

// migrate brings the database up to date, all or nothing.
func migrate(db *gorm.DB) error {
	return db.Transaction(func(tx *gorm.DB) error {
		// Servers that start together take turns.
		if isPostgres(tx) {
			if err := tx.Exec("SELECT pg_advisory_xact_lock(hashtext('quarterdeck migrations'))").Error; err != nil {
				return err
			}
		}
		files, err := pendingMigrations(tx)
		if err != nil || len(files) == 0 {
			return err
		}
		if err := tx.Exec("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY, applied BIGINT NOT NULL)").Error; err != nil {
			return err
		}
		for _, file := range files {
			if err := file.apply(tx); err != nil {
				return fmt.Errorf("%s: %w", file.path, err)
			}
		}
		if isPostgres(tx) {
			return installAnnouncers(tx)
		}
		return nil
	})
}

func (f migrationFile) apply(tx *gorm.DB) error {
	content, err := migrationFiles.ReadFile(f.path)
	if err != nil {
		return err
	}
	script := string(content)
	if isPostgres(tx) {
		script = strings.ReplaceAll(script, " BLOB", " BYTEA")
	}
	if err := tx.Exec(script).Error; err != nil {
		return err
	}
	return tx.Create(&migration{Number: f.number, Applied: Now()}).Error
}
