package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/models"
)

// listedNight hosts a night with a long class list, and returns words that are in all its names.
func listedNight(t *testing.T, server *apptest.Server, number int) (*gameNight, string) {
	t.Helper()
	n, family := hostNight(t, server), fmt.Sprintf("Quillon%c", 'a'+number)
	var list strings.Builder
	for i := range 300 {
		fmt.Fprintf(&list, "Pupil%d %s\n", i, family)
	}
	n.call(http.MethodPost, "/roster", list.String(), http.StatusOK)
	return n, family
}

func TestADeletedNightLeavesTheFolderOfABusyServerAndOfAKilledOne(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t, "--rate-limit", "off")
	c := startCrew(t, server, 2)
	defer c.stop()
	server.Visitor().Stream(c.first[0].URL + "/stream").Next()
	_, kept := listedNight(t, server, 0)
	for number, afterwards := range []func(){func() {}, func() {}, func() { server.Restart() }} {
		n, family := listedNight(t, server, 1+number)
		n.join("Pupil7 " + family).OK()
		n.startRound(blackBones)
		match := n.view().Tables[0].Match
		server.Visitor().Stream(n.Projector + "/stream").Next()
		c.awaitMoves(t, 5)
		n.console().Follow(`a:contains("Settings")`).Follow(`a:contains("Delete")`).Submit("main button").OK()
		afterwards()
		server.AwaitErased(family, match)
	}
	if len(server.Traces(kept)) == 0 {
		t.Error("the folder does not show even the night that is kept")
	}
}

func TestAnUpgradeErasesWhatAnEarlierVersionDeleted(t *testing.T) {
	t.Parallel()
	for name, kept := range keptDatabases(t) {
		if kept.Site == nil {
			continue
		}
		if left := apptest.StartIn(t, kept.unpack(t)).Traces(kept.Site.Deleted...); len(left) > 0 {
			t.Errorf("%s still holds %q", name, left)
		}
	}
}

func TestSIGHUPClosesAsCleanlyAsSIGTERM(t *testing.T) {
	// If the tests ran under nohup, the server would inherit that.
	heard := make(chan os.Signal, 1)
	signal.Notify(heard, syscall.SIGHUP)
	server := apptest.Start(t)
	signal.Stop(heard)

	match := duel(server)
	match.Events(0).Next()
	match.Play(0, "end")
	if status := server.HangUp(); status != 0 {
		t.Errorf("the exit status is %d", status)
	}
	if left, _ := filepath.Glob(filepath.Join(server.Data, models.FileName+"-*")); len(left) > 0 {
		t.Errorf("the database was not closed, and left %v", left)
	}
	server.Restart()
	match.Play(1, "end")
}

func TestUnderNohupTheServerOutlivesItsTerminal(t *testing.T) {
	t.Parallel()
	plain := apptest.Command(t, "serve", "--addr", "127.0.0.1:0", "--data", t.TempDir())
	command := exec.Command("nohup", plain.Args...)
	command.Dir, command.Env = plain.Dir, plain.Env
	process, err := apptest.Launch(command)
	must(t, err)
	defer process.Kill()
	base, err := process.Await(regexp.MustCompile(`(http://127\.0\.0\.1:\d+)\D`))
	must(t, err)

	must(t, command.Process.Signal(syscall.SIGHUP))
	match := apptest.NewAPI(t, base).Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}})
	for turn := range 6 {
		match.Play(turn%2, "end")
	}
	if process.Exited() {
		t.Error("the server stopped")
	}
}
