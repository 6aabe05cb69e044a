package bonetown

import (
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/internal/testing/needs"
	town "quarterdeck/rules/bonetown"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// promptRoom is two lines of a phone's prompt.
const promptRoom = 88

var placedByPlayers = map[string]any{"placement": "players"}

// begin has the girl on 14 in round 2, with the father in the cemetery.
func begin(t *testing.T, dice ...int) *gametest.Table[*town.View] {
	t.Helper()
	return gametest.Begin[*town.View](t, town.Game, gametest.Scene{Dice: dice, Position: `{"round":2,
		"items":{"2":"femur","15":"arm","17":"rib","22":"window"},"players":[{"at":14,"bones":["foot"]},{"cemetery":true}]}`})
}

func show(t *testing.T, m *game.Match, viewer game.Seat, pick string) boardtest.Page {
	t.Helper()
	return boardtest.Show(t, Board, m, viewer, pick)
}

func expectLabels(t *testing.T, page boardtest.Page, labels ...string) {
	t.Helper()
	for _, want := range labels {
		if got := page.Values("aria-label"); !slices.Contains(got, want) {
			t.Errorf("%q is not among the labels %q", want, got)
		}
	}
}

func TestEveryPlaceIsNamedAndEachPlayersNeedsAreShown(t *testing.T) {
	page := show(t, begin(t).Match, 0, "")
	expectLabels(t, page, "Roll the die", "ENTER, porch", "Space 2, hall, the femur", "Space 4, kitchen, cemetery space",
		"Space 14, library, with you", "Space 15, library, Ben's arm", "Space 17, music room, your rib", "The cemetery, with Ben",
		"rib on 17", "foot found", "arm on 15")
	if places := page.Find("svg [aria-label]").Length(); places != 33 || page.Prompt != "Roll! You need to land on the rib on 17." {
		t.Errorf("%d places are named, under %q", places, page.Prompt)
	}
}

func TestAfterARollBothLandingSpacesAreMarkedForEveryone(t *testing.T) {
	m := begin(t, 3).Do(0, "roll").Match
	expectLabels(t, show(t, m, 0, ""), "Go forward: Space 17, music room, your rib", "Go back: Space 11, parlor, cemetery space")
	for _, viewer := range []game.Seat{0, 1, game.Spectator, game.AllSeeing} {
		page := show(t, m, viewer, "")
		if marks := page.Find(".town-bob").Length(); marks != 2 || (viewer != 0 && len(page.Values("value")) > 0) {
			t.Errorf("viewer %d sees %d marks and the moves %q", viewer, marks, page.Values("value"))
		}
	}
}

func TestWhatCannotBePlayedSaysWhy(t *testing.T) {
	first := gametest.Begin[*town.View](t, town.Game, gametest.Scene{}).Do(0, "roll").Match
	shifting := begin(t, 1).Do(0, "roll", "forward").Match
	for _, c := range []struct {
		match     *game.Match
		tap, want string
	}{
		{first, "not in round 1", "Everyone goes forward in the first round."},
		{shifting, "Space 17", "Space 17 already holds the rib."},
		{shifting, "Space 18", "Space 18 is a cemetery space, and nothing may be put on it."},
	} {
		if got := show(t, c.match, 0, show(t, c.match, 0, "").PickOf(c.tap)).Prompt; got != c.want {
			t.Errorf("%s: got %q, want %q", c.tap, got, c.want)
		}
	}
}

func TestEveryPieceExplainsItselfOutOfTurnToo(t *testing.T) {
	m := begin(t).Match
	for tap, want := range map[string]string{
		"Space 2,": "for the mortician", "Space 4,": "Passing over is safe", "Space 15": "one of your two bones", "Space 17": "Ann needs",
		"Space 22": "both your bones to win", "The cemetery": "roll a 6", "ENTER": "everyone starts here", "Foot": "safe with Ann",
	} {
		if got := show(t, m, 1, show(t, m, 1, "").PickOf(tap)).Prompt; !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q in it", tap, got, want)
		}
	}
}

func TestAPieceIsChosenFromTheTrayAndPlacedWithATap(t *testing.T) {
	m := gametest.Begin[*town.View](t, town.Game, gametest.Scene{Options: placedByPlayers}).Do(0, "place rib 1").Match
	page := show(t, m, 1, "")
	expectLabels(t, page, "Put the voice box here: Space 2, hall")
	moves := show(t, m, 1, page.PickOf("Choose the window")).Values("value")
	if len(moves) != 25 || moves[0] != "place window 2" {
		t.Errorf("the moves are %q", moves)
	}
}

func TestAnyLegalMoveGivenAsAPickIsShownWithItsButton(t *testing.T) {
	placing := gametest.Begin[*town.View](t, town.Game, gametest.Scene{Options: placedByPlayers})
	for _, tb := range []*gametest.Table[*town.View]{placing, begin(t), begin(t, 1).Do(0, "roll"), begin(t, 1).Do(0, "roll", "forward")} {
		moves := tb.Moves(0)
		for _, move := range moves[max(len(moves)-30, 0):] {
			page := show(t, tb.Match, 0, move)
			marks, wantMarks := page.Find(".town-bob").Length(), 1
			if move == "roll" || move == "leave" {
				wantMarks = 0
			}
			if page.Find(`.actions .btn-primary[value="`+move+`"]`).Length() != 1 || marks != wantMarks {
				t.Errorf("the pick %q has %d marks, and the buttons %q", move, marks, page.Find(".actions").Text())
			}
		}
	}
}

func TestAPickThatMakesNoSenseIsIgnored(t *testing.T) {
	m := begin(t).Match
	want := show(t, m, 0, "")
	for _, pick := range []string{"<b>", "resign", "about", "about ?", "about -1", "about 31", "place", "place rib", "place ? 3", "shift 99"} {
		if got := show(t, m, 0, pick); got.HTML != want.HTML || got.Prompt != want.Prompt {
			t.Errorf("the pick %q changes the board", pick)
		}
	}
}

func TestWanderingThroughPicksMeetsOnlyLegalMovesAndNoDeadEnd(t *testing.T) {
	needs.Time(t)
	m := gametest.Begin[*town.View](t, town.Game, gametest.Scene{Seats: 3, Options: placedByPlayers}).Do(1, "resign").Match
	boardtest.Wander(t, Board, m, func(page boardtest.Page) {
		if page.CheckSymbols(); len(page.Prompt) > promptRoom {
			t.Fatalf("the prompt %q is too long", page.Prompt)
		}
	})
	if moves := show(t, m, 0, "roll").Values("value"); len(moves) > 0 {
		t.Errorf("after the end, the board offers %q", moves)
	}
}

func TestTheRulesPageShowsEveryBoneAndCreditsTheDesignersAndThePoem(t *testing.T) {
	page := boardtest.Render(t, Board.Rules())
	page.CheckSymbols()
	for _, name := range []string{"Anna Vaughn", "Elly Luisa Salah", "Angie Macri"} {
		if !strings.Contains(page.Text(), name) {
			t.Errorf("%s is not credited", name)
		}
	}
	if bones := page.Find(".town-cast dd").Length(); bones != 10 {
		t.Errorf("it shows %d bones", bones)
	}
}

func BenchmarkDraw(b *testing.B) {
	m := gametest.Begin[*town.View](b, town.Game, gametest.Scene{Seats: 5}).Do(0, "roll").Match
	var html strings.Builder
	for b.Loop() {
		html.Reset()
		_, board := boardtest.Draw(Board, m, 0, "")
		if err := board.Render(b.Context(), &html); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(boardtest.CompressedSize(html.String())), "gzip-bytes")
}
