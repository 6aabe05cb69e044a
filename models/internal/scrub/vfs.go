// Package scrub keeps stale copies of rows out of a SQLite database's file.
//
// secure_delete blanks a row where it lies. But when SQLite moves rows between
// pages it leaves copies in the pages' unallocated space, and never looks at them
// again. This package is a VFS shim (https://www.sqlite.org/vfs.html#vfs_shims)
// that blanks that space as a page is written to the file, which a checkpoint
// does. Commits go to the write-ahead log, and never pass through here.
package scrub

import (
	"bytes"
	"errors"
	"sync"
	"unsafe"

	"modernc.org/libc"
	sqlite3 "modernc.org/sqlite/lib"
)

// VFS is the shim's name, for the vfs parameter of a database's address.
const VFS = "scrub"

type (
	openFunc = func(tls *libc.TLS, vfs, name, file uintptr, flags int32, outFlags uintptr) int32
	ioFunc   = func(tls *libc.TLS, file, buffer uintptr, size int32, offset int64) int32
)

// methods are the system's methods for a file, with write in the place of theirs.
type methods struct {
	sqlite3.Tsqlite3_io_methods
	systemWrite uintptr
}

var (
	systemVFS uintptr
	// shimmed has our methods for each set of the system's. SQLite keeps their
	// addresses, so they are in its memory and are never freed.
	shimmed   = map[uintptr]uintptr{}
	shimmedMu sync.Mutex
)

// Register makes the shim known to SQLite, the first time that it is called.
func Register() error { return register() }

var register = sync.OnceValue(func() error {
	tls := libc.NewTLS()
	defer tls.Close()
	systemVFS = sqlite3.Xsqlite3_vfs_find(tls, 0)
	name, err := libc.CString(VFS)
	shim := allocate[sqlite3.Tsqlite3_vfs](tls)
	if err == nil && systemVFS != 0 && shim != 0 {
		vfs := at[sqlite3.Tsqlite3_vfs](shim)
		*vfs = *at[sqlite3.Tsqlite3_vfs](systemVFS)
		vfs.FzName, vfs.FxOpen = name, recast[uintptr, openFunc](open)
		if sqlite3.Xsqlite3_vfs_register(tls, shim, 0) == sqlite3.SQLITE_OK {
			return nil
		}
	}
	return errors.New("SQLite has no memory to start with")
})

func open(tls *libc.TLS, _, name, file uintptr, flags int32, outFlags uintptr) int32 {
	systemOpen := recast[openFunc](at[sqlite3.Tsqlite3_vfs](systemVFS).FxOpen)
	if code := systemOpen(tls, systemVFS, name, file, flags, outFlags); code != sqlite3.SQLITE_OK || flags&sqlite3.SQLITE_OPEN_MAIN_DB == 0 {
		return code
	}
	shimmedMu.Lock()
	defer shimmedMu.Unlock()
	opened := at[sqlite3.Tsqlite3_file](file)
	if shimmed[opened.FpMethods] == 0 {
		ours, system := allocate[methods](tls), at[sqlite3.Tsqlite3_io_methods](opened.FpMethods)
		if ours == 0 {
			return sqlite3.SQLITE_NOMEM // SQLite closes the file.
		}
		*at[methods](ours) = methods{*system, system.FxWrite}
		at[methods](ours).FxWrite = recast[uintptr, ioFunc](write)
		shimmed[opened.FpMethods] = ours
	}
	opened.FpMethods = shimmed[opened.FpMethods]
	return sqlite3.SQLITE_OK
}

func write(tls *libc.TLS, file, buffer uintptr, size int32, offset int64) int32 {
	own := at[methods](at[sqlite3.Tsqlite3_file](file).FpMethods)
	page := unsafe.Slice(at[byte](buffer), size)
	if !isBlank(unallocated(page, offset)) && !own.mayHavePointerMaps(tls, file) {
		// The buffer is SQLite's, so a copy is blanked.
		buffer = tls.Alloc(len(page))
		defer tls.Free(len(page))
		blanked := unsafe.Slice(at[byte](buffer), size)
		copy(blanked, page)
		clear(unallocated(blanked, offset))
	}
	return recast[ioFunc](own.systemWrite)(tls, file, buffer, size, offset)
}

// mayHavePointerMaps is true if someone has turned auto_vacuum on. Its pages
// cannot be told from a B-tree's, and blanking one would damage the database.
func (m *methods) mayHavePointerMaps(tls *libc.TLS, file uintptr) bool {
	const size = 4
	field := tls.Alloc(size)
	defer tls.Free(size)
	return recast[ioFunc](m.FxRead)(tls, file, field, size, largestRootAt) != sqlite3.SQLITE_OK || !isBlank(at[[size]byte](field)[:])
}

func isBlank(space []byte) bool { return bytes.Count(space, []byte{0}) == len(space) }

// recast reads a value as another type of its size. The driver is C translated
// to Go, in which every pointer, to data or to a function, is a uintptr.
func recast[To, From any](value From) To { return *(*To)(unsafe.Pointer(&value)) }

func at[T any](address uintptr) *T { return recast[*T](address) }

func allocate[T any](tls *libc.TLS) uintptr {
	var value T
	return sqlite3.Xsqlite3_malloc(tls, int32(unsafe.Sizeof(value)))
}
