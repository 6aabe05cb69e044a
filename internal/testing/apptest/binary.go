// Package apptest tests Quarterdeck from outside: it builds the real binary,
// runs it on loopback, and talks to it as a program or a browser without scripts.
//
// A package that uses it needs:
//
//	func TestMain(m *testing.M) { apptest.Main(m) }
package apptest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"quarterdeck/internal/testing/pgtest"
	"quarterdeck/internal/testing/seed"
)

// Patience bounds every wait. It is long because a busy machine is no failure.
const Patience = 40 * time.Second

// seedVariable gives the binary its seed. Only the one that install links reads it.
const seedVariable = "QUARTERDECK_TEST_SEED"

// scratch holds what lasts for the whole test package.
var scratch string

// Main runs a package's tests, then the given clean-ups, and removes the binary.
func Main(m *testing.M, cleanups ...func()) {
	var err error
	if scratch, err = os.MkdirTemp("", "quarterdeck-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	defer pgtest.Cleanup()
	m.Run()
	for _, cleanup := range cleanups {
		cleanup()
	}
}

// Scratch is a folder that lasts until Main returns.
func Scratch() string {
	if scratch == "" {
		panic("the package's TestMain must call apptest.Main or browsertest.Main")
	}
	return scratch
}

// Root is the folder of the sources.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..", "..")
}

var install = sync.OnceValues(func() (string, error) {
	// Go's test cache does not see what a child process reads. Listing the
	// sources here makes any change to them run the tests again.
	err := filepath.WalkDir(Root(), func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		return "", err
	}
	build := exec.Command("go", "install", "-ldflags=-s -w -X quarterdeck/internal/secret.seedVariable="+seedVariable, ".")
	build.Dir, build.Env = Root(), append(os.Environ(), "GOBIN="+Scratch())
	if !strings.Contains(os.Getenv("GOFLAGS"), "-race") {
		build.Env = append(build.Env, "CGO_ENABLED=0")
	}
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go install: %w\n%s", err, output)
	}
	return filepath.Join(Scratch(), "quarterdeck"), nil
})

// Command prepares the binary, built on first use, to run in an empty folder
// with the test's next seed and none of the developer's settings.
func Command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	return commandOf(t, "", seed.Next(t), args...)
}

func commandOf(t testing.TB, binary, from string, args ...string) *exec.Cmd {
	t.Helper()
	if binary == "" {
		var err error
		if binary, err = install(); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command(binary, args...)
	command.Dir = t.TempDir()
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return slices.ContainsFunc([]string{"QUARTERDECK_", "XDG_", "GOGC=", "GOMEMLIMIT="}, func(start string) bool { return strings.HasPrefix(setting, start) })
	})
	command.Env = append(command.Env, "HOME="+command.Dir, seedVariable+"="+from)
	return command
}

// Result is what a command left behind.
type Result struct {
	Stdout, Stderr string
	Status         int
}

// Run runs the binary to its end.
func Run(t testing.TB, stdin string, args ...string) Result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	command := Command(t, args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	limit, cancel := context.WithTimeout(t.Context(), Patience)
	defer cancel()
	defer context.AfterFunc(limit, func() { _ = command.Process.Kill() })() // It may have just ended.
	if err := command.Wait(); err != nil {
		if _, exited := errors.AsType[*exec.ExitError](err); !exited {
			t.Fatal(err)
		}
	}
	return Result{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// Poll reports whether the condition comes to hold within Patience.
func Poll(condition func() bool) bool {
	deadline := time.Now().Add(Patience)
	for pause := 4 * time.Millisecond; !condition(); pause = min(pause*3/2, 100*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// Eventually waits for the condition, and fails the test if it never holds.
func Eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	if !Poll(condition) {
		t.Fatalf("gave up waiting for %s", what)
	}
}
