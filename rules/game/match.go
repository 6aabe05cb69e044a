package game

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"quarterdeck/internal/msg"
)

// The moves that every game has, and none lists.
const (
	// Resign is accepted from any seat at any time.
	Resign = "resign"
	// Forfeit is a resignation made for a seat whose time ran out.
	Forfeit = "forfeit"
	// Stop is the Host's move that ends the match as it stands.
	Stop = "stop"
	// TimeUp is the Host's move that says a timed game's minutes have passed.
	TimeUp = "time-up"
)

// MaxMoveLength is the longest move text, in bytes.
const MaxMoveLength = 300

// Why a move can fail before the rules look at it.
var (
	ErrOver     = msg.Error("game.refusal.over")
	ErrNotAsked = msg.Error("game.refusal.not-asked")
	ErrResigned = msg.Error("game.refusal.resigned")
)

// Match is a game in progress. Its reading methods may run concurrently.
type Match struct {
	Game  *Game
	Setup Setup
	// Quiet turns the log off, for speed in simulations.
	Quiet bool

	seed     string
	chance   *rand.Rand
	progress progress
	state    state
	prompts  []Prompt
	env      Env
}

// progress is what a match keeps beside the game's own state.
type progress struct {
	Ply      int    `json:"ply"`
	Resigned []Seat `json:"resigned,omitempty"`
	Stopped  bool   `json:"stopped,omitempty"`
	Dice     []int  `json:"dice,omitempty"`
}

// Deal says how a match begins.
type Deal struct {
	// Seed decides all chance. It is secret until the match is over.
	Seed string
	// Position, if set, replaces the set-up.
	Position json.RawMessage
	// Dice are the first rolls, ahead of the seed.
	Dice []int
}

// Played is the record of a move.
type Played struct {
	Seat   Seat
	Move   Move
	Events []Event
	// Revealed is set when the move used chance or showed something hidden.
	Revealed bool
}

// Start begins a match, and returns the opening lines of its log.
func (g *Game) Start(setup Setup, deal Deal) (*Match, []Event, error) {
	if err := g.CheckRevision(setup.Revision); err != nil {
		return nil, nil, err
	}
	m := &Match{Game: g, Setup: setup, seed: deal.Seed}
	m.env = Env{seed: deal.Seed, dice: deal.Dice}
	var err error
	if m.state, err = g.engine.start(setup, deal.Position, &m.env); err != nil {
		return nil, nil, InField("position", err)
	}
	m.progress.Dice = m.env.dice
	m.refreshPrompts()
	return m, m.env.events, m.env.badDie
}

// Clone returns an independent copy.
func (m *Match) Clone() *Match {
	copied := &Match{
		Game: m.Game, Setup: m.Setup, Quiet: m.Quiet, seed: m.seed, chance: m.chance,
		progress: m.progress, state: m.state.clone(), prompts: slices.Clone(m.prompts),
	}
	copied.progress.Resigned = slices.Clone(m.progress.Resigned)
	return copied
}

// Ply is the number of moves made.
func (m *Match) Ply() int { return m.progress.Ply }

// View is the game's own view type, as the viewer may know it.
func (m *Match) View(viewer Seat) any { return m.state.view(viewer) }

// Prompts lists the open questions. The slice holds until the next move.
func (m *Match) Prompts() []Prompt { return m.prompts }

// PromptFor returns the seat's question, if it has one.
func (m *Match) PromptFor(seat Seat) (Prompt, bool) {
	for _, prompt := range m.prompts {
		if prompt.Seat == seat {
			return prompt, true
		}
	}
	return Prompt{}, false
}

// Waiting lists the seats that the match cannot go on without.
func (m *Match) Waiting() []Seat {
	waiting := make([]Seat, 0, len(m.prompts))
	for _, prompt := range m.prompts {
		if !prompt.Optional {
			waiting = append(waiting, prompt.Seat)
		}
	}
	slices.Sort(waiting)
	return waiting
}

// Over reports whether nobody is asked any more.
func (m *Match) Over() bool { return len(m.prompts) == 0 }

// HasResigned reports whether the seat resigned or forfeited.
func (m *Match) HasResigned(seat Seat) bool { return slices.Contains(m.progress.Resigned, seat) }

// questions lends Moves the memory for a list of moves.
var questions = sync.Pool{New: func() any { return &Question{} }}

// Moves lists the seat's moves as text. It is empty, never nil, for a seat that
// is not being asked.
func (m *Match) Moves(seat Seat) []string {
	if _, asked := m.PromptFor(seat); !asked {
		return []string{}
	}
	q := m.Ask(seat, questions.Get().(*Question))
	defer questions.Put(q)
	moves := make([]string, q.Count())
	for i := range moves {
		moves[i] = q.choices.text(i)
	}
	return moves
}

