package models

import (
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	// ErrUnavailable is wrapped in the error of any call that failed because the database
	// is out of reach, full or failing. The same call may succeed later.
	ErrUnavailable = errors.New("the database is unavailable")
	// ErrUnconfirmed is wrapped beside it if the answer to a commit was lost, so that the write may have been stored.
	ErrUnconfirmed = errors.New("a commit was not confirmed")
)

// Outage is a spell in which every write has found the database unavailable.
type Outage struct {
	// Until is zero while it lasts.
	Since, Until Millis
	// DiskFault is set if the last write failed for want of space or of a working disk.
	DiskFault bool
}

// Lasts reports whether writes are still failing.
func (o Outage) Lasts() bool { return o.Since != 0 && o.Until == 0 }

// Outage gives this server's latest, or the zero value if it has had none.
func (s *Store) Outage() Outage { return *s.writer.outage.Load() }

// after is the outage once a write has ended. A write's own mistake says nothing of the database.
func (o *Outage) after(err error) *Outage {
	switch {
	case errors.Is(err, ErrUnavailable) && o.Lasts():
		return &Outage{Since: o.Since, DiskFault: IsDiskFault(err)}
	case errors.Is(err, ErrUnavailable):
		return &Outage{Since: Now(), DiskFault: IsDiskFault(err)}
	case err == nil && o.Lasts():
		return &Outage{Since: o.Since, Until: Now()}
	}
	return o
}

// IsDiskFault reports whether a write failed for want of space or of a working disk.
func IsDiskFault(err error) bool {
	const diskFull, ioError = "53100", "58030"
	return isSQLite(err, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR) || hasState(err, diskFull, ioError)
}

// isOutOfReach reports a failure that is no statement's own, so that any other would have met it too.
func isOutOfReach(err error) bool {
	const connection, shutdown, tooManyConnections, readOnly, idleTooLong = "08", "57P", "53300", "25006", "25P03"
	return isLost(err) || isSQLite(err, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY) ||
		hasState(err, connection, shutdown, tooManyConnections, readOnly, idleTooLong)
}

// isLost reports that the connection failed.
func isLost(err error) bool {
	_, unconnected := errors.AsType[*pgconn.ConnectError](err)
	_, broken := errors.AsType[*net.OpError](err)
	return unconnected || broken ||
		slices.ContainsFunc([]error{driver.ErrBadConn, pgconn.ErrConnClosed, io.EOF, io.ErrUnexpectedEOF}, func(lost error) bool { return errors.Is(err, lost) })
}

// isDeadlock reports that PostgreSQL has undone a transaction so that another server's could go on.
func isDeadlock(err error) bool { return hasState(err, "40P01") }

func isSQLite(err error, kinds ...int) bool {
	fault, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(kinds, fault.Code()&0xff)
}

// hasState reports whether PostgreSQL gave an error whose SQLSTATE starts in one of these ways.
func hasState(err error, starts ...string) bool {
	fault, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(fault.Code, start) })
}

// sorted adds ErrUnavailable to a driver's error where that is its cause. It is done
// here, since further up a broken connection could as well be the visitor's.
func sorted(err error) error {
	if err == nil || errors.Is(err, ErrUnavailable) || (!isOutOfReach(err) && !IsDiskFault(err)) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}
