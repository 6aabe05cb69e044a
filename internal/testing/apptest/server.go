package apptest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/pgtest"
	"quarterdeck/internal/testing/seed"
)

var printedAddress = regexp.MustCompile(`(http://127\.0\.0\.1:\d+)\D`)

// Server is `quarterdeck serve` with a data folder of its own. It is killed when
// the test ends.
type Server struct {
	*Process
	// URL has no slash at its end.
	URL  string
	Data string
	// DB is the URL of its PostgreSQL database, if it has one.
	DB string

	t          testing.TB
	binary     string
	flags      []string
	earlierLog string
	seed       string
	launches   int
}

// Start serves on a free port, with bots that do not pause. The flags come last,
// so they can override that. It deals from the test's next seed, and keeps its
// data in SQLite unless the test has called UsePostgres.
func Start(t testing.TB, flags ...string) *Server {
	t.Helper()
	if usesPostgres(t) {
		return StartOn(t, pgtest.Database(t), flags...)
	}
	return StartOn(t, "", flags...)
}

// StartOn is Start with the URL of a PostgreSQL database, or "" for SQLite.
func StartOn(t testing.TB, db string, flags ...string) *Server {
	t.Helper()
	return start(t, &Server{Data: t.TempDir(), DB: db, flags: flags})
}

// StartIn is Start on a data folder that the test has filled.
func StartIn(t testing.TB, folder string, flags ...string) *Server {
	t.Helper()
	return start(t, &Server{Data: folder, flags: flags})
}

// StartSeeded is Start on SQLite with a given seed, so that two servers can deal alike.
func StartSeeded(t testing.TB, from string, flags ...string) *Server {
	t.Helper()
	return start(t, &Server{Data: t.TempDir(), seed: from, flags: flags})
}

// StartBinary is Start with another build, such as a release, or with "" this one.
// Advice, Secrets and Outbox would migrate an older build's database under it.
func StartBinary(t testing.TB, binary string, flags ...string) *Server {
	t.Helper()
	return start(t, &Server{Data: t.TempDir(), binary: binary, flags: flags})
}

func start(t testing.TB, s *Server) *Server {
	t.Helper()
	s.t, s.seed = t, cmp.Or(s.seed, seed.Next(t))
	if err := s.launch("127.0.0.1:0"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		s.Kill()
		log := s.Log()
		if _, race, found := strings.Cut(log, "WARNING: DATA RACE"); found {
			t.Errorf("the server has a data race:%s", race)
		} else if t.Failed() {
			t.Logf("the server's log ends:\n%s", log[max(0, len(log)-3000):])
		}
	})
	return s
}

func (s *Server) launch(addr string) error {
	s.t.Helper()
	// A restarted server must not deal its first matches again.
	from := fmt.Sprint(s.seed, "/", s.launches)
	command := commandOf(s.t, s.binary, from, append([]string{"serve", "--addr", addr, "--data", s.Data, "--db", s.DB, "--bot-delay", "0"}, s.flags...)...)
	process, err := Launch(command)
	if err != nil {
		return err
	}
	url, err := process.Await(printedAddress)
	if err != nil {
		process.Kill()
		return err
	}
	s.Process, s.URL = process, url
	s.launches++
	return nil
}

// Addr is the host and port.
func (s *Server) Addr() string { return strings.TrimPrefix(s.URL, "http://") }

// Restart kills the server if it is running, and starts it on the same port and
// folder, with any further flags.
func (s *Server) Restart(flags ...string) {
	s.t.Helper()
	s.Kill()
	s.earlierLog, s.flags = s.Log(), append(s.flags, flags...)
	// An outgoing connection may hold the port for a moment.
	var err error
	if !Poll(func() bool { err = s.launch(s.Addr()); return err == nil }) {
		s.t.Fatal(err)
	}
}

// Traces lists those of the texts that some file of the data folder holds.
func (s *Server) Traces(texts ...string) (found []string) {
	s.t.Helper()
	entries, err := os.ReadDir(s.Data)
	if err != nil {
		s.t.Fatal(err)
	}
	var files [][]byte
	// Pages move from the log to the database, so the log is read first.
	for _, entry := range slices.Backward(entries) {
		content, err := os.ReadFile(filepath.Join(s.Data, entry.Name()))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.t.Fatal(err)
		}
		files = append(files, content)
	}
	for _, text := range texts {
		if slices.ContainsFunc(files, func(content []byte) bool { return bytes.Contains(content, []byte(text)) }) {
			found = append(found, text)
		}
	}
	return found
}

// AwaitErased fails the test unless all the texts leave the data folder.
func (s *Server) AwaitErased(texts ...string) {
	s.t.Helper()
	var left []string
	if !Poll(func() bool { left = s.Traces(texts...); return len(left) == 0 }) {
		s.t.Fatalf("the data folder still holds %q", left)
	}
}

// Log is all that the server has printed, over all its starts.
func (s *Server) Log() string { return s.earlierLog + s.Output() }
