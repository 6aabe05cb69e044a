package e2e

import (
	"net/http"
	"testing"

	"golang.org/x/sys/unix"

	"quarterdeck/internal/testing/apptest"
)

// A limit on file size stands in for the disk, because mounting one needs root.
func TestAFullDiskRefusesTheMoveClearlyAndRecovers(t *testing.T) {
	server := apptest.Start(t)
	match := duel(server)
	page := server.Visitor().Open(match.Seats[0].URL)
	room := func(bytes uint64) {
		must(t, unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
	}
	room(0)
	answer, refused := match.Post(0, 0, "end"), page.Submit(endTurn)
	wantWords(t, answer.Body+refused.Words("#notice"), "the server's disk is full", "The server's disk is full")
	if answer.Status != http.StatusServiceUnavailable || !refused.Has(endTurn) || match.View(0).Version != 0 {
		t.Fatalf("the move gave %d, and the match is %+v", answer.Status, match.View(0))
	}
	room(unix.RLIM_INFINITY)
	match.Play(0, "end")
	server.Restart()
	match.Play(1, "end")
}
