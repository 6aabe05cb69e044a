package browsertest

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/go-rod/rod/lib/input"

	"quarterdeck/internal/apptest"
)

// mostSteps bounds the picks that are tried for one move.
const mostSteps = 60

// Player makes moves on any game's table, using only what the page offers.
type Player struct {
	*Page
	// Keyboard has the player use Tab and Enter in place of taps.
	Keyboard bool
	// Advise, if set, names the move to make. Without it the player taps at random.
	Advise func(Board) string
	rng    *rand.Rand
}

// Player returns someone who plays on this page.
func (p *Page) Player(advise func(Board) string) *Player {
	return &Player{Page: p, Advise: advise, rng: rand.New(rand.NewPCG(1, 2))}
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

// Move makes one move, and returns the board after it.
func (p *Player) Move() Board {
	p.t.Helper()
	board := p.Ready()
	if p.Advise != nil {
		return p.Play(p.Advise(board))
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
		p.use("a[data-unveil]")
		board = p.WaitBoard("the curtain to lift", func(b Board) bool { return !b.Curtain })
	}
	return board
}

// Play finds its way to a move's button through the picks that look most like the
// move, stepping back from dead ends, and presses it.
func (p *Player) Play(move string) Board {
	p.t.Helper()
	board := p.Ready()
	tried := map[string]bool{board.Picked: true}
	for range mostSteps {
		if slices.Contains(board.Moves, move) {
			return p.commit(board, move)
		}
		untried := slices.DeleteFunc(slices.Clone(board.Picks), func(pick string) bool { return tried[pick] })
		slices.SortStableFunc(untried, func(a, b string) int { return likeness(b, move) - likeness(a, move) })
		switch {
		case len(untried) > 0 && (likeness(untried[0], move) > likeness(board.Picked, move) || len(board.Backs) == 0):
			tried[untried[0]] = true
			board = p.pick(board, untried[0])
		case len(board.Backs) > 0:
			board = p.pick(board, board.Backs[0])
		default:
			p.giveUp("the page offers no way to %q; the board is %+v", move, board)
		}
	}
	p.giveUp("found no way to %q in %d steps; the board is %+v", move, mostSteps, board)
	return board
}

// likeness scores a pick by the words that it shares with a move, less those it
// does not. A prefix of the move beats another pick with as many words in common.
func likeness(pick, move string) int {
	score, words := 0, strings.Fields(move)
	for _, word := range strings.FieldsFunc(pick, func(r rune) bool { return strings.ContainsRune(" ,:=/", r) }) {
		if i := slices.Index(words, word); i >= 0 {
			score, words = score+4, slices.Delete(words, i, i+1)
		} else {
			score -= 3
		}
	}
	if pick != "" && strings.HasPrefix(move+" ", pick+" ") {
		score++
	}
	return score
}

func (p *Player) pick(before Board, pick string) Board {
	p.t.Helper()
	p.use(PickLink(pick))
	return p.WaitBoard("the pick "+pick, func(b Board) bool { return b.Picked != before.Picked })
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

func (p *Player) use(selector string) {
	p.t.Helper()
	if !p.Keyboard {
		p.Tap(selector)
		return
	}
	p.TabTo(selector)
	p.Press(input.Enter)
}
