// Package pgtest runs a real PostgreSQL on loopback for tests.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"quarterdeck/internal/testing/needs"
)

const patience = time.Minute

// Cluster is one PostgreSQL server with a folder of its own.
type Cluster struct {
	programs, folder string
	port             int
	server           *exec.Cmd
	databases        atomic.Int64
}

var (
	shared      *Cluster
	startShared = sync.OnceValue(func() (err error) {
		shared, err = start()
		return err
	})
)

// Database makes an empty database on the package's shared cluster and returns
// its URL. A package that calls it must call Cleanup from its TestMain.
func Database(t testing.TB) string {
	t.Helper()
	needs.Program(t, "PostgreSQL")
	if err := startShared(); err != nil {
		t.Fatal(err)
	}
	return shared.Database(t)
}

// Cleanup stops the shared cluster.
func Cleanup() {
	if shared != nil {
		shared.remove()
	}
}

// Start runs a cluster that the test may stop and restart.
func Start(t testing.TB) *Cluster {
	t.Helper()
	needs.Program(t, "PostgreSQL")
	cluster, err := start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(cluster.remove)
	return cluster
}

// findPrograms returns the folder of the server's programs, which Debian and
// Homebrew keep off the PATH.
func findPrograms() (string, error) {
	for _, pattern := range []string{"/usr/lib/postgresql/*", "/opt/homebrew/opt/postgresql*", "/usr/local/opt/postgresql*"} {
		found, err := filepath.Glob(pattern + "/bin/initdb")
		if err != nil {
			return "", err
		}
		if len(found) > 0 {
			return filepath.Dir(found[len(found)-1]), nil
		}
	}
	onPath, err := exec.LookPath("initdb")
	if err != nil {
		return "", fmt.Errorf("`make test` installs PostgreSQL, or says how to: %w", err)
	}
	return filepath.Dir(onPath), nil
}

func start() (*Cluster, error) {
	programs, err := findPrograms()
	if err != nil {
		return nil, err
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	c := &Cluster{programs: programs, port: free.Addr().(*net.TCPAddr).Port}
	if c.folder, err = os.MkdirTemp("", "pgtest"); err != nil {
		return nil, err
	}
	if err := errors.Join(free.Close(), handOver(c.folder)); err != nil {
		return nil, err
	}
	if output, err := c.command("initdb", "--username=quarterdeck", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("initdb: %w: %s", err, output)
	}
	return c, c.Resume()
}

func (c *Cluster) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(c.programs, program), append([]string{"-D", c.folder}, args...)...)
	command.Dir = c.folder
	confine(command)
	return command
}

// Resume starts the server, and waits until it answers.
func (c *Cluster) Resume() error {
	c.server = c.command("postgres", "-h", "127.0.0.1", "-p", fmt.Sprint(c.port), "-k", "", "-c", "max_connections=300")
	if err := c.server.Start(); err != nil {
		return err
	}
	var err error
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if err = c.exec("SELECT 1"); err == nil {
			break
		}
	}
	return err
}

// Stop shuts the server down, cutting every connection.
func (c *Cluster) Stop() {
	_ = c.server.Process.Signal(os.Interrupt) // It may have stopped already.
	_ = c.server.Wait()                       // However it ended, it has.
}

func (c *Cluster) remove() {
	c.Stop()
	_ = os.RemoveAll(c.folder) // At worst a temporary folder is left.
}

func (c *Cluster) url(database string) string {
	return fmt.Sprintf("postgres://quarterdeck@127.0.0.1:%d/%s?sslmode=disable", c.port, database)
}

func (c *Cluster) exec(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	line, err := pgx.Connect(ctx, c.url("postgres"))
	if err != nil {
		return err
	}
	_, err = line.Exec(ctx, statement)
	return errors.Join(err, line.Close(ctx))
}

// Database makes an empty database and returns its URL.
func (c *Cluster) Database(t testing.TB) string {
	t.Helper()
	name := fmt.Sprint("test", c.databases.Add(1))
	if err := c.exec("CREATE DATABASE " + name); err != nil {
		t.Fatal(err)
	}
	return c.url(name)
}
