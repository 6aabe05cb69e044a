package skyrose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/testing/boardtest"
	sky "quarterdeck/rules/skyrose"
)

func TestADefenderIsShownTheRaidersWeaponAndHand(t *testing.T) {
	table := latest(t, 2, `{"players":[{"hand":["w14","f1","f2","f3","c1","s1"],"ship":"c3","pieces":{"leader":"ship","soldier1":"home"}},
		{"hand":["f20"],"ship":"f14","pieces":{"soldier1":"home"}}]}`).Do(0, "cast w14", "attack b2", "commit")
	defence := follow(t, table.Match, 1)
	wantWords(t, defence, "raids your home", "if they play 3 of 5 cards")
	if arena := defence.Find(".sky-arena").Text(); !strings.Contains(arena, "Frost Lance") {
		t.Errorf("the odds stand without the raider's weapon: %s", arena)
	}
	if after := follow(t, table.Do(1, "commit").Match, 1); after.Find(".sky-overlay").Length() > 0 {
		t.Error("a spent weapon is still shown as in play")
	}
}

func TestAHoardDoesNotMakeEveryDuelLookLost(t *testing.T) {
	table := latest(t, 2, `{"players":[{"hand":[`+wholeDecks(sky.Weapon, sky.Spell)+`],"pieces":{"leader":"g14","soldier1":"home"}},
		{"hand":["f20","c20"],"pieces":{"leader":"g15","soldier1":"home"}}]}`).Do(0, "attack g15", "commit")
	defence := boardtest.Show(t, Board, table.Match, 1, "commit f20 c20")
	wantWords(t, defence, "if they play 3 of 40 cards")
	if said := words(defence); strings.Contains(said, "100% to lose") {
		t.Errorf("two cards of 12 are given no chance: %s", said)
	}
}

func TestAResultSaysWhichPiecesDied(t *testing.T) {
	for _, c := range []struct {
		player, attack string
		dies           bool
	}{
		{`"pieces":{"leader":"l14","soldier1":"home"}`, "attack m14", true},
		{`"weapon":"w17","pieces":{"leader":"l14","soldier1":"home"}`, "attack m14", false},
		{`"ship":"m5","pieces":{"leader":"ship","soldier1":"home"}`, "attack m4", false},
	} {
		table := latest(t, 2, `{"players":[{`+c.player+`},{}]}`, 1, 6).Do(0, c.attack, "commit")
		result := follow(t, table.Match, 0).Find(".sky-loses").Text()
		if result == "" || strings.Contains(result, "and dies") != c.dies {
			t.Errorf("%s: the loser reads %q", c.player, result)
		}
	}
}

const beforeTheCastle = `{"elites":0,"players":[{"allies":[1],"hand":["w16","f19"],"pieces":{"leader":"l14","soldier1":"home"}},{"allies":[0],"loan":{"to":0,"card":"w2"}}]}`

func TestASiegeIsForetoldArmedAndReported(t *testing.T) {
	table := latest(t, 2, beforeTheCastle, 1, 6)
	attack := follow(t, table.Match, 0, "Attack: m14")
	wantWords(t, attack, fmt.Sprintf("Zor draws %d cards", table.Position().ZorsCards(0).Total()), "is answered with", "If he wins")
	if castle := msg.English.Text(describe(table.Position(), sky.Castle, 0)); !strings.Contains(castle, "held by Zor alone") {
		t.Errorf("a castle without elites is %q", castle)
	}
	wantMove(t, follow(t, table.Match, 0, "Attack: m14", "Flame Blade"), "cast w16")
	// With the weapon in hand, the same attack is offered again.
	wantMove(t, follow(t, table.Do(0, "cast w16").Match, 0), "attack m14")
	v := table.Do(0, "attack m14").Position()
	choice := boardtest.Show(t, Board, table.Match, 0, "commit f19")
	wantWords(t, choice, "give up their effects", fmt.Sprintf("%d%% to win", v.DuelOdds(v.Battle, 0, true, []sky.Card{sky.Fortune.Card(19)}).Win))
	wantWords(t, follow(t, table.Do(0, "commit").Match, 0), "Ann: Flame Blade", "lent", "Zor rallies")
}

func TestAnEliteIsSaidToWeakenZorOnlyWhileItDoes(t *testing.T) {
	for slain, want := range map[int]bool{4: true, 5: false} {
		table := latest(t, 2, fmt.Sprintf(`{"elites":1,"players":[{"slain":%d,"pieces":{"leader":"l14","soldier1":"home"}},{}]}`, slain))
		if said := words(follow(t, table.Match, 0, "Attack: m14")); strings.Contains(said, "Zor will draw 1,") != want || !strings.Contains(said, "Zor answers each with 2") {
			t.Errorf("with %d slain: %s", slain, said)
		}
	}
}

func TestTheDuelThatTookTheCastleStaysOnTheMap(t *testing.T) {
	table := latest(t, 2, beforeZor, 6, 1).Do(0, "attack m14", "commit f20 w20 c20 s20")
	v := table.Position()
	if v.Conqueror != 0 {
		t.Fatal("Zor won")
	}
	duel := v.Report.Duels[0]
	if shown := follow(t, table.Match, 1).Find(".sky-overlay .sky-mini").Length(); shown != len(duel[0].Cards)+len(duel[1].Cards) {
		t.Errorf("%d cards are shown of %v and %v", shown, duel[0].Cards, duel[1].Cards)
	}
}

