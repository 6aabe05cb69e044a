package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
)

// goal is the viewer's next goal, but never a landing for which there is no room.
func (p *plan) goal() msg.Msg {
	v, passengers := p.View, p.me.Pieces.At(sky.Aboard)
	switch {
	case !p.me.Castle || passengers == 0 || !p.me.Ship.Coastal() || offFreeBeach(v, p.me.Ship):
		return v.NextGoal(p.Viewer)
	case p.me.Pieces.Ashore() == 0:
		return msg.New("skyrose.prompt.beach-taken")
	}
	// Those ashore go on as if nobody waited.
	ashore := *v
	ashore.Players = slices.Clone(v.Players)
	for piece := range passengers.All() {
		ashore.Players[p.Viewer].Pieces[piece] = sky.Nowhere
	}
	return ashore.NextGoal(p.Viewer)
}

// offFreeBeach reports whether a passenger could step from a space on to Skyrose Island.
func offFreeBeach(v *sky.View, at sky.Hex) bool {
	return at.Coastal() && slices.ContainsFunc(sky.Shores(at), func(shore sky.Hex) bool {
		standing, _ := v.PieceAt(shore)
		return standing == sky.Nobody
	})
}

// mustShop reports whether the viewer's goal is a purchase that they can make now.
func (p *plan) mustShop() bool {
	ware := sky.NewSoldier
	switch me := p.me; {
	case !me.Castle:
		ware = sky.NewCastle
	case me.Pieces.Ashore() != 0:
		return false
	case me.Ship == sky.Nowhere:
		ware = sky.NewShip
	case me.Pieces.At(sky.Aboard) != 0 || me.Pieces.At(me.Home()).Len() > 1:
		return false
	}
	return p.can(sky.Move{Verb: sky.Buy, Ware: ware})
}

// holdsNoAlly reports whether a target can be attacked without breaking an alliance.
func (p *plan) holdsNoAlly(target sky.Hex) bool {
	b, err := p.View.PlanAttack(p.Viewer, sky.AttackMove(target, nil))
	return err == nil && (b.Defence.Seat == sky.Nobody || !p.me.Allies.Has(b.Defence.Seat))
}
