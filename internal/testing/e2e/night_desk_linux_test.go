package e2e

import (
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

// The button is never pressed by its owner here, because these tests run the
// real binary and stay on loopback. wifi_test.go presses it.

// doubleClick starts the binary on a desktop whose browser only prints its address.
func doubleClick(t *testing.T, data, addr string) *apptest.Process {
	t.Helper()
	desktop := t.TempDir()
	must(t, os.WriteFile(filepath.Join(desktop, "xdg-open"), []byte("#!/bin/sh\necho \"browsing $1 now\"\n"), 0o700))
	command := apptest.Command(t)
	command.Env = append(command.Env, "PATH="+desktop, "DISPLAY=:0", "SSH_CONNECTION=", "QUARTERDECK_ADDR="+addr, "QUARTERDECK_DATA="+data)
	process, err := apptest.Launch(command)
	must(t, err)
	t.Cleanup(process.Kill)
	return process
}

func browsed(t *testing.T, process *apptest.Process) (base, opened string) {
	t.Helper()
	opened, err := process.Await(regexp.MustCompile(`browsing (\S+) now`))
	must(t, err)
	base, _, _ = strings.Cut(opened, "/desk/")
	return base, opened
}

func offeredWifi(t *testing.T, opened string) bool {
	t.Helper()
	return apptest.NewVisitor(t, "").Open(opened).Has("#wifi")
}

func TestOnlyTheBrowserThatADoubleClickOpensIsOfferedTheWifi(t *testing.T) {
	base, opened := browsed(t, doubleClick(t, t.TempDir(), "127.0.0.1:0"))
	stranger := apptest.NewVisitor(t, base)
	stranger.Do(http.MethodHead, opened, "")
	if stranger.Open("/desk/guess").Has("#wifi") || stranger.Open(opened+"0").Has("#wifi") || !offeredWifi(t, opened) || stranger.Open(opened).Has("#wifi") {
		t.Error("the button is not the first browser's alone")
	}
	if status := stranger.Do(http.MethodPost, "/wifi", "").Status; status != http.StatusForbidden {
		t.Errorf("a stranger's press gave %d", status)
	}
}

func TestASecondDoubleClickOpensTheRunningServer(t *testing.T) {
	data := t.TempDir()
	first := doubleClick(t, data, "127.0.0.1:0")
	base, opened := browsed(t, first)
	owner := apptest.NewVisitor(t, base)
	owner.Open(opened)

	second := doubleClick(t, data, "127.0.0.1:0")
	baseAgain, openedAgain := browsed(t, second)
	apptest.Eventually(t, "the second start to end", second.Exited)
	if status := second.Terminate(); status != 0 || baseAgain != base {
		t.Errorf("with a server at %s, it opened %s and exited with %d", base, baseAgain, status)
	}
	if !offeredWifi(t, openedAgain) || offeredWifi(t, openedAgain) || !owner.Open("/").Has("#wifi") {
		t.Error("the button is not for just the two browsers that were opened")
	}

	record := filepath.Join(data, "desk.json")
	if file, err := os.Stat(record); err != nil || file.Mode().Perm() != 0o600 {
		t.Errorf("the record is %v: %v", file, err)
	}
	first.Terminate()
	if _, err := os.Stat(record); err == nil {
		t.Error("the record outlasts the server")
	}
}

func TestADoubleClickOpensAServerThatATerminalStarted(t *testing.T) {
	server := apptest.Start(t)
	if base, opened := browsed(t, doubleClick(t, server.Data, server.Addr())); base != server.URL || !offeredWifi(t, opened) {
		t.Errorf("it opened %s, and not %s with the button", base, server.URL)
	}
	server.Restart("--base-url", "http://localhost:1")
	if base, opened := browsed(t, doubleClick(t, server.Data, server.Addr())); base != server.URL || offeredWifi(t, opened) {
		t.Errorf("with a fixed address it opened %s, and not %s without the button", base, server.URL)
	}
}

func TestDoubleClicksTogetherStartOneServer(t *testing.T) {
	data := filepath.Join(t.TempDir(), "new")
	var clicks []*apptest.Process
	for range 4 {
		clicks = append(clicks, doubleClick(t, data, "127.0.0.1:0"))
	}
	bases, started := map[string]bool{}, 0
	for _, click := range clicks {
		base, opened := browsed(t, click)
		bases[base] = true
		started += strings.Count(click.Output(), "is ready")
		if !offeredWifi(t, opened) {
			t.Errorf("a browser lacks the button after:\n%s", click.Output())
		}
	}
	if len(bases) != 1 || started != 1 {
		t.Errorf("%d servers started, and the browsers went to %v", started, bases)
	}
}

func TestADoubleClickAfterACrashAvoidsAnotherProgramOnThePort(t *testing.T) {
	data := t.TempDir()
	crashed := doubleClick(t, data, "127.0.0.1:0")
	oldBase, oldTicket := browsed(t, crashed)
	crashed.Kill()
	addr := strings.TrimPrefix(oldBase, "http://")
	var other net.Listener
	apptest.Eventually(t, "the port to be free", func() bool { other, _ = net.Listen("tcp", addr); return other != nil })
	defer other.Close()

	base, opened := browsed(t, doubleClick(t, data, addr))
	if base == oldBase || !offeredWifi(t, opened) || offeredWifi(t, base+strings.TrimPrefix(oldTicket, oldBase)) {
		t.Fatalf("after a crash at %s it opened %s, or gave the button to the wrong browser", oldBase, base)
	}
	if again, _ := browsed(t, doubleClick(t, data, addr)); again != base {
		t.Errorf("the next double click opened %s and not %s", again, base)
	}
}
