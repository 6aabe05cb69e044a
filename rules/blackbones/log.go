package blackbones

import (
	"fmt"

	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

var (
	damageLines = [HitsToSink + 1]string{
		1: "%v takes a first hit.",
		2: "%v takes a second hit, and is barely afloat.",
		3: "%v takes a third hit, and goes to the bottom!",
	}
	tileEndings = [...]string{
		NoTile:     ".",
		Cannonball: " and hauls up a cannonball.",
		Fog:        " and slips into the fog.",
		Target:     " and lands on a Target, in range of every gun.",
		Mine:       " and strikes a mine!",
	}
)

func withArticle(card Card) string {
	if card == Armor || card == Antifog {
		return "an " + card.Title()
	}
	return "a " + card.Title()
}

func (p *play) saySail(move Move, tile Tile) {
	switch {
	case !p.env.Logging():
	case move.Card == NoCard:
		p.env.Say("%v sails to %v%s", p.Turn, move.To, tileEndings[tile])
	default:
		p.env.Say("%v plays %s, sails on to %v%s", p.Turn, withArticle(move.Card), move.To, plainEnding(tile))
	}
}

// plainEnding closes a sentence that already has two verbs.
func plainEnding(tile Tile) string {
	if tile == NoTile {
		return " and drops anchor."
	}
	return tileEndings[tile]
}

func (p *play) sayFire(move Move, victims []game.Seat) {
	switch {
	case !p.env.Logging():
	case move.Verb == FireKraken:
		p.env.Say("%v wakes the Kraken, and it rises under %s!", p.Turn, game.ListSeats(victims))
	case move.Verb == FireAt:
		p.env.Say("%v fires across the sea at %v, who lies on a Target!", p.Turn, move.Victim)
	case len(victims) > 0:
		p.env.Say("%v fires %s at %s!", p.Turn, move.Shot.Describe(), game.ListSeats(victims))
	case p.deed.Rock != grid.Nowhere:
		p.env.Say("%v fires %s and shatters the rock on %v.", p.Turn, move.Shot.Describe(), p.deed.Rock)
	default:
		p.env.Say("%v fires %s and hits nothing but water.", p.Turn, move.Shot.Describe())
	}
}

// Describe words the shot to follow "fires": "a Laser north with a Curve on a4".
func (shot Shot) Describe() string {
	text := shot.Aim.Word()
	if shot.Laser {
		text = "a Laser " + text
	}
	var extras []string
	for _, bend := range shot.Bends() {
		extras = append(extras, fmt.Sprintf("a Curve on %v", bend.At))
	}
	if shot.Antifog {
		extras = append(extras, withArticle(Antifog))
	}
	if len(extras) > 0 {
		text += " with " + game.List(extras, "and")
	}
	return text
}

func (p *play) sayDraw(drawn []Card) {
	if len(drawn) == 0 || !p.env.Logging() {
		return
	}
	names := make([]string, len(drawn))
	for i, card := range drawn {
		names[i] = withArticle(card)
	}
	p.env.Whisper([]game.Seat{p.Turn}, "%v draws %s.", p.Turn, game.List(names, "and"))
}
