package apptest

import (
	"path"
	"sync"
	"testing"

	"quarterdeck/internal/testing/needs"
)

// onPostgres holds the names of the running tests that have called UsePostgres.
var onPostgres sync.Map

// UsePostgres has Start give each server of this test, and of its subtests, an
// empty PostgreSQL database in place of SQLite.
func UsePostgres(t testing.TB) {
	t.Helper()
	needs.Program(t, "PostgreSQL")
	onPostgres.Store(t.Name(), true)
	t.Cleanup(func() { onPostgres.Delete(t.Name()) })
}

func usesPostgres(t testing.TB) bool {
	for name := t.Name(); name != "."; name = path.Dir(name) {
		if _, asked := onPostgres.Load(name); asked {
			return true
		}
	}
	return false
}
