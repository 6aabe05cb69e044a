package rattlebattle

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// beforePort has seat 0 settle, trade and send, and seat 1 only trade and send.
func beforePort(t *testing.T, players ...string) table {
	t.Helper()
	return revised(t, setting{
		adventure: "storm", players: append([]string{"sail- hold timber", "sail rum"}, players...),
		fields: `"phase":"settle","number":2,"next":"whole-gale"`, first: `"haul":["rum","iron","silk","gems"],"share":3,"wrecks":1,"offer":["armor"]`,
	})
}

func oldDogs(t *testing.T, seats int) table {
	t.Helper()
	return table{gametest.Begin[*View](t, Game, gametest.Scene{Revision: 2, Seats: seats, Options: map[string]any{"scenario": OldDogs}}), t}
}

func TestShipsAreSentSealedAndAtOnce(t *testing.T) {
	tb := revised(t, setting{adventure: "whole-gale", players: []string{"sail rum gems", "sail"}}).asks("0 send, 1 send")
	tb.Do(0, "send 4 gems").WaitsFor(1)
	for _, viewer := range []game.Seat{1, game.Spectator} {
		v := tb.SeenBy(viewer)
		tb.expect("what a rival sees", []any{v.Sealed[0], v.Players[0].Sent, v.Players[0].Loot, len(tb.Log)}, "[? 0 1 rum and 1 gem 0]")
	}
	tb.expect("what the sender sees", tb.SeenBy(0).Ahead(0).Players[0].Sent, "4")
	tb.Do(1, "send 2")
	tb.expect("opened", []any{tb.SeenBy(1).Opened, tb.player(0).Sent, tb.player(0).Loot, tb.kinds()[0]}, "[[send 4 gems send 2] 4 1 rum drop]")
}

func TestASeatSettlesTradesAndSendsWithoutWaitingForAnyone(t *testing.T) {
	tb := beforePort(t).asks("0 settle, 1 port")
	tb.Refuses(0, "send 5", "settle your loot")
	tb.Do(0, "settle take rum iron gems repair rum")
	tb.asks("0 port, 1 port")
	own := tb.SeenBy(0).Ahead(0)
	tb.expect("in Port", []any{own.Phase, own.Players[0].Loot, own.Players[0].Ready(Sail), own.Fleet(0)}, "[port 1 timber, 1 iron and 1 gem 1 5]")
	tb.Refuses(0, "port keep silk", "keep only")
	tb.Do(0, "port buy armor keep gems")
	own = tb.SeenBy(0).Ahead(0)
	tb.expect("about to send", []any{own.Phase, own.Number, own.Adventure, own.Players[0].Coins, own.Players[0].Working(Armor)}, "[send 3 whole-gale 2 1]")
	tb.Do(0, "send 5")
	rival := tb.SeenBy(1)
	questions, answered := rival.Agenda(0)
	tb.expect("a rival's view", []any{rival.Sealed[0], questions, answered, rival.Players[0].Loot, len(tb.Log)}, "[?; ?; ? [settle port send] 3 1 timber 0]")
	tb.Do(1, "port", "send 1")
	tb.expect("carried out", []any{tb.Position().Number, tb.Position().Played, tb.player(0).Loot, tb.player(0).Coins, tb.player(1).Coins}, "[3 [storm] 1 gem 2 2]")
}

func TestTheOrderOfWholeChainsDoesNotMatter(t *testing.T) {
	own, rival := []string{"settle", "port buy armor", "send 4"}, []string{"port buy sail swap rum timber", "send 5"}
	early, _ := json.Marshal(beforePort(t).Do(0, own...).Do(1, rival...).Position())
	mixed, _ := json.Marshal(beforePort(t).Do(1, rival[0]).Do(0, own[:2]...).Do(1, rival[1]).Do(0, own[2]).Position())
	if string(early) != string(mixed) {
		t.Errorf("got %s\nand %s", early, mixed)
	}
}

func TestResigningInTheMiddleOfAChainDropsItsAnswers(t *testing.T) {
	for answered := range 4 {
		tb := beforePort(t, "sail")
		tb.Do(0, []string{"settle", "port buy armor", "send 4"}[:answered]...).Do(2, "send 1").Do(0, "resign").Do(1, "port", "send 2")
		tb.expect("after the drop", []any{tb.Position().Number, tb.ship("a1"), tb.player(0).Working(Armor), tb.player(1).Sent}, "[3 <nil> 0 2]")
	}
	for moves := range 14 {
		tb, rng := oldDogs(t, 3), rand.New(rand.NewPCG(1, 2))
		for move := 0; tb.Position().Phase.Drafting(); move++ {
			seat := tb.Waiting()[0]
			if move == moves {
				tb.Do(seat, "resign")
			} else {
				tb.Do(seat, tb.Ask(seat, nil).Random(rng).String())
			}
		}
		for _, player := range tb.Position().fromBaron() {
			tb.expect("the cards of one who stayed", len(player.Cards), "13")
		}
	}
}

