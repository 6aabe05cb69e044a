package browsertest

import (
	"math/rand/v2"

	"github.com/go-rod/rod/lib/input"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/seed"
)

// mostSteps bounds the random picks for one move. A board may have one move among
// many picks, so 30 in a row are not rare.
const mostSteps = 300

// Player makes moves on any game's table, using only what the page offers.
type Player struct {
	*Page
	// Keyboard has the player use Tab and Enter in place of taps.
	Keyboard bool
	// Advise, if set, names the move to make. Without it the player taps at random.
	Advise func(Board) string
	rng    *rand.Rand
	// firstWait is the version at which a page without scripts first had to wait.
	firstWait *int
}

// Player returns someone who plays on this page.
func (p *Page) Player(advise func(Board) string) *Player {
	return &Player{Page: p, Advise: advise, rng: seed.Rand(p.t)}
}

// PlayOut has the players move until the match is over on all their pages, and
// returns the first player's last board. Other seats must be bots.
func PlayOut(players ...*Player) Board {
	players[0].t.Helper()
	PlayUntil(func(b Board) bool { return b.Status == "over" }, players...)
	for _, player := range players[1:] {
		player.WaitStatus("over")
	}
	return players[0].WaitStatus("over")
}

// PlayUntil has the players move until one's board meets the condition, and
// returns that player.
func PlayUntil(done func(Board) bool, players ...*Player) *Player {
	t := players[0].t
	t.Helper()
	for version := 0; ; {
		var next *Player
		var board Board
		if !apptest.Poll(func() bool {
			for _, next = range players {
				if board = next.Board(); board.Version >= version && (done(board) || board.Asked || board.Curtain || board.Status == "over") {
					return true
				}
				next.hurry(board)
			}
			return false
		}) {
			next.giveUp("nobody is asked at version %d; the last board is %+v", version, board)
		}
		switch {
		case done(board):
			return next
		case board.Status == "over":
			t.Fatal("the match ended before the condition was met")
		}
		version = next.Move().Version
	}
}

// hurry reloads a waiting page that has no scripts, but only after its first wait
// has shown that it refreshes by itself.
func (p *Player) hurry(waiting Board) {
	p.t.Helper()
	switch {
	case !p.device.NoScripts:
	case p.firstWait == nil:
		p.firstWait = &waiting.Version
	case waiting.Version > *p.firstWait:
		p.Reload()
	}
}

// Move makes one move, and returns the board after it. It is the advised move if
// the page offers that: a board may leave out one that is never of use.
func (p *Player) Move() Board {
	p.t.Helper()
	board := p.Ready()
	if p.Advise != nil {
		move := p.Advise(board)
		if picks, found := p.route(board, move); found {
			return p.follow(board, picks, move)
		}
		p.t.Logf("found no picks that lead to %q, so tapping at random", move)
	}
	for range mostSteps {
		picks := board.Picks
		if len(picks)+len(board.Moves) == 0 {
			picks = board.Backs
		}
		if len(picks)+len(board.Moves) == 0 {
			break
		}
		choice := p.rng.IntN(len(picks) + len(board.Moves))
		if choice >= len(picks) {
			return p.commit(board, board.Moves[choice-len(picks)])
		}
		board = p.pick(board, picks[choice])
	}
	p.giveUp("no picks lead to a move; the board is %+v", board)
	return board
}

// Ready waits until the page must decide, and lifts a shared device's curtain.
func (p *Player) Ready() Board {
	p.t.Helper()
	board := p.WaitBoard("a decision", func(b Board) bool { return b.Asked || b.Curtain })
	if board.Curtain {
		p.use("[data-unveil]")
		board = p.WaitBoard("the curtain to lift", func(b Board) bool { return !b.Curtain })
	}
	return board
}

// Play makes a move, by whatever picks lead to its button.
func (p *Player) Play(move string) Board {
	p.t.Helper()
	board := p.Ready()
	picks, found := p.route(board, move)
	if !found {
		p.giveUp("found no picks that lead to %q; the board is %+v", move, board)
	}
	return p.follow(board, picks, move)
}

func (p *Player) follow(board Board, picks []string, move string) Board {
	p.t.Helper()
	for _, pick := range picks {
		board = p.pick(board, pick)
	}
	return p.commit(board, move)
}

// Pick takes one step of a move.
func (p *Player) Pick(pick string) Board {
	p.t.Helper()
	return p.pick(p.Board(), pick)
}

func (p *Player) pick(before Board, pick string) Board {
	p.t.Helper()
	p.use(PickLink(pick))
	return p.WaitBoard("the pick "+pick, func(b Board) bool { return b.Picked != before.Picked || b.Picked == pick })
}

func (p *Player) commit(before Board, move string) Board {
	p.t.Helper()
	p.use(MoveButton(move))
	after := p.WaitBoard("the move "+move, func(b Board) bool {
		return b.Version > before.Version || (b.Notice != "" && b.Notice != before.Notice)
	})
	if after.Version == before.Version {
		p.giveUp("the page offered %q, then refused it: %s", move, after.Notice)
	}
	return after
}

// skipFilmOver comes before a pick on the chart, which a player cannot aim at while dice are rolling.
func (p *Player) skipFilmOver(selector string) {
	p.t.Helper()
	if !p.device.NoScripts {
		Eval[bool](p.Page, call(`s => (document.querySelector(s)?.matches("[data-filming] #chart a") && document.querySelector("[data-skip]")?.click(), true)`, selector))
	}
}

func (p *Player) use(selector string) {
	p.t.Helper()
	if !p.Keyboard {
		p.skipFilmOver(selector)
		p.Tap(selector)
		return
	}
	// Enter on the button that was just pressed would count as a doubled key.
	if Eval[bool](p.Page, call(`s => document.activeElement.matches(s)`, selector)) {
		Eval[bool](p.Page, `(control => (control.blur(), control.focus(), true))(document.activeElement)`)
	}
	p.TabTo(selector)
	p.Press(input.Enter)
}
