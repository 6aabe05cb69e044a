package skyrose

import "quarterdeck/rules/game"

// The server no longer calls what is in this file. It is kept, in English, for the programs that do.

// Title is the deck's name in a sentence.
func (d Deck) Title() string { return d.Message().String() }

// Title is the name printed on the card.
func (c Card) Title() string { return c.Message().String() }

// Phrase is "an axe tile".
func (t Tile) Phrase() string {
	if t < Axe {
		return "a " + t.String() + " tile"
	}
	return t.Ware().Phrase()
}

// Phrase is "a Weapon card".
func (w Ware) Phrase() string { return w.Message().String() }

// Phrase words the goods: "an axe tile and $100".
func (g Goods) Phrase() string { return g.Message().String() }

// Use says what a ware is good for.
func (w Ware) Use() string { return w.Purpose().Clause() }

// Leader is the name of the kingdom's commander.
func (k Kingdom) Leader() string {
	if k < Red {
		return ""
	}
	return k.LeaderName().String()
}

// Sigil is the name of the kingdom's creature.
func (k Kingdom) Sigil() string {
	if k < Red {
		return ""
	}
	return k.Creature().Title()
}

func (t Terrain) String() string { return t.Message().String() }

func (s Shade) String() string {
	if s < White {
		return ""
	}
	return s.Message().String()
}

// Reward words what a monster guards.
func (s Shade) Reward() string {
	if s < White {
		return ""
	}
	return s.Prize().Phrase()
}

// Called words a seat's piece after a possessive: "soldier", "leader Sares".
func (t *Table) Called(seat game.Seat, piece Piece) string {
	if piece < Leader || piece > Ship {
		return piece.Kind()
	}
	return t.PieceName(seat, piece).Message().String()
}

// Fighter words one side of a duel at a place: "{0}'s soldier", "Zor".
func (t *Table) Fighter(seat game.Seat, piece Piece, at Hex) string {
	return t.FighterName(seat, piece, at, Nobody).String()
}

// Foe words what a battle is against: "{1}'s ship".
func (t *Table) Foe(b *Battle) string { return t.FoeName(b, Nobody).String() }

// Goal is a sensible thing for a seat to aim at next, as a short sentence.
func (t *Table) Goal(seat game.Seat) string { return t.NextGoal(seat).String() }