func TestAQuestionWithOneAnswerIsLeftOutOfTheChain(t *testing.T) {
	revised(t, setting{adventure: "storm", fields: `"phase":"settle","number":2`, players: []string{"rum rum", "sail"}, first: `"wrecks":2`}).asks("0 send, 1 send")
	tb := revised(t, setting{adventure: "maelstrom", fields: `"phase":"settle","number":2,"next":"customs-patrol"`, players: []string{"sail", "sail cannon"}, first: `"wrecks":5`})
	tb.asks("1 port").Do(1, "port retire sail", "send 3")
	tb.expect("the only repair and the only fleet", []any{tb.player(0).Wrecks, tb.player(0).Sent, tb.player(0).Cards}, "[4 1 []]")
	tb = revised(t, setting{adventure: "maelstrom", fields: `"phase":"port","number":2`, players: []string{"sail sail", ""}}).asks("0 send, 1 send")
	tb.Do(0, "send 1").Do(1, "send 1")
	tb.logged("{0}’s Sail retires.")
}

func TestNothingIsAskedAfterTheLastAdventure(t *testing.T) {
	for _, id := range []string{"kill-the-kraken", "the-last-score"} {
		tb := revised(t, setting{
			adventure: id, fields: `"phase":"settle","number":11`, players: []string{"sail bosun rum rum iron timber", "9"},
			first: `"haul":["rum","silk","gems"],"share":2,"wrecks":5`,
		})
		tb.expect("over, with nothing paid for repairs or left behind", []any{tb.Over(), tb.player(0).Coins}, "[true 15]")
	}
}

func TestOldDogsDraftInThreeChainsAndSeeEachHandOnlyInItsTurn(t *testing.T) {
	tb := oldDogs(t, 3)
	tb.expect("coins for acting later", []int{tb.player(0).Coins, tb.player(1).Coins, tb.player(2).Coins}, "[2 0 1]")
	tb.expect("Upgrades before the Parts are chosen", tb.SeenBy(0).NextHands[0], "[? ? ?]")
	keep := func(seat game.Seat) List[Card] {
		hand := tb.SeenBy(seat).Ahead(seat).Hands[seat]
		tb.Do(seat, "keep "+hand[0].String())
		return hand[1:]
	}
	var passed [3]List[Card]
	for seat := range game.Seat(3) {
		tb.Do(seat, "parts 3 2 2")
		passed[seat] = keep(seat)
	}
	tb.expect("Upgrades pass right", slices.Equal(tb.Position().Hands[2], passed[0]), "true")
	tb.asks("0 upgrades, 1 upgrades, 2 upgrades")
	for seat := range game.Seat(3) {
		keep(seat)
		if passed[seat] = keep(seat); slices.ContainsFunc(passed[seat], func(c Card) bool { return c.IsRed() || !c.IsSailor() }) {
			t.Errorf("seat %d passes on %v", seat, passed[seat])
		}
	}
	tb.expect("Sailors pass left", slices.Equal(tb.Position().Hands[1], passed[0]), "true")
	for seat := range game.Seat(3) {
		keep(seat)
		tb.Do(seat, "send 2")
	}
	tb.expect("cards, ships and number", []int{len(tb.player(0).Cards), tb.player(0).Sent, tb.Position().Number}, "[13 2 1]")
}

func TestStandingOrdersAnswerTheQuestionsOfTheirRevision(t *testing.T) {
	tb, keys := beforePort(t), []string{"repair", "stow", "settle", "send"}
	follow := func() game.Move {
		move, _ := tb.Ask(0, nil).FollowOrders(keys)
		return move
	}
	tb.expect("settling", follow(), "settle take iron silk gems repair timber")
	tb.Do(0, "settle")
	tb.expect("in Port", follow(), "<nil>")
	tb.Do(0, "port keep silk keep gems")
	tb.expect("a ship stays home with the silk", follow(), "send 4")
	if move, fits := begin(t, setting{adventure: "storm"}).Ask(0, nil).FollowOrders(keys); fits {
		t.Errorf("an order answers %q in revision 1", move)
	}
}

