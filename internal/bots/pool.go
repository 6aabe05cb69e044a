package bots

import (
	"math/rand/v2"
	"runtime"

	"quarterdeck/rules/game"
)

// Pool bounds how many bots think at once, so that a core is left for people.
type Pool struct{ thinking chan struct{} }

// NewPool returns a pool one smaller than the number of cores.
func NewPool() *Pool { return &Pool{make(chan struct{}, max(1, runtime.NumCPU()-1))} }

// Choose waits for a place, and has a bot of this level answer a seat's question.
func (p *Pool) Choose(level string, m *game.Match, seat game.Seat, rng *rand.Rand) (game.Move, error) {
	bot, err := Find(level)
	if err != nil {
		return nil, err
	}
	p.thinking <- struct{}{}
	defer func() { <-p.thinking }()
	return bot.Choose(m.Ask(seat, nil), rng), nil
}
