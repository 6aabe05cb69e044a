package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// advised is the move that the lit controls lead to on a seat's turn. An offer is answered first.
func advised(v *View, seat game.Seat) (Move, bool) {
	if v.Question(seat) != AskTurn {
		return Move{}, false
	}
	if offers := v.OffersTo(seat); len(offers) > 0 {
		return v.AdviseOn(offers[0]), true
	}
	return v.Advise(seat).Move, true
}

func hint(v *View, seat game.Seat, m Move) msg.Msg {
	switch m.Verb {
	case End:
		return msg.New("skyrose.hint.end", "Goal", v.NextGoal(seat))
	case Draw:
		if v.Numbers().CastsPerTurn > 0 {
			return msg.New("skyrose.hint.draw-for." + m.Deck.String())
		}
		return msg.New("skyrose.hint.draw", "Deck", m.Deck)
	case Sail:
		return msg.New(v.sailHintKey(seat, m.At), "Space", m.At)
	case March:
		return v.marchHint(seat, m)
	case Board:
		return msg.New("skyrose.hint.board", "Piece", v.PieceName(seat, m.Piece))
	case Land:
		return msg.New("skyrose.hint.land", "Piece", v.PieceName(seat, m.Piece), "Space", m.At)
	case Place:
		return msg.New("skyrose.hint.place", "Tile", m.At.Terrain().Tile(), "Space", m.At, "Ring", m.At.Terrain())
	case Buy:
		return msg.New("skyrose.hint.buy", "Ware", m.Ware, "Purpose", m.Ware.Purpose())
	case Revive:
		return msg.New("skyrose.hint.resurrect", "Piece", v.PieceName(seat, m.Piece))
	case Lose:
		return msg.New("skyrose.hint.lose", "Piece", v.PieceName(seat, m.Piece))
	case Attack, Commit:
		return v.battleHint(seat, m)
	case Cast:
		how, _ := v.playOf(seat, m)
		return msg.New("skyrose.power.hint."+how.key, "Card", m.Card, "Rival", m.Rival, "Space", m.At, "Tile", m.Tile, "Piece", v.PieceName(seat, m.Piece))
	case Lend, Ally, War, Accept:
		if why, applies := v.allianceHint(seat, m); applies {
			return why
		}
		return parleyHint(m)
	default:
		return parleyHint(m)
	}
}

func (t *Table) sailHintKey(seat game.Seat, to Hex) string {
	switch p := &t.Players[seat]; {
	case to.Coastal():
		return "skyrose.hint.sail-to-beach"
	case to.Serves(p.Home()):
		return "skyrose.hint.sail-to-home"
	case t.portOfCall(seat, to):
		return "skyrose.hint.sail-to-target"
	case to.Distance(Castle) < p.Ship.Distance(Castle):
		return "skyrose.hint.sail-inwards"
	case to.Distance(p.Home()) < p.Ship.Distance(p.Home()):
		return "skyrose.hint.sail-homewards"
	}
	return "skyrose.hint.sail-outwards"
}

func (t *Table) marchHint(seat game.Seat, m Move) msg.Msg {
	piece := t.PieceName(seat, m.Piece)
	switch ring := m.At.Terrain(); {
	case t.FindAt(m.At):
		return msg.New("skyrose.hint.march.to-find", "Piece", piece, "Space", m.At)
	case ring == Canyon:
		return msg.New("skyrose.hint.march.to-canyon", "Piece", piece, "Space", m.At)
	case ring < t.Players[seat].Pieces[m.Piece].Terrain():
		return msg.New("skyrose.hint.march.inwards", "Piece", piece, "Space", m.At, "Ring", ring)
	}
	return msg.New("skyrose.hint.march.on", "Piece", piece, "Space", m.At)
}

func (t *Table) battleHint(seat game.Seat, m Move) msg.Msg {
	if m.Verb == Commit {
		played := slices.Concat(m.Plays(0)...)
		if len(played) == 0 {
			return msg.New("skyrose.hint.play-no-cards")
		}
		points := msg.New("skyrose.hint.battle-points", "Count", t.Numbers().Points(played...))
		return msg.New("skyrose.hint.commit", "Cards", msg.And(played), "Count", len(played), "Points", points)
	}
	b, err := t.PlanAttack(seat, m)
	if err != nil || len(b.Duels) == 0 {
		return msg.New("skyrose.hint.attack-at.nobody", "Space", m.At)
	}
	odds := t.DuelOdds(b, 0, true, t.Suggest(b, seat)[0])
	if b.Defence.Seat != Nobody {
		return msg.New("skyrose.hint.attack-at.rival", "Space", m.At, "Foe", t.FoeName(b, seat), "Count", odds.Win)
	}
	return msg.New("skyrose.hint.attack-at.foe", "Space", m.At, "Foe", t.FoeName(b, seat), "Count", odds.Win)
}

func parleyHint(m Move) msg.Msg {
	switch m.Verb {
	case Trade:
		return msg.New("skyrose.hint.trade", "Rival", m.Rival, "Give", m.Terms.Give, "Take", m.Terms.Take)
	case Ally:
		return msg.New("skyrose.hint.ally", "Rival", m.Rival)
	case War:
		return msg.New("skyrose.hint.war", "Rival", m.Rival)
	case Accept:
		return msg.New("skyrose.hint.accept", "Rival", m.Rival)
	case Decline:
		return msg.New("skyrose.hint.decline", "Rival", m.Rival)
	default:
		return msg.New("skyrose.hint.withdraw", "Rival", m.Rival)
	}
}

// allianceHint gives the reasons that hold only where alliances have effects.
func (t *Table) allianceHint(seat game.Seat, m Move) (msg.Msg, bool) {
	p := &t.Players[seat]
	switch offer, _ := t.OfferBetween(m.Rival, seat); {
	case !t.Numbers().Alliances:
	case m.Verb == Lend:
		return msg.New("skyrose.hint.lend", "Card", m.Card, "Rival", m.Rival), true
	case m.Verb == Ally:
		return msg.New("skyrose.hint.ally-to-pass", "Rival", m.Rival), true
	case m.Verb == Accept && offer.Alliance:
		return msg.New("skyrose.hint.accept-alliance", "Rival", m.Rival), true
	case m.Verb == War && p.LendsTo(m.Rival):
		return msg.New("skyrose.hint.war-for-card", "Rival", m.Rival, "Card", p.Loan.Card), true
	case m.Verb == War && p.Allies.Has(m.Rival):
		return msg.New("skyrose.hint.war-on-ally", "Rival", m.Rival), true
	}
	return msg.Msg{}, false
}
