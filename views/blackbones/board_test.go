package blackbones

import (
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/internal/testing/needs"
	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func show(t *testing.T, m *game.Match, viewer game.Seat, pick string) boardtest.Page {
	t.Helper()
	return boardtest.Show(t, Board, m, viewer, pick)
}

func begin(t testing.TB, seats int, position string) *gametest.Table[*bones.View] {
	t.Helper()
	return gametest.Begin[*bones.View](t, bones.Game, gametest.Scene{Seats: seats, Position: position})
}

func TestAShotIsBuiltBendByBend(t *testing.T) {
	m := begin(t, 2, `{"round":2,"rocks":["b4"],"ships":[{"at":"a1","ball":true,"hand":["curve","curve","laser"]},{"at":"c2"}]}`).Match
	p := show(t, m, 0, "")
	for _, words := range []string{"Take aim", "Aim north: a3", "Curve here: a4", "Curve east: b4", "Laser", "Curve here: c4", "Curve south: c3"} {
		p = show(t, m, 0, p.PickOf(words))
	}
	if !slices.Contains(p.Values("value"), "fire n curve a4 e curve c4 s laser") || p.Prompt != "This shot hits Ben." {
		t.Errorf("under %q the moves are %q", p.Prompt, p.Values("value"))
	}
	if back := p.PickOf("Back"); back != "fire n curve a4 e laser" {
		t.Errorf("Back leads to %q", back)
	}
}

func TestTappingARivalProposesTheCheapestAttackOnIt(t *testing.T) {
	for rival, want := range map[string]string{
		`{"at":"f6"}`:               "fire ne",
		`{"at":"f6","on":"fog"}`:    "fire ne antifog",
		`{"at":"f5","on":"target"}`: "fire at 1",
		`{"at":"f5"}`:               "fire kraken",
	} {
		m := begin(t, 2, `{"round":2,"ships":[{"ball":true,"hand":["kraken","laser","antifog"]},`+rival+`]}`).Match
		if got := show(t, m, 0, "").PickOf("Aim at Ben"); got != want {
			t.Errorf("against %s: got %q, want %q", rival, got, want)
		}
	}
}

func TestACardThatCannotBePlayedIsDimmedAndSaysWhy(t *testing.T) {
	m := begin(t, 2, `{"round":2,"ships":[{"hand":["laser","armor","move","retry"]},{}]}`).Match
	for card, why := range map[string]string{
		"Laser": "You have no cannonball.", "Armor": "Nobody is attacking you.", "Move": "Your free sail comes first.", "Try Again": "just defended",
	} {
		p := show(t, m, 0, show(t, m, 0, "").PickOf(card))
		if !strings.Contains(p.Prompt, why) || !strings.Contains(p.Find(".card-dimmed.card-picked").Text(), why) {
			t.Errorf("%s: the prompt is %q", card, p.Prompt)
		}
	}
}

func TestAPickThatMakesNoSenseIsIgnored(t *testing.T) {
	m := begin(t, 2, `{"round":2,"ships":[{"ball":true,"hand":["curve"]},{}]}`).Match
	want := show(t, m, 0, "").HTML
	for _, pick := range []string{
		"<b>", "resign", "take", "about", "about ?", "about kraken", "sail", "sail move", "sail b3", "sail ?", "end laser", "fire laser",
		"fire at 3", "fire curve a3 e", "fire n curve", "fire n curve f1", "fire at 1 curve a2", "fire kraken", "retry 1",
	} {
		if show(t, m, 0, pick).HTML != want {
			t.Errorf("the pick %q changes the board", pick)
		}
	}
}

func TestAnyLegalMoveGivenAsAPickIsShownWithItsButton(t *testing.T) {
	tb := begin(t, 2, `{"round":2,"ships":[{"ball":true,"hand":["move","laser","kraken","retry"]},{"on":"target","hand":["armor","jolly"]}]}`)
	for _, next := range []string{"sail b2", "fire ne", "armor", "end"} {
		seat := tb.Waiting()[0]
		for _, move := range tb.Moves(seat) {
			if !slices.Contains(show(t, tb.Match, seat, move).Values("value"), move) {
				t.Errorf("the pick %q has no button", move)
			}
		}
		tb.Do(seat, next)
	}
}

func TestEverySquareIsNamed(t *testing.T) {
	m := begin(t, 2, `{"rocks":["c3"],"tiles":{"a2":"mine"},"ships":[{},{"hits":1,"ball":true,"on":"fog"}]}`).Match
	labels := show(t, m, 0, "").Find("svg [aria-label]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("aria-label", "") })
	for _, want := range []string{
		"a1, your ship, 0 of 3 hits taken", "Sail here: a2, covered tile", "c3, rock", "d4, open water",
		"f6, Ben's ship, 1 of 3 hits taken, with a cannonball, in fog",
	} {
		if len(labels) != 36 || !slices.Contains(labels, want) {
			t.Errorf("%q is not one of 36 labels in %q", want, labels)
		}
	}
}

func TestWanderingThroughPicksMeetsOnlyLegalMovesAndNoDeadEnd(t *testing.T) {
	needs.Time(t)
	m := begin(t, 4, "").Match
	boardtest.Wander(t, Board, m, func(p boardtest.Page) {
		if p.CheckSymbols(); len(p.Prompt) > promptRoom {
			t.Fatalf("the prompt %q is too long", p.Prompt)
		}
		if slices.Contains(p.Values("data-pick"), p.Pick) {
			t.Fatalf("under the pick %q, a link changes nothing", p.Pick)
		}
	})
	for _, onlooker := range []game.Seat{0, game.Spectator, game.AllSeeing} {
		if moves := show(t, m, onlooker, "fire").Values("value"); len(moves) > 0 {
			t.Errorf("after the end, viewer %d is offered %q", onlooker, moves)
		}
	}
}

func TestTheRulesPageShowsEveryCardAndTileAndCreditsTheDesigner(t *testing.T) {
	p := boardtest.Render(t, Board.Rules())
	p.CheckSymbols()
	if p.Find(".glossary dt").Length() != 13 || p.Find("figure").Length() != 2 || !strings.Contains(p.HTML, "Marco Salogni") {
		t.Errorf("the page reads: %s", p.Text())
	}
}

func TestTheRulesPageAndTheTallyCountTheMatchsOwnRevision(t *testing.T) {
	for revision, want := range map[int]struct{ tile, card, tally string }{
		1: {"Cannonball × 12", "Armor × 7", "Still hidden: 12 cannonball 4 fog 4 target 4 mine"},
		2: {"Cannonball × 8", "Armor × 11", "Still hidden: 8 cannonball 3 fog 6 target 7 mine"},
	} {
		if rules := boardtest.Render(t, Board.RulesAt(revision)).Text(); !strings.Contains(rules, want.tile) || !strings.Contains(rules, want.card) {
			t.Errorf("the rules of revision %d read: %s", revision, rules)
		}
		m := gametest.Begin[*bones.View](t, bones.Game, gametest.Scene{Revision: revision}).Match
		if tally := show(t, m, 0, "").Find(".bones-tally").Text(); strings.ReplaceAll(tally, " ", "") != strings.ReplaceAll(want.tally, " ", "") {
			t.Errorf("the tally of revision %d is %q", revision, tally)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	m := begin(b, 4, "").Match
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
