package models

import (
	"embed"
	"fmt"
	"io/fs"

	"gorm.io/gorm"
)

// Migrations run in the order of their numbers. A released one is never edited.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

type migration struct {
	Number  int `gorm:"primaryKey;autoIncrement:false"`
	Applied Millis
}

// migrate brings the database up to date, all or nothing.
func migrate(db *gorm.DB) error {
	files, err := fs.Glob(migrationFiles, "migrations/*.sql")
	if err != nil {
		return err
	}
	return db.Transaction(func(tx *gorm.DB) error {
		if err := tx.Exec("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY, applied BIGINT NOT NULL)").Error; err != nil {
			return err
		}
		var done int
		if err := tx.Raw("SELECT COALESCE(MAX(number), 0) FROM migrations").Scan(&done).Error; err != nil {
			return err
		}
		if done > len(files) {
			return fmt.Errorf("a newer Quarterdeck wrote it (schema %d; this one knows %d), so upgrade the program", done, len(files))
		}
		for i, file := range files[done:] {
			if err := apply(tx, done+i+1, file); err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
		}
		return nil
	})
}

func apply(tx *gorm.DB, number int, file string) error {
	statements, err := migrationFiles.ReadFile(file)
	if err != nil {
		return err
	}
	if err := tx.Exec(string(statements)).Error; err != nil {
		return err
	}
	return tx.Create(&migration{Number: number, Applied: Now()}).Error
}
