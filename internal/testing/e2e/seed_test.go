package e2e

import (
	"testing"

	"quarterdeck/internal/secret"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/rules/game"
)

func TestOneSeedDealsTheSameMatchesButNeverTheSameLinks(t *testing.T) {
	t.Parallel()
	// Each table leaves it to chance who starts.
	deal := func(from string) (deals [4]string, token string) {
		server := apptest.StartSeeded(t, from, "--bot-delay", "1h")
		for i := range deals {
			table := server.Visitor().Open("/new/"+blackBones).Submit("main form button", "name", "Ann", "first", "", "seat-1", "bot-easy").OK()
			id := idIn(table.URL.Path)
			view := server.API().Adopt(apptest.Match{ID: id}).View(apptest.Spectator)
			deals[i] = view.SeedHash + table.Words("#prompt") + asJSON(t, server.Secrets(id).View(game.AllSeeing))
		}
		return deals, duel(server).Token(0)
	}
	from := seed.Next(t)
	first, firstToken := deal(from)
	again, secondToken := deal(from)
	other, _ := deal(seed.Next(t))
	if first != again {
		t.Errorf("one seed dealt\n%s\nand then\n%s", first, again)
	}
	if first[0] == first[1] || first[0] == other[0] {
		t.Error("the next match, or another seed's, is dealt alike")
	}
	if firstToken[:secret.IDLength] == secondToken[:secret.IDLength] || firstToken[secret.IDLength:] == secondToken[secret.IDLength:] {
		t.Error("a match's id or a seat's secret follows from the seed")
	}
}
