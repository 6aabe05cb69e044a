package rattlebattle

import (
	"fmt"
	"slices"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// choice is one large control in the row under the chart: a card, a die or a sinking.
type choice struct {
	ui.Card
	die rb.Die
	// sinking, if set, is what the control pictures.
	sinking *rb.Moment
	// doomed marks a card that is about to be lost.
	doomed bool
}

// row is what there is to choose from now.
func (p *plan) row() []choice {
	switch {
	case p.topic == aboutRecap:
		return p.sinkingChoices()
	case !p.Seated():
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
