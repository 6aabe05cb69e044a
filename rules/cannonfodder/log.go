package cannonfodder

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// RocksMessage words a set of rocks: "the rocks on c3 and d4".
func RocksMessage(rocks grid.Set) msg.Msg {
	return msg.New("cannon-fodder.rocks", "Count", rocks.Len(), "Squares", msg.And(rocks.List()))
}

func narrate(deed *Deed, env *game.Env) {
	if !env.Logging() {
		return
	}
	deed.tellMove(env)
	if rammer, rammed := deed.Rammer(); rammed && deed.After[Rival(rammer)].At != deed.Landfall(Rival(rammer)) {
		if victim := Rival(rammer); deed.Shattered.Len() > 0 {
			env.Tell("cannon-fodder.log.driven-onto-rock", "Ship", victim, "Square", deed.After[victim].At)
		} else {
			env.Tell("cannon-fodder.log.shoved", "Ship", victim, "Square", deed.After[victim].At)
		}
	}
	for seat, hull := range deed.After {
		switch seat := game.Seat(seat); {
		case deed.Damage(seat) == 0:
		case hull.HP == 0:
			env.Tell("cannon-fodder.log.sinks", "Ship", seat)
		case hull.HP == 1:
			env.Tell("cannon-fodder.log.barely-afloat", "Ship", seat, "Count", deed.Damage(seat))
		default:
			env.Tell("cannon-fodder.log.damaged", "Ship", seat, "Damage", msg.New("cannon-fodder.damage", "Count", deed.Damage(seat)), "Count", hull.HP)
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

func (d *Deed) tellMove(env *game.Env) {
	move, hull := d.Move, d.After[d.Seat]
	switch card := move.Card; {
	case move.Verb == Place:
		env.Tell("cannon-fodder.log.sets-sail", "Ship", d.Seat, "Square", hull.At, "Facing", hull.Facing)
	case move.Verb == Slip:
		env.Tell("cannon-fodder.log.slips", "Ship", d.Seat, "Square", hull.At)
	case move.Verb == Redraw:
		env.Tell("cannon-fodder.log.redraws", "Ship", d.Seat)
	case move.Verb == End:
		env.Tell("cannon-fodder.log.ends-turn", "Ship", d.Seat)
	case move.Verb == Detonate && d.Shattered.Len() > 0:
		env.Tell("cannon-fodder.log.detonates-and-shatters", "Ship", d.Seat, "Square", move.At, "Rocks", RocksMessage(d.Shattered))
	case move.Verb == Detonate:
		env.Tell("cannon-fodder.log.detonates", "Ship", d.Seat, "Square", move.At)
	case card == Tack:
		env.Tell("cannon-fodder.log.tacks."+move.Side.String(), "Ship", d.Seat, "Facing", hull.Facing)
	case card == HighWinds && d.Voyages[0].Stop == Collision:
		env.Tell("cannon-fodder.log.winds-collide", "Ship", d.Seat)
	case card == HighWinds:
		outcome, args := d.voyage(Rival(d.Seat))
		blown := msg.New("cannon-fodder.log.blown."+outcome, args...)
		outcome, args = d.voyage(d.Seat)
		env.Tell("cannon-fodder.log.calls-winds."+outcome, append(args, "Blown", blown)...)
	case card.Distance() > 0:
		outcome, args := d.voyage(d.Seat)
		env.Tell("cannon-fodder.log.orders."+outcome, append(args, "Card", card)...)
	case card.IsLoad():
		env.Tell("cannon-fodder.log.loads", "Ship", d.Seat, "Load", card)
	case card == BarrelBomb:
		env.Tell("cannon-fodder.log.drops-bomb", "Ship", d.Seat, "Square", anySea.Step(hull.At, hull.Facing.Opposite()))
	case d.Before[d.Seat].Load != NoCard:
		outcome, args := d.shot()
		env.Tell("cannon-fodder.log.fires-load."+outcome, append(args, "Load", d.Before[d.Seat].Load)...)
	default:
		outcome, args := d.shot()
		env.Tell("cannon-fodder.log.fires."+outcome, args...)
	}
}

// voyage gives the last word of the key for how a ship sailed, and its arguments.
func (d *Deed) voyage(seat game.Seat) (outcome string, args []any) {
	switch voyage := d.Voyages[seat]; voyage.Stop {
	case AtEdge:
		return "turns-about", []any{"Ship", seat, "Square", voyage.To}
	case OnRock:
		return "hits-rock", []any{"Ship", seat, "Square", anySea.Step(voyage.To, d.Before[seat].Facing)}
	case Ramming:
		return "rams", []any{"Ship", seat, "Rival", Rival(seat)}
	default:
		return "sails", []any{"Ship", seat, "Square", voyage.To}
	}
}

// shot gives the last word of the key for what a shot hit, and its arguments.
func (d *Deed) shot() (outcome string, args []any) {
	args = []any{"Ship", d.Seat, "Aim", msg.New("cannon-fodder.log.aim." + d.Move.Card.String())}
	switch {
	case d.Damage(Rival(d.Seat)) > 0:
		return "hits", append(args, "Rival", Rival(d.Seat))
	case d.Shattered.Len() > 0:
		return "shatters", append(args, "Rocks", RocksMessage(d.Shattered))
	}
	return "misses", args
}
