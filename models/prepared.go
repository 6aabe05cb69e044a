package models

import (
	"database/sql"
	"regexp"

	"gorm.io/gorm"

	"quarterdeck/internal/quickjson"
)

// preparedStatements are the two statements of every move, compiled once. Building
// and compiling them anew would cost more than running them.
type preparedStatements struct{ advanceMatch, insertMove *writersStatement }

// numbered finds a statement's parameters, which must come in order.
var numbered = regexp.MustCompile(`\$\d+`)

func prepareStatements(db *gorm.DB) (p preparedStatements, err error) {
	pool, err := db.DB()
	if err != nil {
		return p, err
	}
	prepare := func(statement string) (*writersStatement, error) {
		if !isPostgres(db) {
			// SQLite's driver would look each number up by its name, every time.
			statement = numbered.ReplaceAllString(statement, "?")
		}
		compiled, err := pool.Prepare(statement)
		return &writersStatement{compiled: compiled}, err
	}
	p.advanceMatch, err = prepare(`UPDATE matches SET version = $1, stamp = $2, waiting = $3, marks = $4, wake = $5, updated = $6
		WHERE id = $7 AND stamp = $8`)
	if err != nil {
		return p, err
	}
	p.insertMove, err = prepare(`INSERT INTO moves (match_id, version, seat, text, events, state, revealed, made)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`)
	return p, err
}

// writersStatement is a compiled statement that only the writer's goroutine runs.
type writersStatement struct {
	compiled *sql.Stmt
	// bound serves all the moves of one transaction.
	bound *sql.Stmt
	tx    *sql.Tx
}

func (s *writersStatement) within(db *gorm.DB) *sql.Stmt {
	if tx := db.Statement.ConnPool.(*sql.Tx); tx != s.tx {
		s.bound, s.tx = tx.Stmt(s.compiled), tx
	}
	return s.bound
}

// advance writes a match's Progress, if the stored match is one stamp behind.
func (p preparedStatements) advance(tx *gorm.DB, m *Match) error {
	marks := quickjson.String(&m.Marks)
	result, err := p.advanceMatch.within(tx).Exec(m.Version, m.Stamp, m.Waiting, marks, int64(m.Wake), int64(m.Updated), m.ID, m.Stamp-1)
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	if err == nil && rows == 0 {
		return ErrConflict
	}
	return err
}

func (p preparedStatements) log(tx *gorm.DB, m *Move) error {
	_, err := p.insertMove.within(tx).Exec(m.MatchID, m.Version, m.Seat, m.Text, m.Events, m.State, m.Revealed, int64(m.Made))
	return err
}
