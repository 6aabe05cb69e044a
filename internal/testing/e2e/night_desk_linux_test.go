package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

// The button is never pressed by its owner here, because tests stay on loopback.
func TestOnlyTheBrowserThatADoubleClickOpensIsOfferedTheWifi(t *testing.T) {
	desktop := t.TempDir()
	must(t, os.WriteFile(filepath.Join(desktop, "xdg-open"), []byte("#!/bin/sh\necho \"browsing $1 now\"\n"), 0o700))
	command := apptest.Command(t)
	command.Env = append(command.Env, "PATH="+desktop, "DISPLAY=:0", "SSH_CONNECTION=", "QUARTERDECK_ADDR=127.0.0.1:0")
	process, err := apptest.Launch(command)
	must(t, err)
	defer process.Kill()
	opened, err := process.Await(regexp.MustCompile(`browsing (\S+) now`))
	must(t, err)
	base, _, _ := strings.Cut(opened, "/desk/")

	owner, stranger := apptest.NewVisitor(t, base), apptest.NewVisitor(t, base)
	if stranger.Open("/desk/guess").Has("#wifi") || !owner.Open(opened).Has("#wifi") || stranger.Open(opened).Has("#wifi") {
		t.Error("the button is not the first browser's alone")
	}
	if status := stranger.Do(http.MethodPost, "/wifi", "").Status; status != http.StatusForbidden {
		t.Errorf("a stranger's press gave %d", status)
	}
}
