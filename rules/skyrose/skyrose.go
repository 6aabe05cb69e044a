// Package skyrose is Skyrose: one to four kingdoms sail to an island, open its
// five rings with terrain tiles, and race to take the castle at its heart.
package skyrose

import (
	"strconv"

	"quarterdeck/rules/game"
)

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

	// DefaultRounds is how long a match lasts unless its host chooses, and
	// TimedRounds the same against the clock.
	DefaultRounds = 24
	TimedRounds   = 40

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
		MinSeats:     1,
		MaxSeats:     maxSeats,
		Minutes:      60,
		TimedMinutes: 60,
		Secrets:      true,
		Options:      options,
		Revision:     len(editions),
		Schema:       1,
		Endings:      []string{"castle", "points"},
	},
	Messages:     messages,
	Start:        start,
	FromPosition: fromPosition,
	Parse:        Parse,
	Sample:       sample,
	Easy:         easy,
	Worth:        worth,
	Out:          func(s *State, seat game.Seat) bool { return s.Players[seat].Out },
	Search:       search,
	Hint:         hint,
	Guide:        advised,
	Orders:       orders,
	Anytime:      (*State).Anytime,
	TimeUp:       (*State).timeUp,
})

var options = []game.Option{
	{Key: KingdomsOption, Kind: game.PerSeat, Choices: []game.Choice{{Value: "red"}, {Value: "blue"}, {Value: "green"}, {Value: "purple"}}},
	{Key: roundsOption, Kind: game.Number, Default: strconv.Itoa(DefaultRounds), TimedDefault: strconv.Itoa(TimedRounds), Min: 1, Max: 100},
	{Key: garrisonOption, Kind: game.OneOf, Default: "normal", Choices: []game.Choice{{Value: "normal"}, {Value: "hard"}}},
}
