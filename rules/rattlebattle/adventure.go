package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
)

// Deck is an adventure's difficulty.
type Deck string

// The three decks.
const (
	Easy  Deck = "easy"
	Hard  Deck = "hard"
	Final Deck = "final"
)

// Action is what a non-player ship does when it shows an icon.
type Action string

// The base game's Volley, and the expansion's ten actions. Charge is printed as "parisic".
const (
	Volley       Action = "volley"
	Lure         Action = "lure"
	Current      Action = "current"
	NearVolley   Action = "near-volley"
	KrakenVolley Action = "kraken-volley"
	Capture      Action = "capture"
	Barrage      Action = "barrage"
	Crown        Action = "crown"
	DeGauss      Action = "de-gauss"
	Sacrifice    Action = "sacrifice"
	Charge       Action = "charge"
)

// Icon is what a card says about a skull or an anchor.
type Icon struct {
	Action   Action
	Strength int
	// Range limits a NearVolley.
	Range int
	// Toward is where a Lure or a Current leads.
	Toward Place
}

// Place is a named point. Its Name is English.
type Place struct {
	Name string
	Point
}

// Twist is a small named effect on an adventure's rules.
type Twist string

// The twists. Those that act are in twists.go; the rest change a measurement.
const (
	// Stormy drops the box after the first round of actions.
	Stormy Twist = "storm"
	// Thunder drops the box before the Battle.
	Thunder Twist = "thunder"
	// Cover lets rocks block the line of fire.
	Cover Twist = "cover"
	// Gale pushes every ship east before the Battle.
	Gale Twist = "gale"
	// Whirlpool pushes ships away from the centre before the Battle.
	Whirlpool Twist = "whirlpool"
	// Bermuda swallows the ships in the central square before the Battle.
	Bermuda Twist = "bermuda"
	// Rain limits fights to long range.
	Rain Twist = "rain"
	// Fog limits fights, shots and volleys to short range.
	Fog Twist = "fog"
	// Towers arms the castle's four towers.
	Towers Twist = "towers"
	// Garrison puts the red dice on the walls before the Ship Drop.
	Garrison Twist = "garrison"
	// LateGarrison puts them there after it.
	LateGarrison Twist = "late-garrison"
	// Hunt repeats the Ship Drop until the Kraken is dead.
	Hunt Twist = "hunt"
	// Lurker has a living Kraken take a ship of each player before the Battle.
	Lurker Twist = "lurker"
	// Square forms the enemy in touching groups, whose strength adds up.
	Square Twist = "square"
	// Line forms the enemy in a line that advances each round.
	Line Twist = "line"
	// Straits has a player wall off part of the box with the ruler.
	Straits Twist = "straits"
	// Ball starts the players inside a hollow castle, whose walls sink them.
	Ball Twist = "ball"
	// Traitor lets the poorest player aim every die.
	Traitor Twist = "traitor"
)

// The sizes of what stands in the box.
const (
	RockRadius   = 15
	KrakenRadius = 20
	CastleSize   = 70
	BallroomSize = 110
	WallWidth    = 6
	BermudaSize  = 70
)

// Adventure is an Adventure card. Its Name and Text are Message and Story in English.
type Adventure struct {
	ID, Name string
	Scenario string
	Deck     Deck
	// Printed is set for the adventures that the rulebook names.
	Printed bool
	Text    string
	// Green, Yellow and Red count the dice for two players. Named are added to them.
	Green, Yellow, Red int
	Named              []Die
	Skull, Anchor      Icon
	// Loot is each player's share.
	Loot  int
	Rocks []Point
	// Castle is the centre of the castle, if there is one.
	Castle *Point
	// Kraken is its hit points beyond one for each player. It lies in the centre.
	Kraken int
	Twists []Twist

	// retold replaces the story where an edition changes what it tells.
	retold msg.Msg
}

// Message is the adventure's name.
func (a *Adventure) Message() msg.Msg { return msg.New("rattle-battle.adventure." + a.ID + ".name") }

// Story tells players what is special.
func (a *Adventure) Story() msg.Msg {
	if !a.retold.IsZero() {
		return a.retold
	}
	return msg.New("rattle-battle.adventure." + a.ID + ".story")
}

// Has reports whether the adventure has the twist.
func (a *Adventure) Has(twist Twist) bool { return slices.Contains(a.Twists, twist) }

// Icon is what the card says about a face. It is zero for all but two.
func (a *Adventure) Icon(face Face) Icon {
	switch face {
	case Skull:
		return a.Skull
	case Anchor:
		return a.Anchor
	}
	return Icon{}
}

// Enemies lists the non-player dice. Three players add a yellow die, four
// a green and a red as well, and five another yellow and red. When a colour has
// run out, the next weaker one stands in, and red for green.
func (a *Adventure) Enemies(seats int) []Die {
	counts := [...]int{a.Green, a.Yellow, a.Red}
	firsts := [...]Die{firstGreen, firstYellow, firstRed, Orange}
	for _, colour := range []int{1, 0, 2, 1, 2}[:max(2*seats-5, 0)] {
		for tries := 0; tries < len(counts) && firsts[colour]+Die(counts[colour]) == firsts[colour+1]; tries++ {
			colour = (colour + 2) % len(counts)
		}
		counts[colour]++
	}
	dice := make([]Die, 0, Kraken-firstGreen)
	for colour, count := range counts {
		for die := firsts[colour]; die < min(firsts[colour]+Die(count), firsts[colour+1]); die++ {
			dice = append(dice, die)
		}
	}
	return append(dice, a.Named...)
}

// TowerAt is the centre of a tower, which is as wide as a die.
func (a *Adventure) TowerAt(tower Die) Point {
	const far = CastleSize/2 - Margin
	return a.Castle.Plus([...]Point{{-far, -far}, {far, -far}, {far, far}, {-far, far}}[tower-FirstTower])
}

// Reach is how far apart two ships can be and still fight.
func (a *Adventure) Reach() int {
	switch {
	case a.Has(Fog):
		return ShortRange
	case a.Has(Rain):
		return LongRange
	}
	return anyRange
}

// sight shortens a shot's or a volley's range in fog.
func (a *Adventure) sight(reach int) int {
	if a.Has(Fog) {
		return min(reach, ShortRange)
	}
	return reach
}

func (a *Adventure) blocksFire(from, to Point) bool {
	return a.Has(Cover) && slices.ContainsFunc(a.Rocks, func(rock Point) bool { return rock.passes(from, to, RockRadius) })
}

// Message is the action's title.
func (a Action) Message() msg.Msg { return msg.New("rattle-battle.action." + string(a)) }

// Rule says what a ship with the icon does.
func (i Icon) Rule() msg.Msg {
	switch {
	case i.Action == Lure || i.Action == Current:
		return msg.New("rattle-battle.action-rule."+string(i.Action), "Place", i.Toward)
	case i.Action == NearVolley && i.Range == ShortRange:
		return msg.New("rattle-battle.action-rule.near-volley-short")
	}
	return msg.New("rattle-battle.action-rule." + string(i.Action))
}

// Message names the place. The zero Place stands for any.
func (p Place) Message() msg.Msg {
	switch p {
	case theCentre:
		return msg.New("rattle-battle.place.centre")
	case theNorth:
		return msg.New("rattle-battle.place.north")
	case theCastle:
		return msg.New("rattle-battle.place.castle")
	case Place{}:
		return msg.New("rattle-battle.place.any")
	}
	return msg.Verbatim(p.Name)
}
