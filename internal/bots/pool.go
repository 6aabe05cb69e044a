package bots

import (
	"math/rand/v2"
	"runtime"
	"sync"

	"quarterdeck/rules/game"
)

// Urgency says who waits for a piece of thinking. The lowest goes first.
type Urgency int

// The urgencies.
const (
	// Asked is for a hint, which someone has just tapped for.
	Asked Urgency = iota
	// Seated is for a table at which someone plays.
	Seated
	// Watched is for a review or a puzzle, or for bots alone whom someone watches.
	Watched
	// Unattended is for bots alone.
	Unattended
)

// Pool bounds how many bots think at once, so that a core is left for people. The zero Pool is ready.
type Pool struct {
	mu       sync.Mutex
	thinking int
	waiting  [Unattended + 1][]chan struct{}
}

// places is asked anew each time, because GOMAXPROCS follows a container's limit as that changes.
func places() int { return max(1, runtime.GOMAXPROCS(0)-1) }

// Enter waits for a place, which must be given back with Leave.
func (p *Pool) Enter(urgency Urgency) {
	admitted := make(chan struct{})
	p.mu.Lock()
	p.waiting[urgency] = append(p.waiting[urgency], admitted)
	p.admit()
	p.mu.Unlock()
	<-admitted
}

// Leave passes a place on.
func (p *Pool) Leave() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.thinking--
	p.admit()
}

func (p *Pool) admit() {
	for urgency := range p.waiting {
		for queue := &p.waiting[urgency]; len(*queue) > 0 && p.thinking < places(); p.thinking++ {
			close((*queue)[0])
			*queue = (*queue)[1:]
		}
	}
}

// InTurns holds a place for long work, which calls pause after each piece so that more urgent work comes between.
func (p *Pool) InTurns(urgency Urgency, work func(pause func())) {
	p.Enter(urgency)
	defer p.Leave()
	work(func() {
		p.Leave()
		p.Enter(urgency)
	})
}

// Choose waits for a place, and has a bot of this level answer a seat's question.
func (p *Pool) Choose(urgency Urgency, level string, m *game.Match, seat game.Seat, rng *rand.Rand) (game.Move, error) {
	bot, err := Find(level)
	if err != nil {
		return nil, err
	}
	p.Enter(urgency)
	defer p.Leave()
	return bot.Choose(m.Ask(seat, nil), rng), nil
}
