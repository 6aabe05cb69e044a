package e2e

import (
	"encoding/json"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const blackBones = "black-bones"

var (
	ann = apptest.Seat{Name: "Ann"}
	bob = apptest.Seat{Name: "Bob"}
	// endTurn is legal at the start of any early turn, whatever was dealt.
	endTurn = browsertest.MoveButton("end")
)

// duel starts Black Bones between Ann, who begins, and Bob.
func duel(server *apptest.Server) *apptest.Match {
	return server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}})
}

// latestRules is the revision of a game that pages deal.
func latestRules(gameID string) int {
	return rules.Games[slices.IndexFunc(rules.Games, func(g *game.Game) bool { return g.ID == gameID })].Revision
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	must(t, err)
	return string(text)
}

// together runs the work n times, all starting at the same moment.
func together(n int, work func(i int)) {
	var all sync.WaitGroup
	start := make(chan struct{})
	for i := range n {
		all.Go(func() {
			<-start
			work(i)
		})
	}
	close(start)
	all.Wait()
}

// setTable submits the new-match form as Ann, who starts, with these others.
func setTable(host *apptest.Visitor, others ...string) *apptest.Page {
	fields := []string{"name", "Ann", "first", "0"}
	for i, sitter := range others {
		fields = append(fields, "seat-"+strconv.Itoa(i+1), sitter)
	}
	return host.Open("/new/"+blackBones).Submit("main form button", fields...).OK()
}

// advised is a player who makes the easy bot's moves for the match on their page.
func advised(server *apptest.Server, page *browsertest.Page) *browsertest.Player {
	id := idIn(page.URL())
	return page.Player(func(browsertest.Board) string { return server.Advice(id) })
}

// idIn is the id in a match's address.
func idIn(address string) string {
	address, _, _ = strings.Cut(address, "?")
	return path.Base(address)
}

// onPlainHTTP swaps loopback, which a browser trusts, for a name that it does not.
func onPlainHTTP(address string) string {
	return strings.Replace(address, "127.0.0.1", browsertest.PlainHost, 1)
}

func wantWords(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, words := range wanted {
		if !strings.Contains(got, words) {
			t.Errorf("%q is missing from %.400q", words, got)
		}
	}
}
