package e2e

import (
	"net/http"
	"testing"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/rules/cannonfodder"
)

// beatCaptain plays as the easy bot would, and tries again until it has won. It returns the ending.
func beatCaptain(t *testing.T, server *apptest.Server, table *apptest.Page) *apptest.Page {
	t.Helper()
	for range 20 {
		id := idIn(table.URL.Path)
		apptest.Eventually(t, "the match's end", func() bool {
			for table = table.Reload(); table.Value("#board", "data-asked") == "true"; {
				table = typeMove(table, server.Advice(id, 0))
			}
			return table.Has(".ending")
		})
		if table.Has(`[data-outcome="won"]`) {
			return table
		}
		table = table.Submit("#climb + form button").OK()
	}
	t.Fatal("the captain won every match")
	return nil
}

func TestAWinOpensTheNextCaptainAndOutlastsItsMatch(t *testing.T) {
	t.Parallel()
	server, address := apptest.Start(t), paths.Ladder(cannonfodder.Game.ID)
	v := server.Visitor()
	ladder := v.Open(address)
	locked := ladder.Form("#next-captain button")
	locked.Fields.Set("captain", "barnaby")
	if refused := locked.Send(); refused.Status != http.StatusForbidden {
		t.Errorf("a locked captain answered %d", refused.Status)
	}
	table := ladder.Submit("#next-captain button").OK()
	for _, again := range []*apptest.Page{ladder, v.Open(address)} {
		if second := again.Submit("#next-captain button"); second.URL.Path != table.URL.Path {
			t.Errorf("a second tap led to %s, not to %s", second.URL, table.URL)
		}
	}

	resigned := v.Open(paths.Match(idIn(table.URL.Path)).Resign()).Submit("main form button").OK()
	if wantWords(t, resigned.Words(".ending"), "Play Pip Puddle again"); resigned.Has("#unlocked") {
		t.Error("resigning unlocked a captain")
	}
	won := beatCaptain(t, server, resigned.Submit("#climb + form button").OK())
	wantWords(t, won.Words("#unlocked"), "unlocked Old Barnaby")
	if server.Visitor().Open(won.URL.Path).Has("#climb") {
		t.Error("a spectator is told of a ladder")
	}
	wantWords(t, won.Submit("#climb + form button").OK().Words(".seats"), "Old Barnaby")
	if twice := beatCaptain(t, server, v.Open(address).Submit("#rung-pip button").OK()); twice.Has("#unlocked") {
		t.Error("a second win unlocked the same captain again")
	}

	v.Open(paths.Match(idIn(won.URL.Path)).Exits()).Submit(`form[action$="/delete"] button`).OK()
	wantWords(t, v.Open(address).Words("main"), "1 of 5 captains beaten", "Go on against Old Barnaby")
	wantWords(t, v.Open(paths.Ladder(blackBones)).Words("main"), "0 of 5 captains beaten")
	wantWords(t, v.Open(paths.ProfileData).Body, "captain-pip")
}
