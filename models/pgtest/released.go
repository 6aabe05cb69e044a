// Package pgtest keeps the released names of internal/testing/pgtest, which runs
// a real PostgreSQL on loopback for tests.
package pgtest

import (
	"testing"

	"quarterdeck/internal/testing/pgtest"
)

// Cluster is one PostgreSQL server with a folder of its own.
type Cluster = pgtest.Cluster

// Database makes an empty database on the package's shared cluster and returns
// its URL. A package that calls it must call Cleanup from its TestMain.
func Database(t testing.TB) string {
	t.Helper()
	return pgtest.Database(t)
}

// Cleanup stops the shared cluster.
func Cleanup() { pgtest.Cleanup() }

// Start runs a cluster that the test may stop and restart.
func Start(t testing.TB) *Cluster {
	t.Helper()
	return pgtest.Start(t)
}
