package blackbones

import (
	"cmp"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// Weapon is what an attack is made with.
type Weapon string

// The weapons.
const (
	ByCannon Weapon = "cannon"
	ByLaser  Weapon = "laser"
	ByKraken Weapon = "kraken"
)

// Rebounds reports whether a Rebound answers the weapon.
func (w Weapon) Rebounds() bool { return w == ByCannon }

// Message names the weapon.
func (w Weapon) Message() msg.Msg {
	return msg.New("black-bones.weapon." + string(cmp.Or(w, ByCannon)))
}

// Attack is a blow on its way through its victims' answers.
type Attack struct {
	Weapon Weapon `json:"weapon"`
	// From is the shooter, or whoever last sent the blow back.
	From game.Seat `json:"from"`
	// Victims have yet to answer, in this order.
	Victims []game.Seat `json:"victims"`
	// Defended lists the opponents on whom the player on turn may try again.
	Defended []game.Seat `json:"defended"`
	// Route holds the corners of the shot as it was fired.
	Route []grid.Square `json:"route,omitempty"`
}

func (p *play) fire(move Move) {
	ship := &p.Ships[p.Turn]
	ship.Ball = p.Phase == Unloading
	weapon, victims := ByCannon, p.victims(p.Turn, move)
	switch move.Verb {
	case FireKraken:
		weapon = ByKraken
		p.spend(p.Turn, Kraken)
	case FireAt:
		p.deed.Route = []grid.Square{ship.At, p.Ships[move.Victim].At}
	default:
		if move.Shot.Laser {
			weapon = ByLaser
		}
		p.shoot(move.Shot)
	}
	p.tellFire(move, victims)
	p.launch(weapon, victims)
}

func (p *play) shoot(shot Shot) {
	for _, card := range shotCards {
		for range shot.Cost(card) {
			p.spend(p.Turn, card)
		}
	}
	flight := p.trace(p.Turn, shot)
	p.deed.Route, p.deed.Rock = shot.Route(p.Ships[p.Turn].At, flight), flight.Rock
	p.Rocks.Remove(flight.Rock)
}

// victims lists whom an attack would hit, clockwise from the shooter.
func (s *State) victims(shooter game.Seat, move Move) []game.Seat {
	if move.Verb == FireAt || move.Verb == Retry {
		return []game.Seat{move.Victim}
	}
	var struck grid.Set
	if move.Verb == Fire {
		struck = s.trace(shooter, move.Shot).Struck
	}
	var victims []game.Seat
	for seat := (shooter + 1) % s.seats(); seat != shooter; seat = (seat + 1) % s.seats() {
		if ship := &s.Ships[seat]; ship.afloat() && (move.Verb == FireKraken || struck.Has(ship.At)) {
			victims = append(victims, seat)
		}
	}
	return victims
}

func (p *play) retry(move Move) {
	p.env.Tell("black-bones.log.tries-again", "Ship", p.Turn, "Card", move.Card, "Weapon", p.Attack.Weapon, "Victim", move.Victim)
	p.deed.Route = p.Attack.Route
	p.launch(p.Attack.Weapon, []game.Seat{move.Victim})
}

func (p *play) launch(weapon Weapon, victims []game.Seat) {
	p.Attack = Attack{Weapon: weapon, From: p.Turn, Victims: victims, Defended: []game.Seat{}, Route: p.deed.Route}
	for _, victim := range victims {
		p.deed.Struck = append(p.deed.Struck, p.Ships[victim].At)
	}
	p.resolve()
}

func (p *play) answer(seat game.Seat, move Move) {
	attack := &p.Attack
	attack.Victims = attack.Victims[1:]
	if move.Verb == Defend && seat != p.Turn && !slices.Contains(attack.Defended, seat) {
		attack.Defended = with(attack.Defended, seat)
	}
	switch {
	case move.Verb == Take:
		p.damage(seat)
	case move.Card != Rebound:
		p.env.Tell("black-bones.log.defends", "Ship", seat, "Weapon", attack.Weapon, "Card", move.Card)
	default:
		p.env.Tell("black-bones.log.rebounds", "Ship", seat, "Sender", attack.From)
		if sender := &p.Ships[attack.From]; sender.afloat() {
			p.deed.Route, p.deed.Struck = []grid.Square{p.Ships[seat].At, sender.At}, []grid.Square{sender.At}
		}
		attack.From, attack.Victims = seat, []game.Seat{attack.From}
	}
	p.resolve()
}

// resolve runs on to the next victim who has cards to answer with, or else back
// to the player on turn.
func (p *play) resolve() {
	for attack := &p.Attack; len(attack.Victims) > 0 && p.Ships[p.Turn].afloat() && p.shipsAfloat() > 1; attack.Victims = attack.Victims[1:] {
		if victim := attack.Victims[0]; len(p.Ships[victim].Hand) > 0 {
			p.Phase = Defending
			return
		} else if p.Ships[victim].afloat() {
			p.damage(victim)
		}
	}
	switch {
	case p.shipsAfloat() == 1:
		p.Phase, p.Attack = Over, Attack{}
	case !p.Ships[p.Turn].afloat():
		p.passTurn()
	case len(p.Attack.Defended) == 0:
		p.Phase, p.Attack = Playing, Attack{}
	default:
		p.Phase = Playing
	}
}

func (p *play) damage(seat game.Seat) {
	ship := &p.Ships[seat]
	ship.Hits++
	p.QuietSince, p.deed.Damaged = p.Round+1, append(p.deed.Damaged, ship.At)
	p.env.Tell(hitLines[ship.Hits], "Ship", seat)
	if ship.Hits == HitsToSink {
		p.sink(seat)
	}
}

func (p *play) sink(seat game.Seat) {
	p.Ships[seat], p.Sunk = Ship{Hits: HitsToSink}, with(p.Sunk, seat)
	if i := slices.Index(p.Attack.Defended, seat); i >= 0 {
		p.Attack.Defended = slices.Delete(slices.Clone(p.Attack.Defended), i, i+1)
	}
}
