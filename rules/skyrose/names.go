package skyrose

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Message is the deck's name.
func (d Deck) Message() msg.Msg { return msg.New("skyrose.deck." + d.String()) }

// Message is the name printed on the card.
func (c Card) Message() msg.Msg { return msg.New("skyrose.card." + c.String()) }

// Message is the name of a tile that is face up.
func (t Tile) Message() msg.Msg { return msg.New("skyrose.tile." + t.String()) }

// Message is what kind of piece it is.
func (p Piece) Message() msg.Msg { return msg.New("skyrose.piece." + p.Kind()) }

// Message is the kingdom's colour.
func (k Kingdom) Message() msg.Msg { return msg.New("skyrose.kingdom." + k.String()) }

// LeaderName is the name of the kingdom's commander.
func (k Kingdom) LeaderName() msg.Msg { return msg.New("skyrose.leader." + k.String()) }

var terrainKeys = [...]string{"castle", "canyon", "fields", "river", "mountains", "forest", "beach", "sea", "reef", "home"}

// Message is the terrain's name.
func (t Terrain) Message() msg.Msg { return msg.New("skyrose.terrain." + terrainKeys[t]) }

var shadeKeys = [...]string{White: "white", LightGrey: "light-grey", DarkGrey: "dark-grey", Black: "black"}

// Message is the colour's name.
func (s Shade) Message() msg.Msg { return msg.New("skyrose.shade." + shadeKeys[s]) }

// Message is one of the ware: "a Weapon card".
func (w Ware) Message() msg.Msg {
	switch deck, isCard := w.Deck(); {
	case isCard:
		return msg.New("skyrose.goods.card", "Deck", deck)
	case w.Tile() != NoTile:
		return msg.New("skyrose.goods.tile", "Tile", w.Tile())
	}
	return msg.New("skyrose.ware." + w.String())
}

// Purpose is a sentence on what the ware is good for.
func (w Ware) Purpose() msg.Msg {
	switch {
	case w.Tile() != NoTile:
		return msg.New("skyrose.purpose.tile", "Ring", w.Tile().Ring())
	case w == NewSoldier:
		return msg.New("skyrose.purpose.soldier", "Count", Soldier1.Strength())
	case w == NewShip:
		return msg.New("skyrose.purpose.ship")
	case w == NewCastle:
		return msg.New("skyrose.purpose.castle")
	}
	return msg.New("skyrose.purpose.card")
}

// Message lists the goods: "an axe tile and $100".
func (g Goods) Message() msg.Msg {
	var items []msg.Msg
	for _, tile := range g.Tiles.List() {
		items = append(items, tile.Ware().Message())
	}
	for army := range g.Armies.All() {
		items = append(items, msg.New("skyrose.goods.army", "Army", army))
	}
	if g.Money > 0 {
		items = append(items, msg.New("skyrose.goods.money", "Sum", g.Money))
	}
	if items == nil {
		return msg.New("skyrose.goods.nothing")
	}
	return msg.And(items)
}

// PieceName names a seat's piece after a possessive: "soldier", "leader Sares".
// It makes no message until one is asked for, so a simulation pays nothing.
func (t *Table) PieceName(seat game.Seat, piece Piece) msg.Source {
	if piece == Leader {
		return leaderOf(t.Players[seat].Kingdom)
	}
	return piece
}

type leaderOf Kingdom

func (k leaderOf) Message() msg.Msg {
	return msg.New("skyrose.fighter.leader", "Name", Kingdom(k).LeaderName())
}

// FighterName names one side of a duel at a place: "{0}'s soldier", "Zor". The
// reader, who may be Nobody, is told "your soldier".
func (t *Table) FighterName(seat game.Seat, piece Piece, at Hex, reader game.Seat) msg.Msg {
	switch {
	case piece == Zor:
		return piece.Message()
	case piece == Elite:
		return msg.New("skyrose.fighter.elite")
	case piece == Monster:
		return msg.New("skyrose.fighter.monster", "Shade", t.Numbers().Shade(at))
	case seat == reader:
		return msg.New("skyrose.fighter.yours", "Piece", t.PieceName(seat, piece))
	}
	return msg.New("skyrose.fighter.theirs", "Seat", seat, "Piece", t.PieceName(seat, piece))
}

// FoeName names what a battle is against: "{1}'s ship". The reader, who may be
// Nobody, is told "your ship".
func (t *Table) FoeName(b *Battle, reader game.Seat) msg.Msg {
	switch {
	case b.Kind == MonsterBattle:
		return msg.New("skyrose.foe.monster", "Shade", t.Numbers().Shade(b.At))
	case b.Kind == CastleBattle && b.Duels[0].Defender == Zor:
		return msg.New("skyrose.foe.zor")
	case b.Kind == CastleBattle:
		return msg.New("skyrose.foe.elites")
	case b.Defence.Seat == reader:
		return msg.New("skyrose.foe.yours." + b.Kind)
	}
	return msg.New("skyrose.foe.theirs."+b.Kind, "Seat", b.Defence.Seat)
}