const twoFoes = `{"turn":{"moved":true},"players":[{"hand":["w16"],"pieces":{"leader":"g14","soldier1":"home"}},
	{"pieces":{"leader":"g13","soldier1":"g15","soldier2":"home"}}]}`

func TestAWeaponAsksBeforeItIsWieldedFromTheOdds(t *testing.T) {
	m := latest(t, 2, twoFoes).Match
	if slices.Contains(follow(t, m, 0, "Attack: g15").Values("value"), "cast w16") {
		t.Error("one tap wields the weapon")
	}
	wantWords(t, follow(t, m, 0, "Attack: g15", "Flame Blade"), "Wield Flame Blade", "it leaves the game")
	wantMove(t, follow(t, m, 0, "Attack: g15", "Flame Blade", "Back"), "attack g15")
}

func TestADefenderIsShownTheResultBeforeTheirNextQuestion(t *testing.T) {
	for cardDie, next := range map[int]string{1: "end", 6: "draw spell"} {
		table := latest(t, 2, `{"turn":{"seat":1},"players":[{"pieces":{"leader":"g14","soldier1":"home"}},{"pieces":{"leader":"g13","soldier1":"home"}}]}`,
			6, 1, cardDie, 1, 1, 1, 1, 1, 1, 1, 1)
		wantReport := func(when string, want bool) {
			t.Helper()
			if shown := follow(t, table.Match, 0).Find(".sky-sheet-battle").Length() > 0; shown != want {
				t.Errorf("with a card die of %d, %s, the result is shown: %v", cardDie, when, shown)
			}
		}
		table.Do(1, "attack g14", "commit").Do(0, "commit").Do(1, "end")
		wantReport("as the turn begins", true)
		wantMove(t, follow(t, table.Match, 0, "Continue"), next)
		if next != "end" {
			table.Do(0, next)
			wantReport("after the draw", false)
		}
		table.Do(0, "end").Do(1, "end")
		wantReport("a round later", false)
	}
}

func TestALaterBattleLeavesADefendersResultAndTheirSideIsFirst(t *testing.T) {
	table := latest(t, 3, `{"turn":{"seat":1},"players":[{"pieces":{"leader":"g14","soldier1":"home"}},
		{"pieces":{"leader":"g13","soldier1":"home"}},{"pieces":{"leader":"l14","soldier1":"home"}}]}`, 6, 1, 1, 1, 1, 6, 1, 1, 1, 1)
	table.Do(1, "attack g14", "commit")
	wantSides := func(page boardtest.Page, want string) {
		t.Helper()
		if got := strings.Join(strings.Fields(page.Find(".sky-sides, .sky-fighter > span").Text()), ""); got != strings.ReplaceAll(want, " ", "") {
			t.Errorf("the battle reads %q, want %q", got, want)
		}
	}
	const defence = "You defend Ben attacks Baskul Ironcat"
	wantSides(follow(t, table.Match, 0), defence)
	table.Do(0, "commit").Do(1, "end").Do(2, "attack m14", "commit", "end")
	wantSides(follow(t, table.Match, 0), defence)
	wantWords(t, follow(t, table.Match, 0), "beat your leader Baskul")
	wantSides(follow(t, table.Match, 0, "Continue", "Score", "The latest battle"), "Cat attacks Defender Sares Elite")
}

func TestAWeaponLeadsBackToTheChoiceOfFoes(t *testing.T) {
	table := latest(t, 2, twoFoes)
	wantWords(t, follow(t, table.Match, 0), "Your turn. Tap")
	wantWords(t, follow(t, table.Do(0, "cast w16").Match, 0), "Tap a red space")
}

func TestEveryResultAddsUp(t *testing.T) {
	const duel = `{"players":[{"allies":[2],"weapon":"%v","hand":["f20","f1"],"pieces":{"leader":"g14","soldier1":"home"}},
		{"charms":["guarded"],"hand":["c20"],"pieces":{"leader":"g13","soldier1":"home"}},{"allies":[0],"loan":{"to":0,"card":"s15"}}]}`
	eachEffect(func(weapon sky.Card, _ sky.Effect) {
		if weapon.Deck() != sky.Weapon {
			return
		}
		table := latest(t, 3, fmt.Sprintf(duel, weapon)).Do(0, "attack g13", "commit f1 f20").Do(1, "commit c20")
		blows := boardtest.Show(t, Board, table.Match, 2, reportSheet).Find(".sky-blow")
		if blows.Length() != 2 {
			t.Fatalf("the report has %d sides", blows.Length())
		}
		for side, blow := range blows.EachIter() {
			fought := table.Position().Report.Duels[0][side]
			sum := fought.Die
			blow.Find(".sky-badge, .sky-mini b, .sky-bonus").Each(func(_ int, term *goquery.Selection) {
				points, _ := strconv.Atoi(term.Text()) // A term that is no number spoils the sum.
				sum += points
			})
			if sum != fought.Score || blow.Find(".sky-total b").Text() != strconv.Itoa(sum) {
				t.Errorf("with %v, side %d shows terms that make %d, and scored %d", weapon, side, sum, fought.Score)
			}
		}
	})
}
