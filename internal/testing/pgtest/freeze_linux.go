package pgtest

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// Freeze stops all of the server's processes, so that connections stay open and nothing is answered.
func (c *Cluster) Freeze(t testing.TB) (thaw func()) {
	t.Helper()
	main := c.server.Process.Pid
	stopped := []int{main}
	signal := func(pids []int, signal syscall.Signal) {
		for _, pid := range pids {
			if err := syscall.Kill(pid, signal); err != nil && !errors.Is(err, syscall.ESRCH) {
				t.Error(err)
			}
		}
	}
	thaw = sync.OnceFunc(func() { signal(stopped, syscall.SIGCONT) })
	t.Cleanup(thaw)
	// Once the main process has stopped, it starts no more.
	signal(stopped, syscall.SIGSTOP)
	processes, err := os.ReadDir("/proc")
	if err != nil {
		t.Fatal(err)
	}
	for _, process := range processes {
		status, _ := os.ReadFile("/proc/" + process.Name() + "/status") // It may have ended, or be no process.
		if pid, err := strconv.Atoi(process.Name()); err == nil && strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", main)) {
			stopped = append(stopped, pid)
		}
	}
	signal(stopped[1:], syscall.SIGSTOP)
	return thaw
}
