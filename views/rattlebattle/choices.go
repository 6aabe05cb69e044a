package rattlebattle

import (
	"fmt"
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// choice is one large control in the row under the chart: a card, or a die.
type choice struct {
	ui.Card
	die rb.Die
}

// row is what there is to choose from now.
func (p *plan) row() []choice {
	switch {
	case p.topic == aboutRecap || !p.Seated():
		return nil
	case !p.Asked():
		return p.hand()
	}
	me := p.me()
	switch p.View.Phase {
	case rb.ChoosingParts:
		return p.partChoices()
	case rb.DraftingUpgrades, rb.DraftingSailors:
		return p.draftChoices()
	case rb.Sending:
		return p.sendChoices()
	case rb.PlacingRuler:
		return p.rulerChoices()
	case rb.Looting:
		return p.lootChoices(rb.Move{Verb: rb.Take}, p.View.Pool, me.Share, "")
	case rb.Repairing:
		if p.oldDogs() {
			return p.exhaustChoices()
		}
		return p.lootChoices(rb.Move{Verb: rb.Repair}, me.Loot, me.Wrecks, "")
	case rb.Stowing:
		return p.lootChoices(rb.Move{Verb: rb.Discard}, me.Loot, p.View.Spill(p.Viewer, 0), "")
	case rb.Settling:
		return p.settleChoices()
	case rb.InPort:
		return p.portChoices()
	}
	if p.asks(rb.Acting) && p.move.Verb != rb.Play {
		return p.hand()
	}
	return p.dieChoices()
}

func (p *plan) cardChoice(card rb.Card) choice {
	tone := "slate"
	switch {
	case card.IsRed():
		tone = "red"
	case card.IsSailor():
		tone = "blue"
	case card.IsUpgrade():
		tone = "green"
	}
	return choice{Card: ui.Card{Name: p.Text(card), Symbol: cardSymbol(card), Tone: tone}}
}

func cardSymbol(card rb.Card) string { return art.Symbol("card-" + card.String()) }

func lootSymbol(loot rb.Loot) string { return art.Symbol("loot-" + loot.String()) }

// kinds lists the different cards that a player owns, in the game's order.
func kinds(player *rb.Player) []rb.Card {
	owned := slices.Concat(player.Tally(false).List(), player.Tally(true).List())
	slices.Sort(owned)
	return slices.Compact(owned)
}

// hand is the viewer's cards, those that can be played first.
func (p *plan) hand() []choice {
	var playable, rest []choice
	plays := p.plays()
	for _, card := range kinds(p.me()) {
		c := p.cardChoice(card)
		if c.Picked, c.Action = p.card == card, p.about(card.String()); card.IsPart() {
			c.Corner = strconv.Itoa(p.me().Ready(card))
		}
		if pick := p.firstPick(card, plays); pick != "" {
			c.Action = p.PickAction(pick)
			playable = append(playable, c)
			continue
		}
		c.Why = p.Text(p.whyNot(card))
		rest = append(rest, c)
	}
	return append(playable, rest...)
}

// firstPick begins a card's action, with its ship if that is settled.
func (p *plan) firstPick(card rb.Card, plays []rb.Move) string {
	var openings []string
	own := p.ownShip()
	for _, move := range plays {
		if move.Card == card && (own == nil || move.Ship == own.Die || move.Ship == rb.NoDie) {
			openings = append(openings, opening(move))
		}
	}
	switch openings = slices.Compact(openings); len(openings) {
	case 0:
		return ""
	case 1:
		return openings[0]
	}
	return card.Opening()
}

// whyNot says why one of the viewer's cards is of no use now.
func (p *plan) whyNot(card rb.Card) msg.Msg {
	switch me := p.me(); {
	case !slices.Contains(kinds(me), card) || p.inHarbour():
		return msg.Msg{}
	case me.Working(card) == 0:
		return msg.New("rattle-battle.unplayable.exhausted")
	case me.Ready(card) == 0 && readied(p.View.Numbers(), card) > 0:
		return msg.New("rattle-battle.unplayable.resting", "Count", readied(p.View.Numbers(), card))
	case me.Ready(card) == 0:
		return msg.New("rattle-battle.unplayable.spent")
	case card.Use() == rb.Passive && p.asks(rb.Acting) && p.wholeTurns():
		return msg.New("rattle-battle.unplayable.passive")
	case card.Use() == rb.Passive || !p.asks(rb.Acting):
		return msg.Msg{}
	case card == rb.Cannon || card == rb.Gunner || card == rb.Mortar:
		return msg.New("rattle-battle.unplayable.no-shot")
	}
	return msg.New("rattle-battle.unplayable.no-ship")
}

// offers is what a tap on each die would add to the move in hand.
func (p *plan) offers() map[rb.Die]string {
	offers := map[rb.Die]string{}
	if aim, aiming := p.aiming(); aiming {
		for _, aim.Target = range p.View.Targets(nil) {
			if p.Can(aim.String()) {
				offers[aim.Target] = aim.String()
			}
		}
		return offers
	}
	own := p.ownShip()
	for _, move := range p.plays() {
		switch {
		case own != nil:
			if move.Ship == own.Die && (move.Card == rb.Cannon || move.Card == rb.Sail && offers[move.Target] == "") {
				offers[move.Target] = move.String()
			}
		case move.Card != p.move.Card:
		case move.Card.Use() == rb.OnShip || move.Ship != rb.NoDie && p.move.Ship == rb.NoDie:
			offers[move.Ship] = opening(move)
		case move.Ship == p.move.Ship:
			offers[move.Target] = move.String()
		}
	}
	delete(offers, rb.NoDie)
	return offers
}

// dieChoices are the offers as large controls, the nearest or the weakest first.
func (p *plan) dieChoices() []choice {
	var row []choice
	from := p.View.Ship(p.move.Ship)
	for die, pick := range p.offers() {
		c := choice{die: die}
		c.Name, c.Tone, c.Picked, c.Action = p.Text(shortName(die)), "slate", pick == p.draft, p.PickAction(pick)
		row = append(row, c)
	}
	rank := func(die rb.Die) int {
		at, _ := p.View.Locate(die)
		switch ship := p.View.Ship(die); {
		case p.View.Owner(die) == p.Viewer || die == rb.Kraken:
			return 0
		case from != nil:
			return from.Distance(at)
		case ship != nil:
			return p.View.Strength(ship)
		}
		return 99
	}
	slices.SortFunc(row, func(a, b choice) int { return 100*(rank(a.die)-rank(b.die)) + int(a.die) - int(b.die) })
	return row
}

func (p *plan) partChoices() (row []choice) {
	for part := rb.Sail; part <= rb.Hold; part++ {
		next, c := rb.Move{Verb: rb.Fit, Cards: p.move.Cards}, p.cardChoice(part)
		if next.Cards[part]++; p.whole {
			next.Cards[part] = 0
		}
		c.Corner, c.Picked, c.Action = fmt.Sprint(p.move.Cards[part]), p.move.Cards[part] > 0, p.propose(next, part.String()).Repeatable()
		row = append(row, c)
	}
	return row
}

func (p *plan) draftChoices() (row []choice) {
	for _, card := range p.View.Hands[p.Viewer] {
		c := p.cardChoice(card)
		c.Picked, c.Action = p.move.Card == card, p.propose(rb.Move{Verb: rb.Keep, Card: card}, "")
		row = append(row, c)
	}
	return row
}

func (p *plan) sendChoices() (row []choice) {
	chosen := p.suggestion()
	if p.topic == aboutSpill {
		return p.lootChoices(rb.Move{Verb: rb.Send, Count: chosen.Count}, p.me().Loot, p.View.Spill(p.Viewer, chosen.Count), aboutSpill)
	}
	for _, move := range p.listed() {
		row = append(row, choice{Card: ui.Card{
			Name: p.Text(p.fleetName(move.Count)), Symbol: fleetSymbol(move.Count), Tone: p.Colours[p.Viewer].Name,
			Picked: chosen.Count == move.Count, Action: p.propose(move, ""),
		}})
	}
	return row
}

func (p *plan) fleetName(ships int) msg.Msg {
	if spill := p.View.Spill(p.Viewer, ships); spill > 0 {
		return msg.New("rattle-battle.choice.fleet-and-spill", "Count", ships, "Spill", spill)
	}
	return msg.New("rattle-battle.choice.fleet", "Count", ships)
}

func (p *plan) rulerChoices() (row []choice) {
	for _, move := range p.listed() {
		if move.Count > rb.MinRuler {
			row = append(row, choice{Card: ui.Card{
				Name: p.Text(rulerName(move)), Symbol: art.Symbol("card-ruler"), Tone: "gold", Picked: move == p.move, Action: p.propose(move, ""),
			}})
		}
	}
	return row
}

func rulerName(move rb.Move) msg.Msg {
	if move.East {
		return msg.New("rattle-battle.choice.east", "Width", move.Count)
	}
	return msg.New("rattle-battle.choice.west", "Width", move.Count)
}

// lootChoices picks pieces by kind. A tap adds one, or if none can be added puts
// that kind back.
func (p *plan) lootChoices(next rb.Move, from rb.Cargo, most int, topic string) (row []choice) {
	for _, kind := range slices.Compact(from.List()) {
		picked := p.move.Loot[kind]
		next.Loot = p.move.Loot
		if next.Loot[kind]++; picked == from[kind] || p.move.Loot.Count() >= most {
			next.Loot[kind] = 0
		}
		c, told := p.lootChoice(kind), topic
		if topic == "" {
			told = lootTopic + kind.String()
		}
		c.Corner, c.Picked, c.Action = fmt.Sprintf("%d/%d", picked, from[kind]), picked > 0, p.propose(next, told).Repeatable()
		row = append(row, c)
	}
	return row
}

func (p *plan) lootChoice(kind rb.Loot) choice {
	return choice{Card: ui.Card{Name: p.Text(lootName(kind)), Symbol: lootSymbol(kind), Tone: "gold"}}
}

func (p *plan) exhaustChoices() (row []choice) {
	working, used := p.me().Tally(false), p.move.RepairCards()
	for _, card := range slices.Compact(working.List()) {
		others := slices.DeleteFunc(slices.Clone(used), func(c rb.Card) bool { return c == card })
		picked, wanted := len(used)-len(others), append(slices.Clip(used), card)
		if picked == int(working[card]) || len(used) == p.me().Wrecks {
			wanted = others
		}
		next, c := exhausting(rb.Move{Verb: rb.Repair}, wanted), p.cardChoice(card)
		c.Corner, c.Picked, c.Action = fmt.Sprintf("%d/%d", picked, working[card]), picked > 0, p.propose(next, card.String()).Repeatable()
		row = append(row, c)
	}
	return row
}

// exhausting adds to a move the cards that its repairs use.
func exhausting(move rb.Move, cards []rb.Card) rb.Move {
	for i, card := range cards {
		if i == 0 {
			move.Card = card
		} else {
			move.Cards[card]++
		}
	}
	return move
}
