package skyrose

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Power is a kind of thing that a card can do in place of adding its Battle Points.
type Power uint8

// The powers, deck by deck. The catalogue says what each does.
const (
	NoPower Power = iota

	Reroll
	Jinx
	Harvest
	Smuggle
	Tailwind
	BestRolls
	Ransom
	Steal
	Wish
	Glory

	WinTies
	TwoDice
	PressOn
	Trophies
	Temper
	Chill
	DoubleDie
	Shield
	Shatter
	Dazzle

	Fetch
	Scout
	Block
	Drain
	Guard
	Dash
	Airlift
	Burrow
	Snatch
	Sink
	Scorch
	Fly

	Foresee
	Raise
	Ward
	Homeward
	Lull
	Spy
	Return
	Smite
	Flood
	Gale
	Burn

	powerCount
)

// Effect is what an edition lets one card do.
type Effect struct {
	Power Power
	// Amount is the number in the card's text, if it has one.
	Amount int
}

// Aim is the kind of target that a cast names.
type Aim uint8

// The kinds of target.
const (
	NoAim Aim = iota
	AtSpace
	AtPiece
	AtSeat
	AtTile
)

var aimKeys = [...]string{"nothing", "space", "piece", "seat", "tile"}

// play is one cast, as a power sees it. For a hostile power, Rival is the victim.
type play struct {
	Move
	seat   game.Seat
	me     *Player
	amount int
}

// power is how a Power works.
type power struct {
	// key ends the keys of its messages.
	key string
	aim Aim
	// hostile powers declare war, and a ward stops them.
	hostile bool
	// homely powers neither explore nor attack, so they need no castle.
	homely bool
	// spaces lists every target of a power that aims at a space.
	spaces func(*Table, play) []Hex
	// fits says whether any other cast can be made. Without it, all can.
	fits  func(*Table, play) bool
	apply func(*State, play, *game.Env)
}

var powers = func() (table [powerCount]power) {
	for _, deck := range []map[Power]power{fortunePowers, weaponPowers, creaturePowers, spellPowers} {
		for kind, how := range deck {
			table[kind] = how
		}
	}
	return table
}()

// Face is the few words on the card.
func (e Effect) Face() msg.Msg {
	return msg.New("skyrose.power.face."+powers[e.Power].key, "Amount", e.Amount)
}

// Rule says in full what the card does.
func (e Effect) Rule() msg.Msg {
	return msg.New("skyrose.power.rule."+powers[e.Power].key, "Amount", e.Amount)
}

// Aim is the kind of target that the effect takes.
func (e Effect) Aim() Aim { return powers[e.Power].aim }

// Hostile reports whether the effect declares war on its victim, as an attack does.
func (e Effect) Hostile() bool { return powers[e.Power].hostile }

// Sigil is the kingdom whose creature the card shows, or NoKingdom.
func (c Card) Sigil() Kingdom {
	for _, kingdom := range Kingdoms {
		if kingdom.Creature() == c {
			return kingdom
		}
	}
	return NoKingdom
}
