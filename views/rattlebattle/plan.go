package rattlebattle

import (
	"cmp"
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// Topics, besides the names of cards, dice and loot.
const (
	aboutAdventure = "adventure"
	aboutRecap     = "recap"
	aboutSpill     = "cargo"
	aboutRetiring  = "retiring"
	aboutSealed    = "sealed"
	atMarket       = "market"
	atTavern       = "tavern"
	atShipyard     = "shipyard"
	atWorkshop     = "workshop"
	atPit          = "pit"
	// lootTopic goes before a kind of loot, because "rum" is also a die.
	lootTopic = "loot-"
)

// plan is a scene with its pick understood. A pick is the start of a move, then
// optionally "about" and a topic to explain or open.
type plan struct {
	scene
	// table is the view that the rules gave, while the scene's may be ahead of it.
	table *rb.View
	// draft is the part of the pick that is a move, and move what it says so far.
	draft string
	move  rb.Move
	// whole is set when the draft is a legal move.
	whole bool
	// refusal says why the pick's aim was dropped from the draft.
	refusal msg.Msg
	topic   string
	// card, die and loot are the topic, if it names one.
	card rb.Card
	die  rb.Die
	loot rb.Loot
	// wreck is the sunk die that the topic names, in the present sea or the recap's.
	wreck rb.Die
	// settled is the viewer's settlement, and part the one of it that the pick opens.
	settled settlement
	part    part
	// These keep the listed moves, the film and the forecast, once they are made.
	parsed   []rb.Move
	shot     film
	foreseen *forecast
}

func readPlan(s scene) *plan {
	p, words := &plan{scene: s, table: s.View}, s.PickWords()
	// A shared device may be left on the table, so once all is sealed it takes a tap to look ahead.
	if s.WaitingFor(s.Viewer) {
		p.View = p.table.Ahead(s.Viewer)
	}
	if i := slices.Index(words, "about"); i >= 0 {
		p.readTopic(words[i+1:])
		words = words[:i]
	}
	if p.topic == aboutSealed {
		p.View = p.table.Ahead(s.Viewer)
	}
	if s.Asked() && len(words) > 0 {
		p.readDraft(words)
	}
	if p.asks(rb.Settling) {
		p.settled, _ = p.settle(p.move) // A draft is kept only if it can be filled in.
	}
	return p
}

// common is ui.Common for what follows from the plan's table. One that is ahead shows the viewer's sealed answers, and is theirs alone.
func common[T any](p *plan, key any, build func() T) T {
	if p.View != p.table {
		return build()
	}
	return ui.Common(p.Frame, key, build)
}

func (p *plan) readDraft(words []string) {
	move, err := rb.Parse(words)
	switch p.whole = err == nil && p.worthMaking(move); {
	case p.whole || err == nil && p.canGrow(move):
		p.move, p.draft = move, move.String()
	case err == nil && move.Verb == rb.Play && move.Card.Use() == rb.ShipAndPlace && p.View.Clamp(move.At) == move.At:
		// The script knows only the range, so it may aim where the ship cannot go.
		if p.readOpening(opening(move)); p.draft != "" {
			p.refusal = cmp.Or(p.Refusal(move.String()), msg.New("rattle-battle.refusal.goes-nowhere"))
		}
	case p.View.Phase == rb.Acting:
		p.readOpening(strings.Join(words, " "))
	}
}

func (p *plan) readTopic(words []string) {
	if p.asks(rb.Settling) && len(words) > 0 && slices.Contains(settleParts, part(words[0])) {
		p.part, words = part(words[0]), words[1:]
	}
	if len(words) == 2 && words[0] == aboutRecap && p.View.Recap != nil {
		p.wreck, words = wreckNamed(&p.View.Recap.Sea, words[1]), words[:1]
	}
	topic := strings.Join(words, " ")
	p.card, _ = rb.ParseCard(topic)
	if name, isLoot := strings.CutPrefix(topic, lootTopic); isLoot {
		p.loot, _ = rb.ParseLoot(name)
	}
	if die, err := rb.ParseDie(topic); err == nil && p.atSea() {
		if _, found := p.View.Locate(die); found {
			p.die = die
		} else if p.View.Phase != rb.Settling {
			p.wreck = wreckNamed(&p.View.Sea, topic)
		}
	}
	known := p.card != rb.NoCard || p.die != rb.NoDie || p.wreck != rb.NoDie || p.loot != rb.NoLoot
	switch topic {
	case aboutAdventure:
		known = p.View.Card() != nil
	case aboutRecap:
		known = p.View.Recap != nil
	case aboutSpill:
		known = p.Question() == string(rb.Sending)
	case aboutSealed:
		known = hasSealed(p.scene, p.Viewer)
	case aboutRetiring:
		known = p.Question() == string(rb.InPort) && p.oldDogs()
	case atMarket, atTavern, atShipyard, atWorkshop, atPit:
		known = p.inHarbour()
	}
	if known {
		p.topic = topic
	}
}

func wreckNamed(sea *rb.Sea, name string) rb.Die {
	die, _ := rb.ParseDie(name) // No ship is NoDie.
	if ship := sea.Ship(die); ship != nil && ship.Status == rb.Sunk {
		return die
	}
	return rb.NoDie
}

// idles reports whether a move would spend a card on a sail of no distance, which revision 1 allows.
func (p *plan) idles(move rb.Move) bool {
	if move.Card != rb.Navigator && (move.Card != rb.Sail || p.me().Working(rb.Figurehead) > 0) {
		return false
	}
	to, rams := p.View.Destination(p.Viewer, move)
	return to == p.View.Ship(move.Ship).Point && !rams
}

// worthMaking reports whether a move is legal and does something.
func (p *plan) worthMaking(move rb.Move) bool {
	return p.Can(move.String()) && (move.Verb != rb.Play || !p.idles(move))
}

// canGrow reports whether more picks could make a move legal.
func (p *plan) canGrow(move rb.Move) bool {
	me := p.me()
	switch phase := p.View.Phase; {
	case phase == rb.ChoosingParts && move.Verb == rb.Fit:
		return len(move.Cards.List()) < rb.StartingParts
	case phase == rb.Looting && move.Verb == rb.Take:
		return p.View.Pool.Holds(move.Loot) && move.Loot.Count() < me.Share
	case phase == rb.Repairing && move.Verb == rb.Repair:
		return !p.oldDogs() && move.Card == rb.NoCard && me.Loot.Holds(move.Loot) && move.Loot.Count() < me.Wrecks
	case phase == rb.Stowing && move.Verb == rb.Discard:
		return me.Loot.Holds(move.Loot) && move.Loot.Count() < p.View.Spill(p.Viewer, 0)
	case phase == rb.Sending && move.Verb == rb.Send:
		return p.Can(rb.Move{Verb: rb.Send, Count: move.Count}.String()) && me.Loot.Holds(move.Loot) && move.Loot.Count() < p.View.Spill(p.Viewer, move.Count)
	case phase == rb.Settling && move.Verb == rb.Settle:
		_, fits := p.settle(move)
		return fits
	case phase == rb.InPort && move.Verb == rb.Visit:
		_, err := p.View.Bill(p.Viewer, move)
		return err == nil && move.Card == rb.NoCard
	}
	return false
}

// readOpening accepts a card, or a card and a ship, that some listed move begins with.
func (p *plan) readOpening(text string) {
	for _, move := range p.plays() {
		switch text {
		case move.Card.Opening():
			p.draft, p.move = text, rb.Move{Verb: rb.Play, Card: move.Card}
		case opening(move):
			p.draft, p.move = text, rb.Move{Verb: rb.Play, Card: move.Card, Ship: move.Ship}
		}
	}
}

// opening is an action up to its ship.
func opening(move rb.Move) string {
	return strings.TrimSpace(move.Card.Opening() + " " + move.Ship.String())
}

// listed is the viewer's moves.
func (p *plan) listed() []rb.Move {
	if p.parsed == nil {
		p.parsed = make([]rb.Move, len(p.Moves))
		for i, text := range p.Moves {
			p.parsed[i], _ = rb.Parse(strings.Fields(text)) // A listed move always reads back.
		}
	}
	return slices.Clone(p.parsed)
}

func (p *plan) plays() []rb.Move {
	if !p.asks(rb.Acting) {
		return nil
	}
	return slices.DeleteFunc(p.listed(), func(move rb.Move) bool { return move.Verb != rb.Play })
}

func (p *plan) me() *rb.Player { return &p.View.Players[p.Viewer] }

func (p *plan) oldDogs() bool { return p.View.Scenario == rb.OldDogs }

func (p *plan) wholeTurns() bool { return p.View.Numbers().WholeTurns }

func (p *plan) inHarbour() bool { return p.View.Phase.Drafting() || p.View.Phase == rb.InPort }

func (p *plan) atSea() bool { return !p.inHarbour() && p.View.Phase != rb.Sending }

func (p *plan) asks(phase rb.Phase) bool { return p.Question() == string(phase) }

// ship is the viewer's ship that is being ordered about, or any that is looked at.
func (p *plan) ship() *rb.Ship {
	if p.move.Ship != rb.NoDie {
		return p.View.Ship(p.move.Ship)
	}
	return p.View.Ship(p.die)
}

// ownShip is the viewer's ship when it was picked ahead of any card.
func (p *plan) ownShip() *rb.Ship {
	if p.asks(rb.Acting) && p.draft == "" && p.die != rb.NoDie && p.View.Owner(p.die) == p.Viewer {
		return p.View.Ship(p.die)
	}
	return nil
}

// aiming is the move that only lacks, or may yet change, its place.
func (p *plan) aiming() (rb.Move, bool) {
	if p.asks(rb.Throwing) || p.asks(rb.AimingRum) {
		return rb.Move{Verb: rb.Throw}, true
	}
	return rb.Move{Verb: rb.Play, Card: p.move.Card, Ship: p.move.Ship}, p.move.Ship != rb.NoDie && p.move.Card.Use() == rb.ShipAndPlace
}

// about keeps the draft and opens a topic, or closes it if it is open.
func (p *plan) about(topic string) ui.Action {
	if topic == p.topic {
		return p.BackAction(p.draft)
	}
	return p.PickAction(withTopic(p.draft, topic))
}

func withTopic(draft, topic string) string {
	if topic == "" {
		return draft
	}
	return strings.TrimSpace(draft + " about " + topic)
}

func (p *plan) propose(move rb.Move, topic string) ui.Action {
	return p.PickAction(withTopic(move.String(), topic))
}

// previous is the pick one step back.
func (p *plan) previous() string {
	switch {
	case p.topic == aboutRecap && p.wreck != rb.NoDie:
		return withTopic(p.draft, aboutRecap)
	case p.part != "" || p.topic != "" && p.card == rb.NoCard && p.loot == rb.NoLoot:
		return p.draft
	case p.move.Verb == rb.Play && p.whole && p.move.Card.Use() != rb.OnShip:
		return opening(p.move)
	}
	return ""
}
