package cannonfodder

import (
	"quarterdeck/internal/msg"
	fodder "quarterdeck/rules/cannonfodder"
)

// forecast tells the player what their move would do.
func forecast(d *fodder.Deed) msg.Msg {
	move, load := d.Move, d.Before[d.Seat].Load
	switch card := move.Card; {
	case move.Verb == fodder.Place:
		return msg.New("cannon-fodder.forecast.start", "Square", move.At, "Facing", move.Facing)
	case move.Verb == fodder.Slip:
		return msg.New("cannon-fodder.forecast.slip", "Square", move.At)
	case move.Verb == fodder.Redraw:
		return msg.New("cannon-fodder.forecast.redraw")
	case move.Verb == fodder.End:
		return msg.New("cannon-fodder.forecast.end-turn")
	case move.Verb == fodder.Detonate:
		return msg.New("cannon-fodder.forecast.blast", "Square", move.At, "Targets", targets(d))
	case card == fodder.Tack:
		return msg.New("cannon-fodder.forecast.tack."+move.Side.String(), "Facing", d.After[d.Seat].Facing)
	case card == fodder.HighWinds || card.Distance() > 0:
		return msg.Sentences(passage(d), rivalsToll(d), ownToll(d))
	case card.IsCannon() && d.Swept.Len() == 0:
		return msg.New("cannon-fodder.forecast.off-board." + card.String())
	case card.IsCannon() && load != fodder.NoCard:
		return msg.New("cannon-fodder.forecast.loaded-shot."+card.String(), "Load", load, "Targets", targets(d))
	case card.IsCannon():
		return msg.New("cannon-fodder.forecast.shot."+card.String(), "Targets", targets(d))
	case card.IsLoad() && load != fodder.NoCard:
		return msg.Sentences(cardHelp(card), msg.New("cannon-fodder.forecast.replaces", "Load", load))
	}
	return explain(move.Card)
}

// stopKeys holds the word in a forecast's key for how a voyage ends.
var stopKeys = map[fodder.Stop]string{"": "sail", fodder.AtEdge: "edge", fodder.OnRock: "rock", fodder.Ramming: "ram"}

func passage(d *fodder.Deed) msg.Msg {
	rival := fodder.Rival(d.Seat)
	own, rivals := d.Voyages[d.Seat], d.Voyages[rival]
	switch {
	case d.Move.Card != fodder.HighWinds:
		return msg.New("cannon-fodder.forecast.sail."+stopKeys[own.Stop], "Card", d.Move.Card, "Square", own.To)
	case own.Stop == fodder.Collision:
		return msg.New("cannon-fodder.forecast.collision")
	}
	return msg.New("cannon-fodder.forecast.winds."+stopKeys[own.Stop]+"."+stopKeys[rivals.Stop], "Square", own.To, "Rival", rival, "RivalSquare", rivals.To)
}

func rivalsToll(d *fodder.Deed) msg.Msg {
	switch rival := fodder.Rival(d.Seat); {
	case d.After[rival].HP == 0:
		return msg.New("cannon-fodder.forecast.rival-sinks", "Rival", rival)
	case d.Damage(rival) > 0:
		return msg.New("cannon-fodder.forecast.rival-damaged", "Rival", rival, "Count", d.Damage(rival))
	}
	return msg.Msg{}
}

func ownToll(d *fodder.Deed) msg.Msg {
	switch {
	case d.After[d.Seat].HP == 0:
		return msg.New("cannon-fodder.forecast.you-sink")
	case d.Damage(d.Seat) > 0:
		return msg.New("cannon-fodder.forecast.you-damaged", "Count", d.Damage(d.Seat))
	}
	return msg.Msg{}
}

// targets lists what a shot or a blast would hit.
func targets(d *fodder.Deed) msg.Msg {
	var hit []any
	if rival := fodder.Rival(d.Seat); d.Damage(rival) > 0 {
		hit = append(hit, rival)
	}
	if d.Damage(d.Seat) > 0 {
		hit = append(hit, msg.New("cannon-fodder.forecast.target.own-ship"))
	}
	if d.Shattered.Len() > 0 {
		hit = append(hit, fodder.RocksMessage(d.Shattered))
	}
	if len(hit) == 0 {
		return msg.New("cannon-fodder.forecast.target.water")
	}
	return msg.And(hit)
}
