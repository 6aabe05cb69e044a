package gametest

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"quarterdeck/rules/game"
)

// Scene is where a rule test begins.
type Scene struct {
	// Seats defaults to 2.
	Seats int
	// Revision defaults to 1.
	Revision int
	Options  map[string]any
	// Position is JSON. Without it the match is dealt as usual.
	Position string
	Dice     []int
	Seed     string
}

// Table plays a match in a rule test. V is the game's view type.
type Table[V any] struct {
	*game.Match
	// Log holds every line so far, private ones included.
	Log []string
	t   testing.TB
}

// Begin starts a match, and fails the test if the scene is refused.
func Begin[V any](t testing.TB, g *game.Game, scene Scene) *Table[V] {
	t.Helper()
	m, err := scene.Start(g)
	if err != nil {
		t.Fatal(err)
	}
	return &Table[V]{Match: m, t: t}
}

// Start starts the scene's match.
func (scene Scene) Start(g *game.Game) (*game.Match, error) {
	if scene.Seats == 0 {
		scene.Seats = 2
	}
	setup, err := g.NewSetupAt(cmp.Or(scene.Revision, game.FirstRevision), scene.Seats, scene.Options)
	if err != nil {
		return nil, err
	}
	deal := game.Deal{Seed: scene.Seed, Dice: scene.Dice}
	if scene.Position != "" {
		deal.Position = json.RawMessage(scene.Position)
	}
	m, _, err := g.Start(setup, deal)
	return m, err
}

// RefusesPosition checks that a two-seat position is refused by the field's name.
func RefusesPosition(t testing.TB, g *game.Game, position, field string) {
	t.Helper()
	if _, err := (Scene{Position: position}).Start(g); err == nil || !strings.Contains(err.Error(), field) {
		t.Errorf("position %s: got error %v, want one that names %q", position, err, field)
	}
}

// Do makes the seat's moves, which must be legal.
func (table *Table[V]) Do(seat game.Seat, moves ...string) *Table[V] {
	table.t.Helper()
	for _, move := range moves {
		played, err := table.Play(seat, move)
		if err != nil {
			table.t.Fatalf("seat %d's %q was refused: %v", seat, move, err)
		}
		for _, event := range played.Events {
			table.Log = append(table.Log, event.Text)
		}
	}
	return table
}

// Refuses checks that a move is unlisted, and refused with the given words.
func (table *Table[V]) Refuses(seat game.Seat, move, words string) {
	table.t.Helper()
	if slices.Contains(table.Moves(seat), move) {
		table.t.Errorf("%q is listed for seat %d", move, seat)
	}
	if _, err := table.Clone().Play(seat, move); err == nil || !strings.Contains(err.Error(), words) {
		table.t.Errorf("seat %d's %q: got error %v, want one that says %q", seat, move, err, words)
	}
}

// WaitsFor checks whom the match is waiting for.
func (table *Table[V]) WaitsFor(seats ...game.Seat) {
	table.t.Helper()
	if got := table.Waiting(); !slices.Equal(got, seats) {
		table.t.Errorf("waiting for %v, want %v", got, seats)
	}
}

// Position is the match with nothing hidden.
func (table *Table[V]) Position() V { return table.SeenBy(game.AllSeeing) }

// SeenBy is the viewer's view.
func (table *Table[V]) SeenBy(viewer game.Seat) V { return table.View(viewer).(V) }
