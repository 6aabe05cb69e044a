package models

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	_ "modernc.org/sqlite" // This driver needs no C compiler.

	"quarterdeck/models/internal/scrub"
)

// FileName is the database's name in the data folder.
const FileName = "quarterdeck.db"

// setAsideLog ends the name of a log that belonged to a database since replaced.
const setAsideLog = "-wal.before-restore"

const forReading = "&mode=ro"

// An immediate transaction waits for the lock at its start. A deferred one
// fails at its first write, whatever the busy timeout. A checkpoint every
// 32 MB, not the usual 4, copies a busy page back once for many commits.
var forWriting = "&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)" +
	"&_pragma=cache_size(-6000)&_pragma=wal_autocheckpoint(8000)&_pragma=temp_store(MEMORY)" +
	fmt.Sprintf("&_pragma=secure_delete(ON)&vfs=%s&_pragma=max_page_count(%d)", scrub.VFS, scrub.MaxPages)

// ClaimSQLite opens a folder's database for the one process that may serve it.
func ClaimSQLite(folder string) (*Store, error) {
	if err := ensureWritable(folder); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, "quarterdeck.lock"))
	switch taken, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock the data folder %s: %w", folder, err)
	case !taken:
		return nil, fmt.Errorf("another Quarterdeck is already using the data folder %s; stop it, or choose another with --data", folder)
	}
	var store *Store
	path := filepath.Join(folder, FileName)
	file, err := os.Stat(path)
	if err == nil {
		err = setAsideStaleLog(path)
	}
	if err == nil {
		store, err = OpenSQLite(folder)
	}
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	store.release = lock.Unlock
	if store.eraser, err = startEraser(path, file.Size() == 0, store.writer); err == nil {
		store.writer.recall, err = startRecall(store.writer.db)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database %s: %w", path, err), store.Close())
	}
	return store, nil
}

// OpenSQLite opens the database in a folder, making both if need be. A server's
// memory would not see what this store writes.
func OpenSQLite(folder string) (*Store, error) {
	if err := ensureWritable(folder); err != nil {
		return nil, err
	}
	path := filepath.Join(folder, FileName)
	// Merely connecting to write can change a file, so its version is read first.
	err := readingSQLite(path, func(db *gorm.DB) error {
		_, err := pendingMigrations(db)
		return err
	})
	var store *Store
	if err == nil {
		store, err = openStore(func(connections int) (*gorm.DB, error) {
			if connections == 1 {
				return connectMigrated(path)
			}
			return connectSQLite(path, connections, forReading)
		}, max(4, runtime.GOMAXPROCS(0)))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	return store, nil
}

func connectMigrated(path string) (*gorm.DB, error) {
	db, err := connectSQLite(path, 1, forWriting)
	if err != nil {
		return nil, err
	}
	if err := migrate(db); err != nil {
		return nil, errors.Join(err, closeDB(db))
	}
	return db, nil
}

// ensureWritable makes the file itself, because it holds keys and SQLite would
// let other users read it. It opens no file that is there: closing one would
// drop the locks that SQLite holds on it in this process.
func ensureWritable(folder string) error {
	err := os.MkdirAll(folder, 0o700)
	if err == nil {
		var file *os.File
		if file, err = os.OpenFile(filepath.Join(folder, FileName), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600); err == nil {
			err = file.Close()
		}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("cannot write to the data folder %s: %w; choose another with --data", folder, cause.Err)
	}
	return nil
}

// setAsideStaleLog makes a restore safe after a crash. A backup is not in WAL
// mode, so a log beside one belongs to the database that it replaced, and SQLite
// would play that log into it.
func setAsideStaleLog(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	var header [19]byte
	_, err = io.ReadFull(file, header[:])
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil // A file too short for a header is new.
	}
	const rollbackMode = 1
	if err = errors.Join(err, file.Close()); err != nil || header[18] != rollbackMode {
		return err
	}
	if err := os.Rename(path+"-wal", path+setAsideLog); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func connectSQLite(path string, connections int, settings string) (*gorm.DB, error) {
	if err := scrub.Register(); err != nil {
		return nil, err
	}
	address := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_pragma=busy_timeout(10000)" + settings
	return connect(sqlite.New(sqlite.Config{DriverName: "sqlite", DSN: address}), connections)
}

func readingSQLite(path string, work func(*gorm.DB) error) error {
	db, err := connectSQLite(path, 1, forReading)
	if err != nil {
		return err
	}
	return errors.Join(work(db), closeDB(db))
}
