// Package skyrose is Skyrose: one to four kingdoms sail to an island, open its
// five rings with terrain tiles, and race to take the castle at its heart.
package skyrose

import "quarterdeck/rules/game"

// The game's fixed numbers.
const (
	StartingMoney = 500
	Income        = 100
	TilePrice     = 500
	CardPrice     = 100
	SoldierPrice  = 100
	ShipPrice     = 200
	CastlePrice   = 200
	// Coin is the smallest piece of money.
	Coin = 25

	// Berths is how many pieces a ship carries.
	Berths = 2
	// Elites is how many soldiers stand before Zor.
	Elites = 5
	// OffersPerTurn counts trades and proposals together.
	OffersPerTurn = 3

	SeaDie  = 12
	LandDie = 6

	maxSeats = 4
	maxMoney = 1_000_000
)

// The Victory Points chart. A monster pays its strength.
const (
	RaidPoints       = 25
	RecapturePoints  = 25
	RingPoints       = 5
	ShipAttackPoints = 10
	ArmyPoints       = 5
	SoldierPoints    = 5
	ChampionPoints   = 10
)

// The keys of the options.
const (
	KingdomsOption = "kingdoms"
	roundsOption   = "rounds"
	garrisonOption = "garrison"
)

// Game is Skyrose.
var Game = game.Define(&game.Rules[*State, Move, *View]{
	Info: game.Info{
		ID:           "skyrose",
		Name:         "Skyrose",
		MinSeats:     1,
		MaxSeats:     maxSeats,
		Minutes:      60,
		TimedMinutes: 60,
		Secrets:      true,
		Options:      options,
		Revision:     len(editions),
		Schema:       1,
	},
	Start:        start,
	FromPosition: fromPosition,
	Parse:        Parse,
	Sample:       sample,
	Easy:         easy,
	Worth:        worth,
	Search:       search,
	Advise:       advise,
	Orders:       orders,
	TimeUp:       (*State).timeUp,
})

var options = []game.Option{
	{
		Key: KingdomsOption, Label: "Kingdom", Kind: game.PerSeat,
		Help: "Each kingdom has its own leader, home island and first two terrain tiles.",
		Choices: []game.Choice{
			{Value: "red", Label: "Red: Baskul's Fire Jackals"},
			{Value: "blue", Label: "Blue: Ironcat's Water Wicked"},
			{Value: "green", Label: "Green: Sares's Earth Beasts"},
			{Value: "purple", Label: "Purple: Konu's Air Axes"},
		},
	},
	{
		Key: roundsOption, Label: "Rounds", Kind: game.Number, Default: "24", TimedDefault: "40", Min: 1, Max: 100,
		Help: "If the castle still stands after this round, the most Victory Points win.",
	},
	{
		Key: garrisonOption, Label: "Zor's garrison", Kind: game.OneOf, Default: "normal",
		Help: "A hard garrison answers each of your cards with one of its own.",
		Choices: []game.Choice{
			{Value: "normal", Label: "Normal: plays no cards"},
			{Value: "hard", Label: "Hard: mirrors your cards"},
		},
	},
}
