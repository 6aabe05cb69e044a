package skyrose

import (
	"cmp"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
)

func castPick(card sky.Card) string { return "cast " + card.String() }

// castRefusal says why the viewer cannot cast a card now, or nothing.
func (p *plan) castRefusal(card sky.Card) msg.Msg {
	if !p.myTurn() {
		return msg.New("skyrose.cast.off-turn")
	}
	return msg.Of(p.View.MayCast(p.Viewer, card))
}

// castable lists the cards that the viewer can cast now, best first.
func (p *plan) castable() []sky.Card {
	if !p.myTurn() || !hasEffects(p.View.Numbers()) {
		return nil
	}
	return slices.DeleteFunc(p.View.BestFirst(p.Viewer), func(card sky.Card) bool {
		_, has := p.View.Numbers().Effect(card)
		return !has || p.View.MayCast(p.Viewer, card) != nil
	})
}

// slips are cards that open their own sheet.
func (p *plan) slips(cards []sky.Card) (faces []face) {
	for _, card := range cards {
		faces = append(faces, p.face(card, p.PickAction(castPick(card))))
	}
	return faces
}

// readCard shows one card with its whole rule, and builds its cast.
func (p *plan) readCard(card sky.Card) {
	numbers := p.View.Numbers()
	p.sheet, p.card = cardSheet, card
	p.offerBack(cmp.Or(p.attackInMind(), cardsSheet))
	effect, has := numbers.Effect(card)
	switch refusal := p.castRefusal(card); {
	case !has:
		p.prompt = p.T("skyrose.hand.card", "Card", card, "Deck", card.Deck(), "Count", numbers.Points(card))
	case !refusal.IsZero():
		p.prompt = p.Text(refusal)
	default:
		p.readCast(effect, p.View.Casts(p.Viewer, card))
	}
}

func (p *plan) readCast(effect sky.Effect, casts []sky.Move) {
	if len(casts) == 1 {
		p.move, p.whole = casts[0], true
	}
	p.whole = p.whole && slices.Contains(casts, p.move)
	switch effect.Aim() {
	case sky.NoAim:
	case sky.AtSpace:
		p.sheet, p.prompt = "", p.T("skyrose.cast.choose-space", "Card", p.card)
		p.markCasts(effect, casts)
	case sky.AtSeat:
		p.prompt, p.targets = p.T("skyrose.cast.choose-rival", "Card", p.card), p.targetButtons(casts)
	case sky.AtPiece:
		p.prompt, p.targets = p.T("skyrose.cast.choose-piece", "Card", p.card), p.targetButtons(casts)
	case sky.AtTile:
		p.prompt, p.targets = p.T("skyrose.cast.choose-tile", "Card", p.card), p.targetButtons(casts)
	}
	if p.whole {
		p.askToCast()
	}
}

// markCasts lights a card's spaces, with the camera on the likeliest.
func (p *plan) markCasts(effect sky.Effect, casts []sky.Move) {
	v := p.View
	near, sailing := frontLine(v, p.Viewer)[0], effect.Power == sky.Tailwind
	remoteness, course := p.course()
	if !sailing {
		remoteness = near.Distance
	}
	slices.SortStableFunc(casts, func(a, b sky.Move) int { return remoteness(a.At) - remoteness(b.At) })
	if p.whole {
		p.focus = append(p.focus, p.move.At)
	}
	for _, m := range casts {
		style, place := useful, any(describe(v, m.At, sky.Nobody))
		switch {
		case effect.Hostile():
			style = hostile
		case sailing:
			style, place = p.berth(m.At)
		case effect.Power == sky.Fly && m.At.Terrain() >= near.Terrain() && !v.FindAt(m.At):
			style = reachable
		}
		p.propose(m, style, msg.New("skyrose.spot.cast", "Card", p.card, "Place", place))
		if !p.whole {
			p.focus = append(p.focus, m.At)
		}
	}
	if sailing && !p.whole {
		p.offerButton(p.Text(course), p.mine(sky.Ship), p.PickAction(casts[0].String()))
	} else if sailing {
		p.preview = []sky.Step{{Seat: p.Viewer, Piece: sky.Ship, Path: v.SeaReach(p.Viewer, p.me.Ship, effect.Amount).Path(p.move.At)}}
		p.focus = append(p.focus, p.me.Ship)
	}
}

// target is a rival, a piece or a tile at which a card can be cast.
type target struct {
	button
	// detail is what a caster would want to know of it.
	detail string
}

