package e2e

import (
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

func TestJoinTheRematchNeverOutlivesTheRematch(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	const join, goTo = "Join the rematch", "Go to the rematch"
	for _, fate := range []struct {
		name string
		// befall is given the rematch as its host sees it.
		befall func(lobby *apptest.Page, ann, bob *apptest.Visitor)
	}{
		{"finished", func(lobby *apptest.Page, _, bob *apptest.Visitor) {
			resign(bob.Open(lobby.URL.Path).Submit("#join button").OK())
		}},
		{"cancelled", func(lobby *apptest.Page, _, _ *apptest.Visitor) { lobby.Submit(`form[action$="/cancel"] button`).OK() }},
		{"deleted", func(lobby *apptest.Page, ann, _ *apptest.Visitor) {
			exitsOf(ann, lobby).Submit(button("Delete for good")).OK()
		}},
		{"declined", func(lobby *apptest.Page, _, bob *apptest.Visitor) {
			exitsOf(bob, lobby).Submit(button("Yes, decline")).OK()
		}},
		{"started without Bob", func(lobby *apptest.Page, _, _ *apptest.Visitor) {
			lobby.Submit(button("Free the seat")).Submit(button("Seat a bot")).OK()
		}},
	} {
		ann, bob := server.Visitor(), server.Visitor()
		table := setTable(ann, "friend")
		bobs := bob.Open(table.URL.Path).Submit("#join button").OK()
		resign(table)
		open := bob.Stream(bobs.Reload().Value("#board", "data-stream"))
		lobby := table.Reload().Submit(button("Rematch")).OK()
		offered := awaitBoard(bob, open, func(board *apptest.Page) bool { return board.Has(button(join)) && board.Has("#rematch-offer") })
		if link := table.Reload().Value(`a:contains("`+goTo+`")`, "href"); link != lobby.URL.Path {
			t.Errorf("%s: Ann is led to %s", fate.name, link)
		}
		if page := table.Reload(); strings.Count(page.Body, " data-rematch=") != 1 || page.Has("#board[else]") {
			t.Errorf("%s: the board has a stray or a doubled attribute", fate.name)
		}
		stale := bobs.Reload().Form(button(join))

		fate.befall(lobby, ann, bob)
		pushed := awaitBoard(bob, open, func(board *apptest.Page) bool { return board.Has(button("Rematch")) })
		if pushed.Value("#board", "data-held") == offered.Value("#board", "data-held") {
			t.Errorf("%s: an open page would take the new board for the one that it has", fate.name)
		}
		if words := bobs.Reload().Words(".finale-actions, #rematch-offer"); strings.Contains(words, "rematch") {
			t.Errorf("%s: a reload offers %q", fate.name, words)
		}
		refused := stale.Send()
		if refused.Status != http.StatusConflict || !strings.Contains(refused.Words("#notice"), "You can ask for a new one") {
			t.Errorf("%s: an old page's button got %d, %q", fate.name, refused.Status, refused.Words("#notice"))
		}
		if next := twice(t, refused.Form(button("Rematch"))); next.URL.Path == lobby.URL.Path || next.Value("#board", "data-status") != "lobby" {
			t.Errorf("%s: asking again led to %s", fate.name, next.URL)
		}
	}
}

func TestADeclinedRematchTakesWhoeverAskedToItsLobby(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	bobs := server.Visitor().Open(match.Seats[1].URL)
	ann := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	match.Play(0, "resign")
	ann.TapText("button", "Rematch")
	ann.Wait("#rematch-accepted")
	ann.Audit("rematch-accepted")
	ann.Loads(func() { bobs.Reload().Follow("#rematch-offer a").Submit(button("Yes, decline")).OK() })
	ann.WaitText("#crew", "declined")

	// Going back to the result must not send her on again.
	ann.Go(match.URL)
	ann.WaitText("a.btn-primary", "Go to the rematch")
}

// awaitBoard reads a page's stream until a board is as wanted.
func awaitBoard(reader *apptest.Visitor, stream *apptest.Stream, wanted func(*apptest.Page) bool) *apptest.Page {
	for {
		if board := reader.Parse(&apptest.Response{Body: stream.Next()}); wanted(board) {
			return board
		}
	}
}
