package models

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// CopyTo copies this SQLite installation into an unused PostgreSQL one, all or
// nothing, and returns the number of rows.
func (s *Store) CopyTo(ctx context.Context, target *Store) (rows int64, err error) {
	// Tables were made after those that they refer to.
	tables, err := scan[string](s.read(ctx), nil, "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'migrations' AND name NOT LIKE 'sqlite%' ORDER BY rowid")
	if err != nil {
		return 0, err
	}
	session, err := pgx.ConnectConfig(ctx, target.postgres)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, session.Close(ctx)) }()
	err = pgx.BeginFunc(ctx, session, func(tx pgx.Tx) error {
		var used bool
		if err := tx.QueryRow(ctx, "SELECT EXISTS (SELECT 1 FROM matches) OR EXISTS (SELECT 1 FROM profiles)").Scan(&used); err != nil {
			return err
		}
		if used {
			return errors.New("the PostgreSQL database already holds matches or profiles; name an empty one")
		}
		for _, table := range tables {
			copied, err := s.copyTable(ctx, tx, table)
			if rows += copied; err != nil {
				return fmt.Errorf("copying %s: %w", table, err)
			}
		}
		return nil
	})
	return rows, err
}

func (s *Store) copyTable(ctx context.Context, tx pgx.Tx, table string) (int64, error) {
	// A new database has its own keys and clock, which would break cookies and deadlines.
	if _, err := tx.Exec(ctx, "DELETE FROM "+pgx.Identifier{table}.Sanitize()); err != nil {
		return 0, err
	}
	rows, err := s.read(ctx).Table(table).Rows()
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.Name()
	}
	return tx.CopyFrom(ctx, pgx.Identifier{table}, names, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		return readRow(rows, columns)
	}))
}

func readRow(rows *sql.Rows, columns []*sql.ColumnType) ([]any, error) {
	values, places := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		places[i] = &values[i]
	}
	err := rows.Scan(places...)
	for i, column := range columns {
		if number, ok := values[i].(int64); ok && column.DatabaseTypeName() == "BOOLEAN" {
			values[i] = number != 0
		}
	}
	return values, err
}
