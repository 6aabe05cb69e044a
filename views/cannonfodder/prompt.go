package cannonfodder

import (
	"fmt"
	"strings"

	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

func (p *plan) prompt() string {
	switch {
	case p.Over:
		return ""
	case p.subject != grid.Nowhere:
		return p.describe(p.subject)
	case p.ready() && len(p.tries) == 1:
		return forecast(&p.tries[0].Deed)
	case p.ready() && p.card == fodder.Tack:
		return fmt.Sprintf("Tack: turn left to face %s, or right to face %s.", p.tries[0].After[p.Viewer].Facing.Word(), p.tries[1].After[p.Viewer].Facing.Word())
	case p.ready():
		return "You are rammed against the edge! Choose which way to slip."
	case p.card != fodder.NoCard && p.whyNot(p.card) != "":
		return p.whyNot(p.card)
	case p.card != fodder.NoCard:
		return explain(p.card)
	case p.Asked() && p.View.Plays == 0:
		return "Your turn: play one or two cards. Tap one to see what it would do."
	case p.Asked():
		return "Play a second card, or end your turn."
	case p.View.Phase == fodder.Placing:
		return fmt.Sprintf("%v is choosing where to start.", p.View.Asked())
	case p.View.Phase == fodder.Slipping:
		return fmt.Sprintf("%v is rammed against the edge, and chooses which way to slip.", p.View.Asked())
	}
	return fmt.Sprintf("%v is giving orders.", p.View.Asked())
}

// forecast tells the player what their move would do.
func forecast(d *fodder.Deed) string {
	move, rival := d.Move, fodder.Rival(d.Seat)
	switch card := move.Card; {
	case move.Verb == fodder.Place:
		return fmt.Sprintf("Start on %v, facing %s? Or tap another gold square on the edge.", move.At, move.Facing.Word())
	case move.Verb == fodder.Slip:
		return fmt.Sprintf("Slip along the edge to %v?", move.At)
	case move.Verb == fodder.Redraw:
		return "Swap your whole hand for seven new cards? It takes your turn."
	case move.Verb == fodder.End:
		return "End your turn, and draw back up to seven cards?"
	case move.Verb == fodder.Detonate:
		return fmt.Sprintf("The blast round %v hits %s.", move.At, casualties(d))
	case card == fodder.Tack:
		return fmt.Sprintf("Tack: turn %s (to %v) and face %s.", move.Side.Plainly(), move.Side, d.After[d.Seat].Facing.Word())
	case card == fodder.HighWinds && d.Voyages[0].Stop == fodder.Collision:
		return "High Winds: both ships sail, and collide." + toll(d)
	case card == fodder.HighWinds:
		return fmt.Sprintf("High Winds: you %s, and %v will %s.%s", passage(d, d.Seat), rival, passage(d, rival), toll(d))
	case card.Distance() > 0:
		if _, rams := d.Rammer(); rams {
			return fmt.Sprintf("%s: you ram, which ends your turn.%s", card.Title(), toll(d))
		}
		return fmt.Sprintf("%s: you %s.%s", card.Title(), passage(d, d.Seat), toll(d))
	case card.IsCannon() && d.Swept.Len() == 0:
		return fmt.Sprintf("Firing %s would shoot off the edge of the board.", card.Plainly())
	case card == fodder.Bow:
		return fmt.Sprintf("%s straight ahead hits %s.", shotName(d), casualties(d))
	case card.IsCannon():
		return fmt.Sprintf("%s to your ship's %s (%v) hits %s.", shotName(d), card.Plainly(), card, casualties(d))
	case card.IsLoad() && d.Before[d.Seat].Load != fodder.NoCard:
		return fmt.Sprintf("%s It replaces your %s.", faces[card].help, d.Before[d.Seat].Load.Title())
	}
	return explain(move.Card)
}

func shotName(d *fodder.Deed) string {
	if load := d.Before[d.Seat].Load; load != fodder.NoCard {
		return load.Title()
	}
	return "A shot"
}

func passage(d *fodder.Deed, seat game.Seat) string {
	switch voyage := d.Voyages[seat]; voyage.Stop {
	case fodder.AtEdge:
		return "turn about at the edge"
	case fodder.OnRock:
		return "hit a rock"
	case fodder.Ramming:
		return "ram"
	default:
		return fmt.Sprintf("sail to %v", voyage.To)
	}
}

// toll adds a sentence for each ship that would be damaged.
func toll(d *fodder.Deed) (text string) {
	switch rival := fodder.Rival(d.Seat); {
	case d.After[rival].HP == 0:
		text = fmt.Sprintf(" %v sinks!", rival)
	case d.Damage(rival) > 0:
		text = fmt.Sprintf(" %v takes %d damage.", rival, d.Damage(rival))
	}
	switch {
	case d.After[d.Seat].HP == 0:
		text += " You sink!"
	case d.Damage(d.Seat) > 0:
		text += fmt.Sprintf(" You take %d damage.", d.Damage(d.Seat))
	}
	return text
}

func casualties(d *fodder.Deed) string {
	var hit []string
	if rival := fodder.Rival(d.Seat); d.Damage(rival) > 0 {
		hit = append(hit, rival.String())
	}
	if d.Damage(d.Seat) > 0 {
		hit = append(hit, "your own ship")
	}
	if d.Shattered.Len() > 0 {
		hit = append(hit, fodder.NameRocks(d.Shattered))
	}
	if len(hit) == 0 {
		return "only water"
	}
	return game.List(hit, "and")
}

// describe answers a tap on a ship, a bomb or a rock.
func (p *plan) describe(square grid.Square) string {
	if seat, found := p.shipOn(square); found {
		return fmt.Sprintf("%v is %s. The arcs show where it can fire.", seat, condition(p.plot.Hulls[seat]))
	}
	if bomb, found := p.bombOn(square); found {
		return fmt.Sprintf("%v may detonate this bomb: 1 damage to the eight squares round it.", bomb.Owner)
	}
	return "A rock: 1 damage if you sail into it. A shot or a blast destroys it."
}

func condition(hull fodder.Hull) string {
	text := fmt.Sprintf("facing %s, with %d of %d hit points", hull.Facing.Word(), hull.HP, fodder.FullHP)
	if hull.Load != fodder.NoCard {
		text += " and " + hull.Load.Title()
	}
	return text
}

// note is the rule behind the pick, where the prompt has no room for it.
func (p *plan) note() string {
	card := p.card
	if seat, found := p.shipOn(p.subject); found {
		card = p.plot.Hulls[seat].Load
	}
	if card == fodder.NoCard || strings.Contains(p.prompt(), faces[card].help) {
		return ""
	}
	return explain(card)
}
