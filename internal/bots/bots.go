// Package bots holds the computer players. A bot is given only a game.Question,
// so it knows no more than a person in its seat would.
package bots

import (
	"math/rand/v2"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Level names a strength of play.
type Level struct{ ID string }

// Message is the level's name.
func (l Level) Message() msg.Msg {
	if captain := CaptainOf(l.ID); captain != nil {
		return captain.Message()
	}
	return msg.New("bots.level." + l.ID)
}

// Bot plays any game at one level. It keeps nothing between moves, so one Bot
// can serve many matches at once.
type Bot struct {
	Level
	// Barred is set for a restricted bot.
	Barred []string
	choose func(*game.Question, *rand.Rand) game.Move
}

var all = []*Bot{
	{Level: Level{"random"}, choose: (*game.Question).Random},
	{Level: Level{"easy"}, choose: (*game.Question).Easy},
	{Level: Level{"medium"}, choose: medium},
	{Level: Level{"hard"}, choose: hard},
}

// Levels lists the bots, weakest first.
var Levels = levels()

func levels() []Level {
	list := make([]Level, len(all))
	for i, bot := range all {
		list[i] = bot.Level
	}
	return list
}

// Find returns the bot of the level, or the captain, with this id.
func Find(id string) (*Bot, error) {
	if captain := CaptainOf(id); captain != nil {
		return &Bot{Level: Level{id}, choose: captain.choose}, nil
	}
	ids := make([]string, len(all))
	for i, bot := range all {
		if bot.ID == id {
			return bot, nil
		}
		ids[i] = bot.ID
	}
	return nil, msg.Error("bots.refusal.unknown", "Level", msg.Quote(id, 40), "Levels", msg.Or(ids))
}

// Choose answers the question of a seat that is being asked. The same question
// and the same state of rng give the same move.
func (b *Bot) Choose(q *game.Question, rng *rand.Rand) game.Move { return b.choose(q, rng) }

// NextPrompt returns the question that a bot should answer next. Optional ones
// come first, or the match would move on before any bot answered an offer.
func NextPrompt(m *game.Match, isBot func(game.Seat) bool) (game.Prompt, bool) {
	var next game.Prompt
	found := false
	for _, prompt := range m.Prompts() {
		switch {
		case !isBot(prompt.Seat):
		case prompt.Optional:
			return prompt, true
		case !found:
			next, found = prompt, true
		}
	}
	return next, found
}
