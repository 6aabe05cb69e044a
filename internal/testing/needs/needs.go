// Package needs lets a test say what it needs beyond Go. Under `go test -short`,
// which `make quick` runs, such a test is skipped. In any other run nothing is
// skipped, and a missing program fails the test.
package needs

import "testing"

// Program says that the test runs a program that Go does not bring.
func Program(t testing.TB, name string) {
	t.Helper()
	skipIfShort(t, name)
}

// Time says that the test takes too long for a quick run: over a second or two of a
// core, or more than five of waiting.
func Time(t testing.TB) {
	t.Helper()
	skipIfShort(t, "more time")
}

func skipIfShort(t testing.TB, what string) {
	t.Helper()
	if testing.Short() {
		t.Skip("needs " + what) // `make quick` sorts its report by these words.
	}
}
