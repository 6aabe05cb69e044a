package skyrose

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestEveryDeckHasEightDistinctEffectsThatFitOnACard(t *testing.T) {
	var seen [powerCount]bool
	for deck := range Deck(DeckCount) {
		count := 0
		for _, card := range deck.Cards() {
			if _, has := Numbers(1).Effect(card); has || Numbers(1).Points(card) != Numbers(2).Points(card) {
				t.Errorf("%v has changed in revision 1, or has changed its points", card)
			}
			effect, has := Numbers(2).Effect(card)
			if !has {
				continue
			}
			count++
			face, rule := effect.Face().String(), effect.Rule().String()
			if seen[effect.Power] || len(face) > 45 || len(rule) > 170 || !strings.HasSuffix(rule, ".") {
				t.Errorf("%v repeats a power, or its words do not fit: %q, %q", card, face, rule)
			}
			if seen[effect.Power] = true; deck != Weapon && uses[effect.Power].gain == nil {
				t.Errorf("no bot would cast %v", card)
			}
		}
		if count < 8 {
			t.Errorf("the %v deck has %d effects", deck, count)
		}
	}
}

// An effect's test lies in its deck's file, is named after its card, and plays that card.
func TestEveryEffectHasATestOfItsOwn(t *testing.T) {
	notLetters := regexp.MustCompile(`[^A-Za-z]`)
	for deck := range Deck(DeckCount) {
		file := deck.String() + "s_test.go"
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, card := range deck.Cards() {
			if _, has := Numbers(len(editions)).Effect(card); !has {
				continue
			}
			name := "Test" + notLetters.ReplaceAllString(card.Title(), "")
			body := regexp.MustCompile(`(?ims)^func ` + name + `.*?^}`).Find(source)
			if !regexp.MustCompile(`\b` + card.String() + `\b`).Match(body) {
				t.Errorf("%s has no %s… that plays %v", file, name, card)
			}
		}
	}
}

func TestACastCardLeavesTheGameAndTwoMakeATurn(t *testing.T) {
	tb := revised(t, with(decks("f1"), facing(holding("f2 f10 f19 s7 f9"), "")))
	tb.Refuses(0, "cast f2", "no effect")
	tb.Refuses(0, "cast f4", "do not hold")
	tb.Refuses(0, "cast f10 1", "takes no target")
	tb.Refuses(0, "cast f9", "at a seat")
	tb.Refuses(0, "cast f9 0", "another player")
	tb.Refuses(0, "cast f9 3", "another player")
	tb.Refuses(0, "cast f9 moon", "not a space")
	tb.Do(0, "cast f10", "cast f19")
	tb.Refuses(0, "cast s7", "as many cards")
	v := tb.SeenBy(game.Spectator)
	expect(t, "cards and record", "[f1] [f10 f19] f19 cast", tb.Position().Decks[Fortune], v.Gone, v.Cast.Card, v.Last.Verb)
	pass(tb, 0)
	tb.Do(0, "cast s7")
}

func TestACardThatIsGoneIsNeitherDealtNorImagined(t *testing.T) {
	tb := revised(t, with(`"gone":["f16"]`, facing(`"hand":["s13"],"pieces":{"soldier1":"home"}`, holding("f1"))))
	tb.Do(0, "resurrect leader")
	for name, s := range map[string]*View{
		"the match":     tb.Position(),
		"a bot's guess": tb.Ask(0, nil).Sample(rand.New(rand.NewPCG(1, 2))).View(game.AllSeeing).(*View),
	} {
		inPlay := slices.Concat(slices.Concat(s.Decks[:]...), s.Players[1].Hand)
		expect(t, name, "[f16 s13] 78 false", s.Gone, len(inPlay), slices.ContainsFunc(inPlay, func(c Card) bool { return slices.Contains(s.Gone, c) }))
	}
}

func TestNoCardIsCastInABattleOrToExploreWithoutACastle(t *testing.T) {
	tb := revised(t, facing(holding("f19", "l14"), ""))
	tb.Do(0, "attack m14").Refuses(0, "cast f19", "commit")
	tb = revised(t, facing(`"castle":false,`+holding("f19 f9"), ""))
	tb.Refuses(0, "cast f9 1", "rebuilt")
	tb.Do(0, "cast f19")
}

func TestASigilServesItsOwnKingdomBest(t *testing.T) {
	tb := revised(t, with(decks("c1 c2"), facing(holding("c18 c19"), "")))
	expect(t, "another's sigil", "[c19]", player(tb.Do(0, "cast c18 1"), 0).Hand)
	expect(t, "red's own", "[c1]", player(tb.Do(0, "cast c19 1"), 0).Hand)
}

func TestEveryTargetIsLegalThoughOnlySomeAreListed(t *testing.T) {
	tb := revised(t, facing(`"ship":"e14",`+holding("f12 s16"), ""))
	all := tb.SeenBy(0).Casts(0, Fortune.Card(12))
	listed := slices.DeleteFunc(tb.Moves(0), func(m string) bool { return !strings.HasPrefix(m, "cast") })
	if len(listed) != listedSpaces || len(all) < 30 {
		t.Errorf("%d of %d casts are listed", len(listed), len(all))
	}
	for _, m := range all {
		if err := tb.Check(0, m.String()); err != nil {
			t.Errorf("%v: %v", m, err)
		}
	}
	if err := tb.SeenBy(0).MayCast(0, Spell.Card(16)); err == nil || !strings.Contains(err.Error(), "canyon") {
		t.Errorf("a card with no target gives %v", err)
	}
}

