package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/testing/apptest"
)

const undoButton = "#undo button"

func postUndo(server *apptest.Server, match *apptest.Match, seat, version int) *apptest.Response {
	return server.API().Call(http.MethodPost, "/matches/"+match.ID+"/undo", match.Token(seat), map[string]int{"version": version})
}

func wantAnswer(t *testing.T, response *apptest.Response, status int, words string) {
	t.Helper()
	if response.Status != status {
		t.Errorf("status %d, want %d: %.200s", response.Status, status, response.Body)
	}
	wantWords(t, response.Body, words)
}

// quietStart is a match whose first "end" shows nothing, and hands the turn on.
func quietStart() apptest.NewMatch {
	return apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}}
}

func TestAnUndoRestoresTheGameAndLeavesNoTraceInTheFile(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := server.API().Create(quietStart())
	start := match.View(0)
	if start.CanUndo {
		t.Error("undo is offered before any move")
	}
	wantAnswer(t, postUndo(server, match, 0, 0), http.StatusConflict, "no move to take back")
	if moved := match.Play(0, "end"); !moved.CanUndo || match.View(1).CanUndo {
		t.Fatal("undo should be offered to the mover alone")
	}
	wantAnswer(t, postUndo(server, match, 1, 1), http.StatusConflict, "no move to take back")
	wantAnswer(t, postUndo(server, match, apptest.Spectator, 1), http.StatusUnauthorized, "token")
	wantAnswer(t, postUndo(server, match, 0, 0), http.StatusConflict, "nothing was taken back")

	server.Restart()
	undone := apptest.Decode[apptest.View](t, postUndo(server, match, 0, 1), http.StatusOK)
	if undone.Version != 2 || string(undone.View) != string(start.View) || !slices.Equal(undone.Moves, start.Moves) {
		t.Errorf("after the undo: %+v", undone)
	}
	wantAnswer(t, postUndo(server, match, 0, 2), http.StatusConflict, "all that you can")
	wantAnswer(t, match.Post(0, 0, start.Moves[1]), http.StatusConflict, "moved on")

	for range 8 {
		seat := match.View(0).Waiting[0]
		match.Play(seat, server.Advice(match.ID, seat))
	}
	end := match.Play(0, "resign")
	file := exported(t, server, match.ID)
	if len(file.Moves) != end.Version-2 {
		t.Errorf("%d moves in the file of a match at version %d", len(file.Moves), end.Version)
	}
	wantVerified(t, file)
}

func TestAnUndoIsRefusedAfterChanceOrAnAnswer(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	answered := duel(server)
	answered.Play(0, "end")
	answered.Play(1, "end")
	wantAnswer(t, postUndo(server, answered, 0, 2), http.StatusConflict, "another move has been made")

	rolled := server.API().Create(boneTown())
	wantAnswer(t, postUndo(server, rolled, 0, rolled.Play(0, "roll").Version), http.StatusConflict, "used chance")

	turned := duel(server)
	start, sail := turned.View(0), ""
	for _, move := range start.Moves {
		if square, sails := strings.CutPrefix(move, "sail "); sails && strings.Contains(string(start.View), `"`+square+`":"?"`) {
			sail = move
		}
	}
	wantAnswer(t, postUndo(server, turned, 0, turned.Play(0, sail).Version), http.StatusConflict, "showed something hidden")
}

func TestTheHostCanTurnUndoOff(t *testing.T) {
	t.Parallel()
	server, request := apptest.Start(t), quietStart()
	request.Undo = new(false)
	match := server.API().Create(request)
	if match.Play(0, "end").CanUndo {
		t.Error("the API offers an undo")
	}
	wantAnswer(t, postUndo(server, match, 0, 1), http.StatusForbidden, "undo is off")

	for setting, offered := range map[string]bool{"on": true, "off": false} {
		page := server.Visitor().Open("/new/"+blackBones).Submit("main form button", "first", "0", "seat-1", "local", "undo", setting).OK()
		page = page.Submit(unveil).OK().Submit("#typed-move button", "typed", "end").OK()
		if page.Has(undoButton) != offered {
			t.Fatalf("with undo %s, the button's presence is %v", setting, !offered)
		}
		if offered {
			form := page.Form(undoButton)
			wantWords(t, form.Send().OK().Words("#log"), "takes a move back")
			wantAnswer(t, form.Send().Response, http.StatusConflict, "all that you can")
		}
	}
}

func TestMovingAndUndoingWinsNoTime(t *testing.T) {
	t.Parallel()
	server, request := apptest.Start(t), quietStart()
	request.DecisionSeconds = 3600
	match := server.API().Create(request)
	page := server.Visitor().Open(match.Seats[0].URL)
	const clock = ".plate:first-child .countdown"
	deadline := page.Value(clock, "data-ends")
	time.Sleep(20 * time.Millisecond) // A restarted clock would now end later.
	match.Play(0, "end")
	if after := page.Reload().Submit(undoButton).OK().Value(clock, "data-ends"); after != deadline {
		t.Errorf("the deadline moved from %s to %s", deadline, after)
	}
}

func TestUndoingAndMovingAgainSendsOneTurnMail(t *testing.T) {
	t.Parallel()
	p := startPostal(t, "--mail-delay", "0s")
	_, links := p.confirmed(mailedDuel(blackBones))
	for range 3 {
		p.moveByLink(links[0], "end").Submit(undoButton).OK()
	}
	p.moveByLink(links[0], "end")
	p.AwaitEmptyOutbox()
	if forAnn, forBob := len(p.office.Inbox(annAt, yourTurn)), len(p.office.Inbox(bobAt, yourTurn)); forAnn != 0 || forBob != 1 {
		t.Errorf("turn mails: %d for Ann and %d for Bob, want 0 and 1", forAnn, forBob)
	}
}

func TestSeveralMovesCanBeTakenBackInTurn(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: "skyrose", Seats: []apptest.Seat{ann, bob}})
	var earlier []apptest.View
	for view := match.View(0); len(earlier) < 2; view = match.View(view.Waiting[0]) {
		before, seat := view, view.Waiting[0]
		if view = match.Play(seat, server.Advice(match.ID, seat)); !view.CanUndo || (len(earlier) > 0 && *earlier[0].Seat != seat) {
			earlier = nil
		}
		if view.CanUndo {
			earlier = append(earlier, before)
		}
	}
	seat := *earlier[0].Seat
	for _, want := range slices.Backward(earlier) {
		got := apptest.Decode[apptest.View](t, postUndo(server, match, seat, match.View(seat).Version), http.StatusOK)
		if string(got.View) != string(want.View) || strings.Join(got.Moves, ",") != strings.Join(want.Moves, ",") {
			t.Errorf("the undo did not return to version %d", want.Version)
		}
	}
}