// Parse reads a move, forgiving letter case and extra spaces.
func (g *Game) Parse(text string) (Move, error) {
	if len(text) > MaxMoveLength {
		return nil, msg.Error("game.refusal.long-move", "Count", MaxMoveLength)
	}
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 {
		return nil, msg.Error("game.refusal.empty-move")
	}
	if len(words) == 1 && (words[0] == Resign || words[0] == Forfeit || words[0] == Stop || words[0] == TimeUp) {
		return TableMove(words[0]), nil
	}
	return g.engine.parse(words)
}

// TableMove is a move that every game has, such as Resign.
type TableMove string

func (t TableMove) String() string { return string(t) }

// Check says why the seat may not make one of the game's own moves now.
func (m *Match) Check(seat Seat, text string) error {
	move, err := m.Game.Parse(text)
	if err != nil {
		return err
	}
	if err := m.checkTurn(seat, move); err != nil {
		return err
	}
	if _, ok := move.(TableMove); ok {
		return msg.Error("game.refusal.not-own-move", "Move", move)
	}
	return m.state.check(seat, move)
}

// Anytime reports whether a move is one of the game's own that need no question.
func (m *Match) Anytime(move Move) bool { return m.state.anytime(move) }

// checkTurn says why the seat may not move now, whatever the rules make of the move.
func (m *Match) checkTurn(seat Seat, move Move) error {
	switch _, asked := m.PromptFor(seat); {
	case asked:
		return nil
	case m.Over() || !m.seats(seat) || !m.Anytime(move):
		return ErrNotAsked
	case m.HasResigned(seat):
		return ErrResigned
	}
	return nil
}

func (m *Match) seats(seat Seat) bool { return seat >= 0 && int(seat) < m.Setup.Seats }

// Play parses and applies a move.
func (m *Match) Play(seat Seat, text string) (Played, error) {
	move, err := m.Game.Parse(text)
	if err != nil {
		return Played{}, err
	}
	return m.Apply(seat, move)
}

// Apply makes a move. A refused move changes nothing; only a FieldError, from a
// file's impossible die, comes after the change.
func (m *Match) Apply(seat Seat, move Move) (Played, error) {
	if m.Over() {
		return Played{}, ErrOver
	}
	m.env = Env{seed: m.seed, ply: m.progress.Ply + 1, rng: m.chance, dice: m.progress.Dice, quiet: m.Quiet}
	if err := m.dispatch(seat, move); err != nil {
		return Played{}, err
	}
	m.progress.Ply++
	m.progress.Dice = m.env.dice
	m.refreshPrompts()
	return Played{Seat: seat, Move: move, Events: m.env.events, Revealed: m.env.revealed}, m.env.badDie
}

func (m *Match) dispatch(seat Seat, move Move) error {
	if tableMove, ok := move.(TableMove); ok {
		return m.applyTableMove(seat, tableMove)
	}
	if err := m.checkTurn(seat, move); err != nil {
		return err
	}
	if err := m.state.check(seat, move); err != nil {
		return err
	}
	m.state.apply(seat, move, &m.env)
	return nil
}

func (m *Match) applyTableMove(seat Seat, move TableMove) error {
	m.env.Reveal()
	switch {
	case (move == Stop || move == TimeUp) && seat != Host:
		return msg.Error("game.refusal.host-only", "Move", move)
	case move == TimeUp && m.Game.TimedMinutes == 0:
		return msg.Error("game.refusal.untimed", "Game", m.Game)
	case move == TimeUp:
		m.state.timeUp(&m.env)
		return nil
	case move == Stop:
		m.progress.Stopped = true
		m.env.Tell("game.log.stops")
		return nil
	case !m.seats(seat):
		return ErrNotAsked
	case m.HasResigned(seat):
		return ErrResigned
	case move == Forfeit:
		m.env.Tell("game.log.forfeits", "Seat", seat)
	default:
		m.env.Tell("game.log.resigns", "Seat", seat)
	}
	m.progress.Resigned = append(m.progress.Resigned, seat)
	m.state.Resign(seat, &m.env)
	return nil
}

func (m *Match) refreshPrompts() {
	m.prompts = m.prompts[:0]
	if !m.progress.Stopped && !m.deserted() {
		m.prompts = m.state.Prompts(m.prompts)
	}
}

// deserted reports whether resignations have left nobody to play against.
func (m *Match) deserted() bool {
	left := len(m.progress.Resigned)
	return left > 0 && left >= m.Setup.Seats-1
}