func TestAHintNamesTheCardOfEveryCast(t *testing.T) {
	position := with(`"elites":2,"gates":["h14"],"finds":[{"at":"k13","tile":"rope"}]`,
		facing(`"ship":"e14",`+holding("", "l14", "g14", "j14"), `"points":9,"hand":["f1"],"pieces":{"soldier1":"n14","soldier2":"home","soldier3":"home"}`))
	for card, effect := range Numbers(2).effects {
		if effect.Power == NoPower {
			continue
		}
		tb := revised(t, strings.Replace(position, `"hand":[]`, `"hand":["`+Card(card).String()+`"]`, 1))
		if effect.Power == Dash {
			tb.Do(0, "sail f14")
		}
		casts := tb.SeenBy(0).Casts(0, Card(card))
		if len(casts) == 0 {
			t.Fatalf("%v has no target", Card(card))
		}
		if hint := tb.Ask(0, nil).Hint(casts[0]).String(); !strings.Contains(hint, Card(card).Title()) || !strings.Contains(hint, ": ") {
			t.Errorf("the hint for %v is %q", casts[0], hint)
		}
	}
}

func TestTheEasyBotCastsWhatPaysAndDoesWithoutWhenBarred(t *testing.T) {
	tb, rng := revised(t, facing(`"ship":"f14",`+holding("f18 f19", "g14"), `"tiles":[]`)), rand.New(rand.NewPCG(1, 2))
	expect(t, "free", "cast f18 axe", tb.Ask(0, nil).Easy(rng))
	expect(t, "barred", "buy axe", tb.Ask(0, nil).Without([]string{"cast"}).Easy(rng))
}

func TestTheEasyBotLetsARivalSetOutBeforeItCastsAtThem(t *testing.T) {
	for round, want := range map[string]string{"1": "end", "2": "cast f16 1"} {
		tb := revised(t, with(`"round":`+round+`,"turn":{"moved":true,"offers":3}`, facing(`"ship":"e14",`+holding("f16", "ship", "ship"), "")))
		expect(t, "round "+round, want, tb.Ask(0, nil).Easy(rand.New(rand.NewPCG(1, 2))))
	}
}

func TestRevisionOneRefusesWhatIsNew(t *testing.T) {
	tb := begin(t, facing(`"allies":[1],`+holding("f19"), `"allies":[0]`))
	tb.Refuses(0, "cast f19", "revision")
	tb.Refuses(0, "lend 1 f19", "revision")
	for _, field := range []string{`"weapon":"w1"`, `"charms":["warded"]`, `"crab":"h14"`, `"loan":{"to":1,"card":"f1"}`, `"slain":1`} {
		gametest.RefusesPosition(t, Game, facing(field, ""), "1 of the rules")
	}
	gametest.RefusesPosition(t, Game, `{"gone":["f4"]}`, "1 of the rules")
	for _, field := range []string{`"casts":1`, `"foreseen":[1,0,0,0]`, `"spied":[1]`} {
		gametest.RefusesPosition(t, Game, `{"turn":{`+field+`}}`, "1 of the rules")
	}
}

func TestImpossibleEffectsAreRefusedByTheirField(t *testing.T) {
	allied := func(red string) string { return facing(`"allies":[1],`+red, `"allies":[0]`) }
	for position, field := range map[string]string{
		facing(`"weapon":"w2"`, ""):                         "players[0].weapon",
		facing(`"weapon":"f4"`, ""):                         "players[0].weapon",
		facing(`"charms":["lucky"]`, ""):                    "players[0].charms",
		facing(`"charms":"AA=="`, ""):                       "players[0].charms",
		facing(`"crab":"h14"`, ""):                          "players[0].crab",
		facing(`"slain":-1`, ""):                            "players[0].slain",
		facing(`"loan":{"to":1,"card":"f1"}`, ""):           "players[0].loan",
		allied(`"loan":{"to":1}`):                           "players[0].loan",
		allied(`"loan":{"to":-9,"card":"f1"}`):              "players[0].loan",
		allied(`"hand":["f1"],"loan":{"to":1,"card":"f1"}`): "players[0].loan",
		with(`"gone":["f4"]`, facing(holding("f4"), "")):    "gone",
		`{"turn":{"casts":3}}`:                              "turn.casts",
		`{"turn":{"foreseen":[21,0,0,0]}}`:                  "turn.foreseen",
		`{"turn":{"spied":[0]}}`:                            "turn.spied",
		`{"turn":{"spied":[2]}}`:                            "turn.spied",
	} {
		if _, err := (gametest.Scene{Revision: 2, Position: position}).Start(Game); err == nil || !strings.Contains(err.Error(), field) {
			t.Errorf("position %s: got error %v, want one that names %q", position, err, field)
		}
	}
}