func (p *plan) targetButtons(casts []sky.Move) (targets []target) {
	for _, m := range casts {
		t := target{button: button{class: "sky-ware", action: p.PickAction(m.String())}}
		switch m.Aim {
		case sky.AtSeat:
			rival := &p.View.Players[m.Rival]
			t.figure, t.label = figureOf(p.View, m.Rival, sky.Leader, sky.Nowhere), p.Names[m.Rival]
			t.detail = p.T("skyrose.relation." + relation(p.View, p.Viewer, m.Rival))
			if rival.Charms.Has(sky.Warded) {
				t.detail = p.T("skyrose.cast.warded-rival")
			}
		case sky.AtPiece:
			t.figure, t.label = p.mine(m.Piece), p.Text(p.nameOf(m.Piece))
		default:
			t.figure, t.label = tileFigure(m.Tile), p.T("skyrose.shelf."+m.Tile.String())
			t.detail = p.T("skyrose.cast.tiles-held", "Count", p.me.Tiles[m.Tile])
		}
		if p.whole && p.move == m {
			t.class += " sky-picked"
		} else if !p.whole && p.advice().Move == m {
			t.class += " btn-primary"
		}
		targets = append(targets, t)
	}
	return targets
}

// askToCast words the whole cast as a question, and warns of what it would cost.
func (p *plan) askToCast() {
	v, m, label := p.View, p.move, p.T("skyrose.cast.button")
	switch {
	case p.card.Deck() == sky.Weapon:
		p.prompt, label = p.T("skyrose.cast.ask-wield", "Card", p.card), p.T("skyrose.cast.wield")
		if p.me.Weapon != 0 {
			p.warnings = append(p.warnings, msg.New("skyrose.cast.replaces", "Card", p.me.Weapon))
		}
	case m.Aim == sky.AtSpace:
		p.prompt = p.T("skyrose.cast.ask-space", "Card", p.card, "Place", describe(v, m.At, p.Viewer))
	case m.Aim == sky.AtSeat:
		p.prompt = p.T("skyrose.cast.ask-rival", "Card", p.card, "Rival", m.Rival)
	case m.Aim == sky.AtPiece:
		p.prompt = p.T("skyrose.cast.ask-piece", "Card", p.card, "Piece", p.nameOf(m.Piece))
	case m.Aim == sky.AtTile:
		p.prompt = p.T("skyrose.cast.ask-tile", "Card", p.card, "Tile", m.Tile)
	default:
		p.prompt = p.T("skyrose.cast.ask", "Card", p.card)
	}
	victims := v.Victims(p.Viewer, m)
	if allies := victims & p.me.Allies; allies != 0 {
		p.prompt, label = p.T("skyrose.cast.ask-betrayal", "Card", p.card, "Rivals", seatList(allies)), p.T("skyrose.cast.betray")
	}
	if strangers := victims &^ (p.me.Allies | p.me.Enemies); strangers != 0 {
		p.warnings = append(p.warnings, msg.New("skyrose.cast.starts-war", "Rivals", seatList(strangers)))
	}
	for victim := range victims.All() {
		if v.Players[victim].Charms.Has(sky.Warded) {
			p.warnings = append(p.warnings, msg.New("skyrose.cast.ward-cancels", "Rival", victim))
		}
	}
	p.confirm(label, m)
}

func seatList(seats sky.Set[game.Seat]) msg.Msg { return msg.And(slices.Collect(seats.All())) }

// cardRule is all that a card can do for its holder.
func cardRule(numbers *sky.Edition, card sky.Card) msg.Msg {
	effect, has := numbers.Effect(card)
	if !has {
		return msg.New("skyrose.cast.no-effect")
	}
	return effect.Rule()
}

// foeWord starts the word of a pick that holds the foe.
const foeWord = "against:"

// attackInMind is the pick of the attack for which a weapon was opened, or "".
func (p *plan) attackInMind() string {
	if !p.myTurn() || !slices.Contains(p.View.Targets(p.Viewer), p.foe) {
		return ""
	}
	return sky.AttackMove(p.foe, nil).String()
}

// armoury is the held weapons, offered before an attack until one is wielded.
func (p *plan) armoury() (faces []face) {
	if p.me.Weapon != 0 {
		return nil
	}
	for _, card := range p.castable() {
		if card.Deck() == sky.Weapon {
			faces = append(faces, p.face(card, p.PickAction(join(castPick(card), foeWord+p.battle.At.String()))))
		}
	}
	return faces
}

// justCast is the effect of the last move, if that was a cast.
func justCast(v *sky.View) (sky.Effect, bool) {
	if v.Last.Verb != "cast" || v.Cast == nil {
		return sky.Effect{}, false
	}
	return v.Numbers().Effect(v.Cast.Card)
}

// aftermath is the pick that follows by itself from the viewer's own cast: what
// they scried, or the attack for which they may have taken up a weapon.
func (p *plan) aftermath() string {
	effect, cast := justCast(p.View)
	switch {
	case !cast || !p.myTurn():
	case effect.Power == sky.Spy || effect.Power == sky.Foresee:
		if len(p.visions()) > 0 {
			return effectsSheet
		}
	case p.View.Cast.Card.Deck() == sky.Weapon:
		if targets := p.View.Targets(p.Viewer); len(targets) == 1 {
			return sky.AttackMove(targets[0], nil).String()
		} else if len(targets) > 1 {
			return attackSheet
		}
	}
	return ""
}
