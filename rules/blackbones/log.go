package blackbones

import (
	"cmp"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

var hitLines = [HitsToSink + 1]string{
	1: "black-bones.log.first-hit",
	2: "black-bones.log.second-hit",
	3: "black-bones.log.third-hit",
}

func (p *play) tellSail(move Move, tile Tile) {
	if !p.env.Logging() {
		return
	}
	if found := cmp.Or(tile.String(), "open-water"); move.Card == NoCard {
		p.env.Tell("black-bones.log.sails."+found, "Ship", p.Turn, "To", move.To)
	} else {
		p.env.Tell("black-bones.log.sails-on."+found, "Ship", p.Turn, "Card", move.Card, "To", move.To)
	}
}

func (p *play) tellFire(move Move, victims []game.Seat) {
	switch {
	case !p.env.Logging():
	case move.Verb == FireKraken:
		p.env.Tell("black-bones.log.wakes-kraken", "Ship", p.Turn, "Victims", msg.And(victims))
	case move.Verb == FireAt:
		p.env.Tell("black-bones.log.fires-at-target", "Ship", p.Turn, "Victim", move.Victim)
	case len(victims) > 0:
		p.env.Tell("black-bones.log.fires-at", "Ship", p.Turn, "Shot", move.Shot, "Victims", msg.And(victims))
	case p.deed.Rock != grid.Nowhere:
		p.env.Tell("black-bones.log.shatters-rock", "Ship", p.Turn, "Shot", move.Shot, "Rock", p.deed.Rock)
	default:
		p.env.Tell("black-bones.log.misses", "Ship", p.Turn, "Shot", move.Shot)
	}
}

// Message is what a ship fires: "a Laser north with a Curve on a4".
func (shot Shot) Message() msg.Msg {
	var cards []msg.Msg
	for _, bend := range shot.Bends() {
		cards = append(cards, msg.New("black-bones.shot.curve", "At", bend.At))
	}
	if shot.Antifog {
		cards = append(cards, Antifog.Message())
	}
	switch {
	case len(cards) > 0 && shot.Laser:
		return msg.New("black-bones.shot.laser-with", "Aim", shot.Aim, "Cards", msg.And(cards))
	case len(cards) > 0:
		return msg.New("black-bones.shot.ball-with", "Aim", shot.Aim, "Cards", msg.And(cards))
	case shot.Laser:
		return msg.New("black-bones.shot.laser", "Aim", shot.Aim)
	}
	return msg.New("black-bones.shot.ball", "Aim", shot.Aim)
}

func (p *play) tellDraw(drawn []Card) {
	if len(drawn) > 0 && p.env.Logging() {
		p.env.TellOnly([]game.Seat{p.Turn}, "black-bones.log.draws", "Ship", p.Turn, "Cards", msg.And(drawn))
	}
}
