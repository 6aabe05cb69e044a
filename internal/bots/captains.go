package bots

import (
	"math/rand/v2"
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Captain is a bot with a name, on a rung of each game's ladder.
type Captain struct {
	// Key names the captain in messages, pictures and forms.
	Key string
	// Hints is set for those who let their rival ask for advice.
	Hints  bool
	choose func(*game.Question, *rand.Rand) game.Move
}

var (
	pip      = &Captain{Key: "pip", Hints: true, choose: careless(55)}
	barnaby  = &Captain{Key: "barnaby", Hints: true, choose: careless(25)}
	marisol  = &Captain{Key: "marisol", choose: (*game.Question).Easy}
	okoro    = &Captain{Key: "okoro", choose: medium}
	vesper   = &Captain{Key: "vesper", choose: hard}
	captains = []*Captain{pip, barnaby, marisol, okoro, vesper}
)

// shortLadders leave out, by game, the captains whom a simulation cannot tell from the one at the top.
var shortLadders = map[string][]*Captain{
	"bone-town": {pip, barnaby, vesper},
	"skyrose":   {pip, barnaby, marisol, vesper},
}

// careless plays as easy does, but for this many moves in a hundred, which are random.
func careless(percent int) func(*game.Question, *rand.Rand) game.Move {
	return func(q *game.Question, rng *rand.Rand) game.Move {
		if rng.IntN(100) < percent {
			return q.Random(rng)
		}
		return q.Easy(rng)
	}
}

// Ladder lists a game's captains, weakest first. The list is shared, so only read it.
func Ladder(g *game.Game) []*Captain {
	if shorter := shortLadders[g.ID]; shorter != nil {
		return shorter
	}
	return captains
}

// CaptainOf returns the captain with this id as a bot, or nil.
func CaptainOf(botID string) *Captain {
	key, isCaptain := strings.CutPrefix(botID, models.CaptainPrefix)
	if i := slices.IndexFunc(captains, func(c *Captain) bool { return c.Key == key }); isCaptain && i >= 0 {
		return captains[i]
	}
	return nil
}

// BotID is what Find takes, and what the captain's seat stores.
func (c *Captain) BotID() string { return models.CaptainPrefix + c.Key }

// Message is the captain's name.
func (c *Captain) Message() msg.Msg { return msg.New("bots.captain." + c.Key) }

// BeatenIn reports whether one of a profile's wins is against the captain at this game.
func (c *Captain) BeatenIn(g *game.Game, wins []models.CaptainWin) bool {
	return slices.ContainsFunc(wins, func(win models.CaptainWin) bool { return win.Game == g.ID && win.Bot == c.BotID() })
}

// Reach counts the rungs of a game's ladder that a profile's wins have opened: all up to the one above the highest.
func Reach(g *game.Game, wins []models.CaptainWin) int {
	ladder, reach := Ladder(g), 1
	for i, captain := range ladder {
		if captain.BeatenIn(g, wins) {
			reach = min(i+2, len(ladder))
		}
	}
	return reach
}
