package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// charm is a card that is at work on a player.
type charm struct {
	seat game.Seat
	card sky.Card
	says msg.Msg
}

// charmsOn lists a player's lasting effects, and then the cards lent to them.
func charmsOn(v *sky.View, seat game.Seat) (charms []charm) {
	for _, lasting := range v.Lasting(seat) {
		charms = append(charms, charm{seat, lasting.Card, lasting.Says})
	}
	for lender := range v.Seats() {
		if p := &v.Players[lender]; p.LendsTo(seat) {
			charms = append(charms, charm{seat, p.Loan.Card, loanSentence(v, lender)})
		}
	}
	return charms
}

func allCharms(v *sky.View) (charms []charm) {
	for seat := range v.Seats() {
		charms = append(charms, charmsOn(v, seat)...)
	}
	return charms
}

func (p *plan) readEffects() {
	p.sheet, p.prompt = effectsSheet, p.T("skyrose.effects.prompt")
	if len(p.visions()) > 0 {
		p.prompt = p.T("skyrose.effects.scried")
	}
	p.buttons = []button{{label: p.T("skyrose.button.continue"), class: "btn btn-primary", action: p.closing()}}
}

// vision is cards that the viewer has scried.
type vision struct {
	heading msg.Msg
	cards   []sky.Card
}

// visions is what the viewer has scried this turn. Only the caster's view holds those cards.
func (p *plan) visions() (visions []vision) {
	v := p.View
	if p.Viewer != v.Turn.Seat {
		return nil
	}
	for rival := range v.Turn.Spied.All() {
		visions = append(visions, vision{msg.New("skyrose.effects.spied", "Rival", rival, "Count", len(v.Players[rival].Hand)), v.BestFirst(rival)})
	}
	if tops := p.foreseen(); len(tops) > 0 {
		visions = append(visions, vision{msg.New("skyrose.effects.foreseen"), tops})
	}
	return visions
}

// foreseen lists the top cards of the decks that the viewer has scried, deck by deck.
func (p *plan) foreseen() (tops []sky.Card) {
	if v := p.View; p.Viewer == v.Turn.Seat {
		for deck, pile := range v.Decks {
			tops = append(tops, pile[:min(v.Turn.Foreseen[deck], len(pile))]...)
		}
	}
	return slices.DeleteFunc(tops, func(card sky.Card) bool { return card == sky.HiddenCard })
}

func (p *plan) faces(cards []sky.Card) (faces []face) {
	for _, card := range cards {
		faces = append(faces, p.face(card, ui.Action{}))
	}
	return faces
}

// recentCast is the latest cast, until everyone has had a turn since or its weapon is spent.
func recentCast(v *sky.View) *sky.Casting {
	c := v.Cast
	if c == nil || v.Round-c.Round > 1 || (c.Card.Deck() == sky.Weapon && v.Players[c.Seat].Weapon != c.Card) {
		return nil
	}
	return c
}

// heralded is the cast to announce over the map: to its caster for one move, to everyone
// else for the rest of that turn, and to a victim until they move in their own.
func (p *plan) heralded() *sky.Casting {
	v, c := p.View, recentCast(p.View)
	switch {
	case c == nil || p.pick != "":
		return nil
	case v.Last.Verb == "cast", c.Seat != p.Viewer && c.Seat == v.Turn.Seat && c.Round == v.Round:
		return c
	case p.Seated() && c.Victims.Has(p.Viewer) && p.yetToAnswer(c.Seat, c.Round):
		return c
	}
	return nil
}

// yetToAnswer reports whether the viewer has still to act in their first turn after a rival's turn in a round.
func (p *plan) yetToAnswer(rival game.Seat, round int) bool {
	v := p.View
	if p.Viewer < rival {
		round++
	}
	if v.Round == round && v.Turn.Seat == p.Viewer {
		return v.Turn.Choosing || v.Last.Verb == "end" || v.Last.Verb == "draw"
	}
	return v.Round < round || (v.Round == round && v.Turn.Seat < p.Viewer)
}

// castSentence says who cast a card at whom, and what a ward or a fire made of it.
func castSentence(c *sky.Casting) msg.Msg {
	said := msg.New("skyrose.effects.cast", "Seat", c.Seat)
	switch {
	case c.Card.Deck() == sky.Weapon:
		said = msg.New("skyrose.effects.wielded", "Seat", c.Seat)
	case c.Victims != 0:
		said = msg.New("skyrose.effects.cast-at", "Seat", c.Seat, "Rivals", seatList(c.Victims))
	}
	if c.Warded != 0 {
		said = msg.Sentences(said, msg.New("skyrose.effects.warded", "Rivals", seatList(c.Warded)))
	}
	if len(c.Burnt) > 0 {
		said = msg.Sentences(said, msg.New("skyrose.effects.burnt", "Cards", msg.And(c.Burnt)))
	}
	return said
}

// mostSeals is how many pictures fit a tab on a phone.
const mostSeals = 2

// effectsTab shows the cards that are still at work, the viewer's own first.
func (p *plan) effectsTab() tab {
	t, charms := tab{figure: plain("deck-spell"), sheet: effectsSheet, label: p.T("skyrose.tab.effects")}, allCharms(p.View)
	slices.SortStableFunc(charms, func(a, b charm) int { return p.turnsAfterViewer(a.seat) - p.turnsAfterViewer(b.seat) })
	if t.seals = charms[:min(len(charms), mostSeals)]; len(charms) > mostSeals {
		t.badge = number(len(charms))
	}
	return t
}

func (p *plan) turnsAfterViewer(seat game.Seat) int {
	return int((seat + p.View.Seats() - max(p.Viewer, 0)) % p.View.Seats())
}
