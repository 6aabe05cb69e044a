package rattlebattle

import (
	"strconv"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
)

// Die names one die, or one of the other things that can be shot at.
type Die uint8

// The dice. Each seat has five names, a1 to e5; then come the non-player dice.
const (
	NoDie       Die = cards.None
	firstPlayer Die = cards.First
	firstGreen      = firstPlayer + maxSeats*maxFleet
	firstYellow     = firstGreen + 5
	firstRed        = firstYellow + 4
	Orange          = firstRed + 3
	JoBlade         = Orange + 1
	UncleRum        = JoBlade + 1
	Kraken          = UncleRum + 1
	FirstTower      = Kraken + 1
	endOfDice       = FirstTower + 4
)

// TowerColours names the towers, clockwise from the north-west.
var TowerColours = [4]string{"blue", "green", "yellow", "red"}

var dieNames = func() cards.Names[Die] {
	var names []string
	for die := firstPlayer; die < Orange; die++ {
		prefix := die.Colour()
		if die < firstGreen {
			prefix = string(rune('a' + die.seat()))
		}
		names = append(names, prefix+strconv.Itoa(die.Number()))
	}
	names = append(names, "orange", "jo", "rum", "kraken")
	for _, colour := range TowerColours {
		names = append(names, colour+"-tower")
	}
	return cards.Notation[Die](msg.New("rattle-battle.noun.die"), names...)
}()

// ParseDie reads the name of a die or target.
func ParseDie(name string) (Die, error) {
	die, err := dieNames.Parse(name)
	if err != nil {
		return NoDie, msg.Error("rattle-battle.parse.unknown-die", "Word", msg.Quote(name, quoted))
	}
	return die, nil
}

func playerDie(seat game.Seat, number int) Die { return firstPlayer + Die(int(seat)*maxFleet+number-1) }

func (d Die) seat() game.Seat { return game.Seat(d-firstPlayer) / maxFleet }

// IsCaptain reports whether it is a player's fifth ship.
func (d Die) IsCaptain() bool { return d < firstGreen && d.Number() == maxFleet }

// IsTower reports whether the target is one of the castle's towers.
func (d Die) IsTower() bool { return d >= FirstTower }

// Colour is the kind of die: player, green, yellow, red, orange, jo or rum.
func (d Die) Colour() string {
	switch {
	case d < firstGreen:
		return "player"
	case d < firstYellow:
		return "green"
	case d < firstRed:
		return "yellow"
	case d < Orange:
		return "red"
	}
	return [...]string{"orange", "jo", "rum", ""}[min(d, Kraken)-Orange]
}

// Number tells apart the dice of one seat or colour, from 1. It is 0 for the rest.
func (d Die) Number() int {
	switch {
	case d < firstGreen:
		return int(d-firstPlayer)%maxFleet + 1
	case d < firstYellow:
		return int(d-firstGreen) + 1
	case d < firstRed:
		return int(d-firstYellow) + 1
	case d < Orange:
		return int(d-firstRed) + 1
	}
	return 0
}

// dieTitles are made once, because a board names every die several times.
var dieTitles = func() (titles [endOfDice]msg.Msg) {
	for die := firstPlayer; die < endOfDice; die++ {
		titles[die] = die.title().Fixed()
	}
	return titles
}()

// Message is what people call it, with its seat as a placeholder.
func (d Die) Message() msg.Msg { return dieTitles[d] }

func (d Die) title() msg.Msg {
	switch {
	case d.IsCaptain():
		return msg.New("rattle-battle.die.captain", "Owner", d.seat())
	case d < firstGreen:
		return msg.New("rattle-battle.die.ship", "Owner", d.seat(), "Number", d.Number())
	case d < Orange:
		return msg.New("rattle-battle.die."+d.Colour(), "Number", d.Number())
	}
	return msg.New("rattle-battle.die." + d.String())
}

var ownTitles = func() (titles [firstGreen]msg.Msg) {
	for die := firstPlayer; die < firstGreen; die++ {
		titles[die] = die.Message().Addressed(die.seat())
	}
	return titles
}()

// SeenBy is Message, with "your" for the reader's own ships.
func (d Die) SeenBy(reader game.Seat) msg.Msg {
	if d >= firstGreen || d.seat() != reader {
		return d.Message()
	}
	return ownTitles[d]
}

func (d Die) String() string { return dieNames.Of(d) }

// MarshalText writes the die's notation.
func (d Die) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the die's notation.
func (d *Die) UnmarshalText(text []byte) error { return dieNames.Unmarshal(text, d) }

// Face is what a die shows: a number from "1" to "6", or an icon.
type Face string

// The icons. An Adventure card gives the skull and the anchor their meaning.
const (
	CannonFace Face = "cannon"
	Skull      Face = "skull"
	Anchor     Face = "anchor"
	Flag       Face = "flag"
	Wheel      Face = "wheel"
)

var allFaces = []Face{"1", "2", "3", "4", "5", "6", CannonFace, Skull, Anchor, Flag, Wheel}

// Number is the face's number, or 0 for an icon.
func (f Face) Number() int {
	if len(f) != 1 {
		return 0
	}
	return int(f[0] - '0')
}

// Message is the face's number, or the name of its icon.
func (f Face) Message() msg.Msg {
	if f.Number() > 0 {
		return msg.New("rattle-battle.face.number", "Number", f.Number())
	}
	return msg.New("rattle-battle.face." + string(f))
}

// Status says whether a die is in the box.
type Status string

// What can become of a die. One that is Gone escaped, or left with its player.
const (
	Afloat Status = ""
	Held   Status = "held"
	Sunk   Status = "sunk"
	Gone   Status = "gone"
)

// Ship is a die that takes part in the adventure.
type Ship struct {
	Die Die `json:"die"`
	Point
	Face Face `json:"face"`
	// Facing is in degrees clockwise from north.
	Facing int    `json:"facing"`
	Status Status `json:"status,omitempty"`
	// Ashore dice stand on the castle. They fight, but nothing moves them.
	Ashore bool `json:"ashore,omitempty"`
	// Boost is strength added for this adventure.
	Boost int `json:"boost,omitempty"`
}

// Afloat reports whether the ship is in the box and in the fight.
func (ship *Ship) Afloat() bool { return ship.Status == Afloat }
