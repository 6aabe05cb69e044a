package game

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"quarterdeck/internal/msg"
)

// Game is a set of Rules with its types erased.
type Game struct {
	Info
	Orders []OrderInfo
	Effort Effort
	engine engine
	lacks  []string
}

// Define turns typed rules into a Game.
func Define[S State[S, M, V], M TypedMove, V any](rules *Rules[S, M, V]) *Game {
	g := &Game{Info: rules.Info, Effort: rules.Search.Effort, engine: typedEngine[S, M, V]{rules}, lacks: rules.missing()}
	for _, order := range rules.Orders {
		g.Orders = append(g.Orders, order.OrderInfo)
	}
	if rules.Messages != nil {
		g.readLabels(rules.Messages)
	}
	return g
}

// CheckComplete names the parts that the rules lack. Each would otherwise show
// only as a fault in some later match.
func (g *Game) CheckComplete() error {
	if len(g.lacks) > 0 {
		return fmt.Errorf("the rules of %q need %s", g.ID, List(g.lacks, "and"))
	}
	return nil
}

func (r *Rules[S, M, V]) missing() (parts []string) {
	for part, given := range map[string]bool{
		"ID": r.ID != "", "Messages": r.Messages != nil || r.Name != "", "MinSeats": r.MinSeats > 0, "MaxSeats": r.MaxSeats >= max(r.MinSeats, 1),
		"Revision": r.Revision > 0, "Schema": r.Schema > 0, "Start": r.Start != nil, "FromPosition": r.FromPosition != nil,
		"Parse": r.Parse != nil, "Sample": r.Sample != nil, "Easy": r.Easy != nil, "Worth": r.Worth != nil, "Hint": r.Hint != nil || r.Advise != nil,
		"TimeUp": r.TimeUp != nil || r.TimedMinutes == 0, "Upgrade": r.Upgrade != nil || r.Schema <= 1,
	} {
		if !given {
			parts = append(parts, part)
		}
	}
	slices.Sort(parts)
	return parts
}

// StateOf returns the state behind a match. It is for a game's own tests, and for mining puzzles.
func StateOf[S any](m *Match) S { return m.state.typed().(S) }

type engine interface {
	start(Setup, json.RawMessage, *Env) (state, error)
	load(schema int, saved json.RawMessage) (state, error)
	parse(words []string) (Move, error)
}

type state interface {
	Prompts([]Prompt) []Prompt
	Resign(Seat, *Env)
	Standing() []int
	Ending() Ending
	check(Seat, Move) error
	anytime(Move) bool
	apply(Seat, Move, *Env)
	view(Seat) any
	worth(Seat) int
	out(Seat) bool
	clock() (int, bool)
	doubling() int
	reshuffle(*rand.Rand)
	timeUp(*Env)
	ask(*Question)
	clone() state
	typed() any
}

// choices is a seat's legal moves, and what can be worked out from its view.
type choices interface {
	count() int
	move(i int) Move
	text(i int) string
	drop(words []string) bool
	easy(*rand.Rand) Move
	hunch(*rand.Rand) Move
	habit(*rand.Rand) Move
	shortlist(*rand.Rand) []Move
	sample(*rand.Rand) state
	advise(Move) msg.Msg
	guide() (Move, bool)
	followOrder(order int) Move
}

type typedEngine[S State[S, M, V], M TypedMove, V any] struct{ rules *Rules[S, M, V] }

func (e typedEngine[S, M, V]) start(setup Setup, position json.RawMessage, env *Env) (state, error) {
	if position == nil {
		return &typedState[S, M, V]{e.rules, e.rules.Start(setup, env)}, nil
	}
	s, err := e.rules.FromPosition(setup, position, env)
	return &typedState[S, M, V]{e.rules, s}, err
}

func (e typedEngine[S, M, V]) load(schema int, saved json.RawMessage) (state, error) {
	if schema < 1 || schema > e.rules.Schema {
		return nil, fmt.Errorf("it has schema %d, and this version reads 1 to %d", schema, e.rules.Schema)
	}
	for ; schema < e.rules.Schema; schema++ {
		var err error
		if saved, err = e.rules.Upgrade(schema, saved); err != nil {
			return nil, fmt.Errorf("upgrading from schema %d: %w", schema, err)
		}
	}
	loaded := &typedState[S, M, V]{rules: e.rules}
	return loaded, json.Unmarshal(saved, &loaded.s)
}

