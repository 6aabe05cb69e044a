package cannonfodder

import (
	"fmt"
	"strings"

	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

func titles(cards []Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.Title()
	}
	return game.List(names, "and")
}

// NameRocks words a set of rocks: "the rocks on c3 and d4".
func NameRocks(rocks grid.Set) string {
	var names []string
	for rock := range rocks.All() {
		names = append(names, rock.String())
	}
	if len(names) == 1 {
		return "the rock on " + names[0]
	}
	return "the rocks on " + game.List(names, "and")
}

func narrate(deed *Deed, env *game.Env) {
	if !env.Logging() {
		return
	}
	env.Say("%v %s", deed.Seat, deed.action())
	if rammer, rammed := deed.Rammer(); rammed && deed.After[Rival(rammer)].At != deed.Landfall(Rival(rammer)) {
		if victim := Rival(rammer); deed.Shattered.Len() > 0 {
			env.Say("%v is driven onto %s, which shatters.", victim, NameRocks(deed.Shattered))
		} else {
			env.Say("%v is shoved to %v.", victim, deed.After[victim].At)
		}
	}
	for seat, hull := range deed.After {
		switch seat := game.Seat(seat); {
		case deed.Damage(seat) == 0:
		case hull.HP == 0:
			env.Say("%v goes to the bottom!", seat)
		case hull.HP == 1:
			env.Say("%v takes %d damage, and is barely afloat.", seat, deed.Damage(seat))
		default:
			env.Say("%v takes %d damage, and has %d hit points left.", seat, deed.Damage(seat), hull.HP)
		}
	}
}

// Landfall is where a ship lay before any ram pushed it: the end of its own
// voyage, if it sailed.
func (d *Deed) Landfall(seat game.Seat) grid.Square {
	if to := d.Voyages[seat].To; to != grid.Nowhere {
		return to
	}
	return d.Before[seat].At
}

// action is the move's sentence, without its subject.
func (d *Deed) action() string {
	move, hull := d.Move, d.After[d.Seat]
	switch card := move.Card; {
	case move.Verb == Place:
		return fmt.Sprintf("sets sail from %v, facing %s.", hull.At, hull.Facing.Word())
	case move.Verb == Slip:
		return fmt.Sprintf("slips along the edge to %v.", hull.At)
	case move.Verb == Redraw:
		return "gives up the turn for a fresh hand."
	case move.Verb == End:
		return "ends the turn."
	case move.Verb == Detonate && d.Shattered.Len() > 0:
		return fmt.Sprintf("detonates the bomb on %v, and shatters %s!", move.At, NameRocks(d.Shattered))
	case move.Verb == Detonate:
		return fmt.Sprintf("detonates the bomb on %v!", move.At)
	case card == Tack:
		return fmt.Sprintf("tacks to %v (%s), and faces %s.", move.Side, move.Side.Plainly(), hull.Facing.Word())
	case card == HighWinds && d.Voyages[0].Stop == Collision:
		return "calls up High Winds, and the ships collide!"
	case card == HighWinds:
		return fmt.Sprintf("calls up High Winds and %s %v %s", d.voyage(d.Seat), Rival(d.Seat), d.voyage(Rival(d.Seat)))
	case card.Distance() > 0:
		return fmt.Sprintf("orders %s and %s", card.Title(), d.voyage(d.Seat))
	case card.IsLoad():
		return fmt.Sprintf("loads %s.", card.Title())
	case card == BarrelBomb:
		return fmt.Sprintf("rolls a Barrel Bomb overboard on %v.", anySea.Step(hull.At, hull.Facing.Opposite()))
	}
	return d.shot()
}

func (d *Deed) voyage(seat game.Seat) string {
	switch voyage := d.Voyages[seat]; voyage.Stop {
	case AtEdge:
		return fmt.Sprintf("turns about at the edge, on %v.", voyage.To)
	case OnRock:
		return fmt.Sprintf("runs into the rock on %v!", anySea.Step(voyage.To, d.Before[seat].Facing))
	case Ramming:
		return fmt.Sprintf("rams %v!", Rival(seat))
	default:
		return fmt.Sprintf("sails to %v.", voyage.To)
	}
}

func (d *Deed) shot() string {
	aim := fmt.Sprintf("to %v (%s)", d.Move.Card, d.Move.Card.Plainly())
	if d.Move.Card == Bow {
		aim = "straight ahead"
	}
	fires := "fires " + strings.TrimSpace(d.Before[d.Seat].Load.Title()+" "+aim)
	switch {
	case d.Damage(Rival(d.Seat)) > 0:
		return fmt.Sprintf("%s and hits %v!", fires, Rival(d.Seat))
	case d.Shattered.Len() > 0:
		return fmt.Sprintf("%s and shatters %s.", fires, NameRocks(d.Shattered))
	}
	return fires + " and hits only water."
}
