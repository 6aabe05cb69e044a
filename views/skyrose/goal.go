package skyrose

import sky "quarterdeck/rules/skyrose"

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
