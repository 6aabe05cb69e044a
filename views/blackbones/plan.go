package blackbones

import (
	"slices"
	"strings"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

// step is how far the viewer has got with a move.
type step int

const (
	watching   step = iota // not being asked
	choosing               // pick "": anything may come next
	sailing                // pick "sail move": a further sail needs its square
	aiming                 // pick "fire laser": a shot needs its direction
	bending                // pick "fire ne curve c4": a Curve needs its direction
	discarding             // pick "end", or a mine: a card is needed
	confirming             // the pick is a whole legal move, as a hint is
)

// plan is a scene with its pick understood. Any pick may follow "about CARD",
// which has the prompt explain that card.
type plan struct {
	scene
	rules bones.Planner
	legal []bones.Move
	step  step
	// move is as much of the move as is settled.
	move   bones.Move
	bendAt grid.Square
	about  bones.Card
	// pick is the pick without its "about".
	pick string
}

func readPlan(s scene) *plan {
	p, words := &plan{scene: s}, s.PickWords()
	if len(words) >= 2 && words[0] == "about" {
		var card bones.Card
		if card.UnmarshalText([]byte(words[1])) == nil && slices.Contains(p.held(), card) {
			p.about = card
		}
		words = words[2:]
	}
	if !s.Asked() {
		return p
	}
	p.rules, p.pick = s.View.Planner(), strings.Join(words, " ")
	p.legal = p.rules.Legal()
	if len(words) == 0 || !p.read(words) {
		p.pick = ""
		p.begin()
	}
	return p
}

// read takes up a pick, unless it leads to no legal move.
func (p *plan) read(words []string) bool {
	switch words[0] {
	case "end":
		if len(words) == 1 {
			return p.settle(discarding, "end")
		}
	case "sail":
		if len(words) == 2 && p.readSail(words[1]) {
			return true
		}
	case "fire":
		if n := len(words); n > 3 && words[n-2] == "curve" {
			return p.readBend(words[n-1], strings.Join(words[:n-2], " "))
		}
		if p.settle(aiming, "fire n "+strings.Join(words[1:], " ")) {
			return len(p.move.Shot.Bends()) == 0
		}
	}
	return p.settle(confirming, p.pick)
}

func (p *plan) settle(step step, text string) bool {
	move, ok := parseMove(text)
	if ok = ok && p.can(move); ok {
		p.step, p.move = step, move
	}
	return ok
}

func (p *plan) readSail(card string) bool {
	p.step, p.move = sailing, bones.Move{Verb: bones.Sail}
	return p.move.Card.UnmarshalText([]byte(card)) == nil && len(p.sails(p.move.Card)) > 0
}

func (p *plan) readBend(square, shot string) bool {
	var err error
	p.bendAt, err = bones.Sea.Parse(square)
	return err == nil && p.settle(bending, shot) && p.bendable().Has(p.bendAt)
}

// begin sets the first step of the question that is being asked.
func (p *plan) begin() {
	p.step, p.move = choosing, bones.Move{}
	switch p.View.Phase {
	case bones.Unloading:
		p.step, p.move = aiming, bones.Move{Verb: bones.Fire}
	case bones.Mined:
		if p.step = discarding; len(p.Moves) == 1 {
			p.settle(confirming, p.Moves[0])
		}
	case bones.Defending:
		_ = p.settle(confirming, "rebound") || p.settle(confirming, "armor") || p.settle(confirming, "jolly") || p.settle(confirming, "take")
	case bones.Playing, bones.Over:
	}
}

func parseMove(text string) (bones.Move, bool) {
	parsed, err := bones.Game.Parse(text)
	move, ours := parsed.(bones.Move)
	return move, ours && err == nil
}

func (p *plan) can(move bones.Move) bool { return p.Asked() && p.rules.Check(move) == nil }

func (p *plan) held() []bones.Card {
	if !p.Seated() {
		return nil
	}
	return p.View.Ships[p.Viewer].Hand
}

func (p *plan) here() grid.Square { return p.View.Ships[p.Viewer].At }

func (p *plan) shooting() bool { return p.move.Verb == bones.Fire }

func fire(shot bones.Shot) bones.Move { return bones.Move{Verb: bones.Fire, Shot: shot} }

func (p *plan) canFire() bool { return p.can(fire(bones.Shot{Aim: grid.North})) }

// sails lists the sails paid for with a card, or with none.
func (p *plan) sails(card bones.Card) []bones.Move {
	return p.listed(func(move bones.Move) bool { return move.Verb == bones.Sail && move.Card == card })
}

func (p *plan) listed(wanted func(bones.Move) bool) (moves []bones.Move) {
	for _, move := range p.legal {
		if wanted(move) {
			moves = append(moves, move)
		}
	}
	return moves
}

// bendable holds the squares on which the planned shot could take another Curve.
func (p *plan) bendable() (open grid.Set) {
	if shot := p.move.Shot; p.shooting() && shot.CanCurve() {
		flight := p.rules.Trace(shot)
		for square := range flight.Open.All() {
			if p.can(fire(shot.Curved(square, flight.Heading.Left()))) {
				open.Add(square)
			}
		}
	}
	return open
}

// cheapestAttacks gives, for each ship that can be hit, the attack that costs least.
func (p *plan) cheapestAttacks() map[game.Seat]bones.Move {
	cheapest := map[game.Seat]bones.Move{}
	for _, move := range p.listed(isAttack) {
		for _, victim := range p.rules.Victims(move) {
			if best, found := cheapest[victim]; !found || price(move) < price(best) {
				cheapest[victim] = move
			}
		}
	}
	return cheapest
}

func isAttack(move bones.Move) bool {
	return move.Verb == bones.Fire || move.Verb == bones.FireAt || move.Verb == bones.FireKraken || move.Verb == bones.Retry
}

// price puts a second try first, since it needs no ball, and the Kraken last.
func price(attack bones.Move) int {
	switch {
	case attack.Verb == bones.Retry && attack.Card == bones.TryAgain:
		return -3
	case attack.Verb == bones.Retry:
		return -2
	case attack.Verb == bones.FireAt:
		return -1
	case attack.Verb == bones.FireKraken:
		return bones.HandSize
	}
	return attack.Shot.Cost(bones.Curve) + attack.Shot.Cost(bones.Laser) + attack.Shot.Cost(bones.Antifog)
}

func (p *plan) propose(move bones.Move) ui.Action { return p.PickAction(move.String()) }

// aimPick is the pick for choosing a direction, with the shot's Laser and Antifog.
func aimPick(shot bones.Shot) string {
	unaimed := bones.Shot{Laser: shot.Laser, Antifog: shot.Antifog}
	return "fire" + unaimed.String()
}

// previousPick is one step back.
func (p *plan) previousPick() string {
	shot := p.move.Shot
	switch bends := shot.Bends(); {
	case p.step == bending:
		return p.move.String()
	case p.step != confirming || !p.shooting():
		return ""
	case len(bends) == 0:
		return aimPick(shot)
	default:
		earlier := bones.Shot{Aim: shot.Aim, Laser: shot.Laser, Antifog: shot.Antifog}
		for _, bend := range bends[:len(bends)-1] {
			earlier = earlier.Curved(bend.At, bend.Heading)
		}
		return fire(earlier).String()
	}
}
