package models

import (
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// args are the values of a statement's @names.
type args = map[string]any

// one reads the first row that a query finds.
func one[T any](query *gorm.DB) (*T, error) {
	var row T
	err := query.Take(&row).Error
	return &row, sorted(err)
}

// all reads every row that a query finds.
func all[T any](query *gorm.DB) ([]T, error) {
	var rows []T
	err := query.Find(&rows).Error
	return rows, sorted(err)
}

// scan runs a statement that returns rows, or a single column.
func scan[T any](db *gorm.DB, named args, statement string) ([]T, error) {
	var rows []T
	err := raw(db, named, statement).Scan(&rows).Error
	return rows, sorted(err)
}

// value runs a statement that returns exactly one row, or a single value.
func value[T any](db *gorm.DB, named args, statement string) (T, error) {
	var row T
	err := raw(db, named, statement).Scan(&row).Error
	return row, sorted(err)
}

func exists(db *gorm.DB, named args, selection string) (bool, error) {
	return value[bool](db, named, "SELECT EXISTS ("+selection+")")
}

func raw(db *gorm.DB, named args, statement string) *gorm.DB {
	if named == nil {
		return db.Raw(statement) // GORM would pass the empty map on as an argument.
	}
	return db.Raw(statement, named)
}

// execute runs statements that share their arguments, and stops at the first that fails.
func execute(tx *gorm.DB, named args, statements ...string) error {
	for _, statement := range statements {
		if _, err := changes(tx, named, statement); err != nil {
			return err
		}
	}
	return nil
}

// changes runs a statement, and reports whether it met any row.
func changes(tx *gorm.DB, named args, statement string) (bool, error) {
	result := tx.Exec(statement, named)
	return result.RowsAffected > 0, result.Error
}

// statements is a write's work, or a step of it, that only runs statements.
func statements(named args, list ...string) step {
	return func(tx *gorm.DB) error { return execute(tx, named, list...) }
}

// step is work within a transaction.
type step = func(tx *gorm.DB) error

func inOrder(tx *gorm.DB, steps ...step) error {
	for _, step := range steps {
		if err := step(tx); err != nil {
			return err
		}
	}
	return nil
}

func createAll[T any](tx *gorm.DB, rows []T) error {
	if len(rows) == 0 {
		return nil
	}
	return tx.Create(&rows).Error
}

func createMissing[T any](tx *gorm.DB, rows ...T) error {
	if len(rows) == 0 {
		return nil
	}
	return createAll(tx.Clauses(clause.OnConflict{DoNothing: true}), rows)
}

func saveAll[T any](tx *gorm.DB, rows []T) error {
	if len(rows) == 0 {
		return nil
	}
	return createAll(tx.Clauses(clause.OnConflict{UpdateAll: true}), rows)
}

// saving is a step that saves any number of rows.
func saving[T any](rows []T) step {
	return func(tx *gorm.DB) error {
		for some := range slices.Chunk(rows, rowsAtOnce) {
			if err := saveAll(tx, some); err != nil {
				return err
			}
		}
		return nil
	}
}

// createNew stores a row, or gives ifTaken if one with its key is there.
func createNew[T any](tx *gorm.DB, row *T, ifTaken error) error {
	result := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(row)
	if result.Error == nil && result.RowsAffected == 0 {
		return ifTaken
	}
	return result.Error
}
