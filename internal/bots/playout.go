package bots

import (
	"fmt"
	"math/rand/v2"

	"quarterdeck/rules/game"
)

// longestPlayout stops a playout in which the game's clock stands still.
const longestPlayout = 400

// player plays matches out by habit, and counts the work.
type player struct {
	steps        int
	dice, whims  rand.PCG
	chance, whim *rand.Rand
	question     game.Question
	// A restricted bot knows that it will not make the barred moves later either.
	restricted game.Seat
	barred     []string
}

func newPlayer() *player {
	p := &player{}
	p.chance, p.whim = rand.New(&p.dice), rand.New(&p.whims)
	return p
}

// playOut makes the seat's move, if there is one, in a copy of the match. It
// plays on for horizon ticks of the clock, and returns everyone's chances.
func (p *player) playOut(from *game.Match, seat game.Seat, move game.Move, horizon int, luck uint64) []int {
	m, clock, ticks := from.Imagine(p.chance), from.Clock(), 0
	p.reseed(luck, ticks)
	for range longestPlayout {
		if move == nil {
			prompt, _ := NextPrompt(m, func(game.Seat) bool { return true })
			seat, move = prompt.Seat, p.habit(m, prompt.Seat)
		}
		if _, err := m.Apply(seat, move); err != nil {
			panic(fmt.Errorf("%s refused a bot's %q in a playout: %w", m.Game.Name, move, err))
		}
		if p.steps, move = p.steps+1, nil; m.Over() {
			break
		}
		if now := m.Clock(); now != clock {
			clock, ticks = now, ticks+1
			p.reseed(luck, ticks)
		}
		if ticks >= horizon {
			break
		}
	}
	p.steps++ // Copying and judging cost about as much as a move.
	return judge(m)
}

func (p *player) habit(m *game.Match, seat game.Seat) game.Move {
	move := m.Habit(seat, &p.question, p.whim)
	if seat == p.restricted && game.StartsWithAny(move, p.barred) {
		return m.Ask(seat, &p.question).Without(p.barred).Easy(p.whim)
	}
	return move
}

// reseed gives a tick the same luck, however much of it the earlier ticks used.
func (p *player) reseed(luck uint64, tick int) {
	const golden = 0x9e3779b97f4a7c15
	stream := uint64(tick+1) * golden
	p.dice.Seed(luck, stream)
	p.whims.Seed(^luck, stream)
}