func TestAPositionRefusesWhatItsRevisionLacks(t *testing.T) {
	for revision, cases := range map[int]map[string]string{1: {
		`"phase":"settle"`: "phase", `"next":"storm"`: "next", `"next_hands":[[],[]]`: "next_hands", `"opened":[]`: "opened",
		`"players":[{"haul":["rum"]},{}]`: "players[0].haul", `"players":[{"bounty":1},{}]`: "players[0].bounty", `"players":[{},{"acted":1}]`: "players[1].acted",
		`"ships":[{"die":"green1","x":50,"y":50,"face":"2","boost":-2}]`: "ships[0].boost",
	}, 2: {
		`"phase":"loot"`: "phase", `"phase":"repair"`: "phase", `"phase":"stow"`: "phase", `"pool":["rum"]`: "pool",
		`"next":"whole-gale"`: "next", `"phase":"settle","next":"maelstrom"`: "next", `"phase":"settle","number":11,"next":"storm"`: "next",
		`"next_hands":[["ram"]]`: "next_hands", `"next_hands":[["ram"],["net"]]`: "next_hands", `"next_hands":[["oar"],[]]`: "next_hands[0][0]",
		`"players":[{"haul":["rum"]},{}]`: "players[0].haul", `"players":[{"haul":"rum"},{}]`: "players[0].haul",
		`"phase":"settle","players":[{"haul":["rum"],"share":2},{}]`:                                   "players[0].share",
		`"phase":"settle","players":[{"loot":["gems","gems","gems"]},{"haul":["gems","gems","gems"]}]`: "players[1].haul",
		`"sealed":["send 1; send 1",""]`:                                                               "sealed[0]", `"sealed":["","send 6"]`: "sealed[1]", `"phase":"settle","sealed":["settle",""]`: "sealed[0]",
	}} {
		for fields, field := range cases {
			_, err := gametest.Scene{Revision: revision, Position: `{"adventure":"storm",` + fields + `}`}.Start(Game)
			if err == nil || !strings.Contains(err.Error(), "position."+field+":") {
				t.Errorf("revision %d, %s: got %v, want a fault in %s", revision, fields, err, field)
			}
		}
	}
	begin(t, setting{adventure: "storm", fields: `"phase":"repair"`, players: []string{"rum silk", ""}, first: `"wrecks":1`}).Refuses(0, "settle", "time to repair")
}

func TestEveryPrintedPositionOfAChainReadsBack(t *testing.T) {
	for _, scenario := range []string{AngryOcean, OldDogs} {
		scene := gametest.Scene{Revision: 2, Seats: 3, Options: map[string]any{"scenario": scenario, "length": Short}}
		m, rng := gametest.Begin[*View](t, Game, scene), rand.New(rand.NewPCG(1, 2))
		for over := false; !over; {
			printed, err := json.Marshal(m.Position())
			if err != nil {
				t.Fatal(err)
			}
			scene.Position = string(printed)
			read := gametest.Begin[*View](t, Game, scene)
			for seat := range game.Seat(3) {
				if !slices.Equal(read.Moves(seat), m.Moves(seat)) {
					t.Fatalf("%s gives seat %d the moves %q", printed, seat, read.Moves(seat))
				}
			}
			if over = m.Over(); !over {
				seat := m.Waiting()[rng.IntN(len(m.Waiting()))]
				m.Do(seat, m.Ask(seat, nil).Random(rng).String())
			}
		}
	}
}

// seatChanges is the median of how often the moving seat changes in two-seat
// matches, when the lowest waiting seat always moves.
func seatChanges(tb testing.TB, scene gametest.Scene, easy bool, matches int) int {
	counts := make([]int, matches)
	var q game.Question
	for number := range counts {
		scene.Seed = strconv.Itoa(number)
		m, rng := gametest.Begin[*View](tb, Game, scene).Match, rand.New(rand.NewPCG(uint64(number), 0))
		m.Quiet = true
		for last := game.Seat(0); !m.Over(); last = q.Seat {
			move := m.Ask(m.Waiting()[0], &q).Random(rng)
			if easy {
				move = q.Easy(rng)
			}
			if _, err := m.Apply(q.Seat, move); err != nil {
				tb.Fatal(err)
			}
			if q.Seat != last {
				counts[number]++
			}
		}
	}
	slices.Sort(counts)
	return counts[matches/2]
}

func TestRevisionTwoChangesHandsAThirdLessOften(t *testing.T) {
	const matches = 101
	for _, scenario := range []string{AngryOcean, OldDogs} {
		for _, length := range []string{Short, Full} {
			for _, easy := range []bool{false, true} {
				options := map[string]any{"scenario": scenario, "length": length}
				before := seatChanges(t, gametest.Scene{Revision: 1, Options: options}, easy, matches)
				now := seatChanges(t, gametest.Scene{Revision: 2, Options: options}, easy, matches)
				if t.Logf("%s, %s, easy %v: %d, was %d", scenario, length, easy, now, before); 3*now > 2*before {
					t.Error("that is over two thirds")
				}
			}
		}
	}
}
