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

// pendingMigrations lists the files that the database has yet to run.
func pendingMigrations(db *gorm.DB) ([]string, error) {
	files, err := fs.Glob(migrationFiles, "migrations/*.sql")
	if err != nil || !db.Migrator().HasTable(&migration{}) {
		return files, err
	}
	var done []int
	if err := db.Model(&migration{}).Order("number").Pluck("number", &done).Error; err != nil || len(done) == 0 {
		return files, err
	}
	if latest, known := done[len(done)-1], numberOf(files[len(files)-1]); latest > known {
		return nil, fmt.Errorf("a newer Quarterdeck wrote it (schema %d; this one knows %d), so upgrade the program", latest, known)
	}
	return slices.DeleteFunc(files, func(file string) bool { return slices.Contains(done, numberOf(file)) }), nil
}

func numberOf(file string) int {
	digits, _, _ := strings.Cut(path.Base(file), "_")
	number, _ := strconv.Atoi(digits)
	return number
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
			if err := apply(tx, file); err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
		}
		if isPostgres(tx) {
			return installAnnouncers(tx)
		}
		return nil
	})
}

func apply(tx *gorm.DB, file string) error {
	content, err := migrationFiles.ReadFile(file)
	if err != nil {
		return err
	}
	statements := string(content)
	if isPostgres(tx) {
		statements = strings.ReplaceAll(statements, " BLOB", " BYTEA")
	}
	if err := tx.Exec(statements).Error; err != nil {
		return err
	}
	return tx.Create(&migration{Number: numberOf(file), Applied: Now()}).Error
}
