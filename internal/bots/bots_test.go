package bots_test

import (
	"strings"
	"testing"

	"quarterdeck/internal/bots"
	"quarterdeck/rules/game"
)

func TestEveryLevelIsFoundAndNamedInTheError(t *testing.T) {
	_, refusal := bots.Find("genius")
	for _, level := range bots.Levels {
		if bot, err := bots.Find(level.ID); err != nil || bot.Level != level {
			t.Errorf("%s: got %v, %v", level.ID, bot, err)
		}
		if refusal == nil || !strings.Contains(refusal.Error(), level.ID) {
			t.Errorf("the error %q does not offer %s", refusal, level.ID)
		}
	}
}

// haggle waits for seats 0 and 1, and has an offer open to seat 2.
type haggle struct {
	game.State[*haggle, game.TableMove, any]
}

func (*haggle) Prompts(into []game.Prompt) []game.Prompt {
	return append(into, game.Prompt{Seat: 0}, game.Prompt{Seat: 1}, game.Prompt{Seat: 2, Optional: true})
}

func TestOffersAreAnsweredFirst(t *testing.T) {
	g := game.Define(&game.Rules[*haggle, game.TableMove, any]{
		Info:  game.Info{Revision: 1},
		Start: func(game.Setup, *game.Env) *haggle { return &haggle{} },
	})
	m, _, err := g.Start(game.Setup{Seats: 4, Revision: 1}, game.Deal{})
	if err != nil {
		t.Fatal(err)
	}
	for botSeats, want := range map[string]game.Seat{"{0}{1}{2}": 2, "{0}{1}": 0, "{1}{3}": 1, "{3}": -1} {
		prompt, found := bots.NextPrompt(m, func(seat game.Seat) bool { return strings.Contains(botSeats, seat.String()) })
		if found != (want >= 0) || (found && prompt.Seat != want) {
			t.Errorf("with bots in %s: got %+v, %t", botSeats, prompt, found)
		}
	}
}
