package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// spilt is the loot that a fleet gives up: the player's pick, or else the cheapest.
func (p *plan) spilt(move rb.Move) rb.Cargo {
	if move.Loot.Count() > 0 {
		return move.Loot
	}
	return p.me().Loot.Cheapest(p.View.Spill(p.Viewer, move.Count))
}

func (p *plan) sendPrompt() msg.Msg {
	move, numbers := p.suggestion(), p.View.Numbers()
	switch spill, spilt := p.View.Spill(p.Viewer, move.Count), p.spilt(move); {
	case spilt.Count() < spill:
		return msg.New("rattle-battle.prompt.choose-spill", "Count", spill)
	case spill == 0 && numbers.Chained:
		return msg.New("rattle-battle.prompt.send-sealed", "Count", p.View.SuggestedFleet(p.Viewer).Count)
	case spill == 0:
		return msg.New("rattle-battle.prompt.send")
	case p.topic == aboutSpill:
		return msg.New("rattle-battle.prompt.change-spill", "Loot", spilt)
	case hasBounties(numbers):
		return msg.Sentences(msg.New("rattle-battle.prompt.send-at-a-price", "Ships", move.Count, "Loot", spilt, "Count", numbers.Worth(spilt)), p.stakes())
	default:
		return msg.New("rattle-battle.prompt.send-and-spill", "Count", move.Count, "Loot", spilt)
	}
}

// stakes says what a ship may earn in this adventure.
func (p *plan) stakes() msg.Msg {
	card, richest := p.View.Card(), 0
	if card.Has(rb.Hunt) {
		return msg.New("rattle-battle.prompt.kraken-pays")
	}
	for _, die := range card.Enemies(len(p.View.Players)) {
		richest = max(richest, p.View.Numbers().Bounty(die))
	}
	return msg.New("rattle-battle.prompt.enemy-pays", "Count", richest)
}

func (p *plan) sendChoices() (row []choice) {
	chosen := p.suggestion()
	if p.topic == aboutSpill {
		return p.spillChoices(chosen)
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

func (p *plan) spillChoices(move rb.Move) (row []choice) {
	from, picked := p.me().Loot, p.spilt(move)
	for _, kind := range slices.Compact(from.List()) {
		c := p.pileChoice(from, picked, kind)
		move.Loot = repick(from, picked, p.View.Spill(p.Viewer, move.Count), kind, false)
		c.Action = p.propose(move, aboutSpill).Repeatable()
		row = append(row, c)
	}
	return row
}