func (e typedEngine[S, M, V]) parse(words []string) (Move, error) { return e.rules.Parse(words) }

type typedState[S State[S, M, V], M TypedMove, V any] struct {
	rules *Rules[S, M, V]
	s     S
}

func (t *typedState[S, M, V]) Prompts(into []Prompt) []Prompt { return t.s.Prompts(into) }
func (t *typedState[S, M, V]) Resign(seat Seat, env *Env)     { t.s.Resign(seat, env) }
func (t *typedState[S, M, V]) Standing() []int                { return t.s.Standing() }
func (t *typedState[S, M, V]) Ending() Ending                 { return t.s.Ending() }
func (t *typedState[S, M, V]) view(viewer Seat) any           { return t.s.View(viewer) }
func (t *typedState[S, M, V]) worth(seat Seat) int            { return t.rules.Worth(t.s, seat) }
func (t *typedState[S, M, V]) out(seat Seat) bool {
	return t.rules.Out != nil && t.rules.Out(t.s, seat)
}
func (t *typedState[S, M, V]) timeUp(env *Env) { t.rules.TimeUp(t.s, env) }
func (t *typedState[S, M, V]) typed() any      { return t.s }
func (t *typedState[S, M, V]) clone() state    { return &typedState[S, M, V]{t.rules, t.s.Clone()} }

func (t *typedState[S, M, V]) check(seat Seat, move Move) error { return t.s.Check(seat, move.(M)) }

func (t *typedState[S, M, V]) anytime(move Move) bool {
	own, isOwn := move.(M)
	return isOwn && t.rules.Anytime != nil && t.rules.Anytime(t.s, own)
}

func (t *typedState[S, M, V]) apply(seat Seat, move Move, env *Env) { t.s.Apply(seat, move.(M), env) }

func (t *typedState[S, M, V]) ask(q *Question) {
	c, reusable := q.choices.(*typedChoices[S, M, V])
	if !reusable {
		c = &typedChoices[S, M, V]{}
		q.choices = c
	}
	*c = typedChoices[S, M, V]{from: t, seat: q.Seat, legal: c.legal[:0]}
	if q.asked {
		c.legal = t.s.Legal(q.Seat, c.legal)
	}
}

type typedChoices[S State[S, M, V], M TypedMove, V any] struct {
	from   *typedState[S, M, V]
	seat   Seat
	legal  []M
	view   V
	viewed bool
}

func (c *typedChoices[S, M, V]) count() int      { return len(c.legal) }
func (c *typedChoices[S, M, V]) move(i int) Move { return c.legal[i] }

func (c *typedChoices[S, M, V]) text(i int) string { return c.legal[i].String() }

func (c *typedChoices[S, M, V]) easy(rng *rand.Rand) Move {
	return c.from.rules.Easy(c.seatView(), c.seat, c.legal, rng)
}

func (c *typedChoices[S, M, V]) sample(rng *rand.Rand) state {
	return &typedState[S, M, V]{c.from.rules, c.from.rules.Sample(c.seatView(), c.seat, rng)}
}

func (c *typedChoices[S, M, V]) advise(move Move) msg.Msg {
	if hint := c.from.rules.Hint; hint != nil {
		return hint(c.seatView(), c.seat, move.(M))
	}
	return msg.Verbatim(c.from.rules.Advise(c.seatView(), c.seat, move.(M)))
}

func (c *typedChoices[S, M, V]) guide() (Move, bool) {
	if guide := c.from.rules.Guide; guide != nil {
		return guide(c.seatView(), c.seat)
	}
	return nil, false
}

func (c *typedChoices[S, M, V]) followOrder(order int) Move {
	return c.from.rules.Orders[order].Answer(c.seatView(), c.seat, c.legal)
}

// seatView is built on first use, because random play never needs it.
func (c *typedChoices[S, M, V]) seatView() V {
	if !c.viewed {
		c.view, c.viewed = c.from.s.View(c.seat), true
	}
	return c.view
}
