// Package gametest holds the properties that every game must have, and helpers
// for a game's own rule tests and benchmarks.
package gametest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"quarterdeck/rules/game"
)

// A match longer than this counts as one that never ends.
const maxMoves = 50_000

// Suite plays seeded matches of every revision, at every seat count. S is the game's state type.
type Suite[S any] struct {
	Game *game.Game
	// Variants lists the sets of options to cover besides the defaults.
	Variants []map[string]any
	// Matches is played for each revision, seat count and variant, alternately by
	// random and by easy players. In every third, players resign along the way.
	Matches int
	// Stride runs the costly checks on one step in so many, for long games. The
	// default is every step.
	Stride int
	// Conserved reports a piece or card that was lost, doubled or misplaced, or
	// whatever else no state of the game may show.
	Conserved func(S) error
	// Scramble changes, in the real state, all that the viewer may not know. It
	// must not be built on Sample or View. A game without secrets leaves it nil.
	Scramble func(state S, viewer game.Seat, rng *rand.Rand)
}

// Run checks every property, as one subtest for each revision, seat count and variant.
func (s Suite[S]) Run(t *testing.T) {
	t.Helper()
	if err := s.checkReady(); err != nil {
		t.Fatal(err)
	}
	for _, revision := range s.Game.Revisions() {
		for _, options := range append([]map[string]any{{}}, s.Variants...) {
			for seats := s.Game.MinSeats; seats <= s.Game.MaxSeats; seats++ {
				t.Run(fmt.Sprint("revision ", revision, " ", seats, " seats ", options), func(t *testing.T) {
					t.Parallel()
					setup, err := s.Game.NewSetupAt(revision, seats, options)
					if err != nil {
						t.Fatal(err)
					}
					s.playMatches(t, setup)
				})
			}
		}
	}
}

func (s Suite[S]) playMatches(t *testing.T, setup game.Setup) {
	scrambled := 0
	for number := range s.Matches {
		scrambled += s.playMatch(t, setup, number)
	}
	if s.Scramble != nil && scrambled == 0 {
		t.Error("Scramble never changed a state, so the secrecy checks proved nothing")
	}
}

// checkReady names what the game or the suite lacks before any match is played.
func (s Suite[S]) checkReady() error {
	switch {
	case s.Matches < 3:
		return errors.New("the suite needs at least 3 Matches: one at random, one by easy players and one with resignations")
	case s.Conserved == nil:
		return errors.New("the suite needs Conserved: a check of what holds in every state, such as that no card is lost or no score is negative")
	case s.Game.Secrets && s.Scramble == nil:
		return errors.New("the suite needs Scramble, because the game has Secrets")
	}
	if err := s.Game.CheckComplete(); err != nil {
		return err
	}
	return checkDefaults(s.Game)
}

// checkDefaults holds each option to accepting its own defaults. NewSetup takes
// them on trust, but an exported match gives them back as values to check.
func checkDefaults(g *game.Game) error {
	for _, option := range g.Options {
		if option.Kind == game.PerSeat {
			if len(option.Choices) < g.MaxSeats {
				return fmt.Errorf("the option %q needs a choice for each of %d seats", option.Key, g.MaxSeats)
			}
			continue
		}
		for _, value := range []string{option.Default, option.MailDefault, option.TimedDefault} {
			exported := g.TypedOptions(game.Options{option.Key: cmp.Or(value, option.Default)})
			if _, err := g.NewSetup(g.MinSeats, exported); err != nil {
				return fmt.Errorf("the option %q lacks a Default, or has a default that it refuses: %w", option.Key, err)
			}
		}
	}
	return nil
}

// playMatch returns how many times Scramble changed the state.
func (s Suite[S]) playMatch(t *testing.T, setup game.Setup, number int) int {
	r := &run[S]{Suite: s, t: t, seed: fmt.Sprint("suite ", number), rng: rand.New(rand.NewPCG(uint64(number), uint64(setup.Seats)))}
	var err error
	if r.match, _, err = s.Game.Start(setup, game.Deal{Seed: r.seed}); err != nil {
		t.Fatal(err)
	}
	if r.match.Over() {
		r.failf("Prompts asks nobody at the start, so the match is over before its first move")
	}
	for !r.match.Over() {
		if r.match.Ply() > maxMoves {
			r.failf("the match has not ended")
		}
		seat, move := r.choose(number%2 == 1, number%3 == 2)
		r.checkConserved()
		r.checkPrompts()
		if r.rng.IntN(max(s.Stride, 1)) == 0 {
			r.checkMoves()
			r.checkGuidance(seat, move)
			r.checkSavingAndCloning(seat, move)
			r.checkSealedAnswersCommute()
			r.checkSample()
			r.checkSecrets(seat, move)
			r.checkResigning()
			r.checkAnytimeMoves()
		}
		r.apply(r.match, seat, move)
		r.history = append(r.history, [2]any{int(seat), move.String()})
	}
	r.checkConserved()
	r.checkResult(r.match)
	r.checkRepeatable()
	return r.scrambled
}

// run is one match of a suite.
type run[S any] struct {
	Suite[S]
	t         *testing.T
	seed      string
	rng       *rand.Rand
	match     *game.Match
	history   [][2]any
	scrambled int
	anytime   game.Move
}

func (r *run[S]) choose(easy, resigning bool) (game.Seat, game.Move) {
	if seat := game.Seat(r.rng.IntN(r.match.Setup.Seats)); resigning && r.rng.IntN(60) == 0 && !r.match.HasResigned(seat) {
		return seat, game.TableMove(game.Resign)
	}
	prompts := r.match.Prompts()
	q := r.match.Ask(prompts[r.rng.IntN(len(prompts))].Seat, nil)
	switch {
	case q.Count() == 0:
		r.failf("seat %d is asked and has no move", q.Seat)
	case easy:
		return q.Seat, q.Easy(r.rng)
	}
	return q.Seat, q.Random(r.rng)
}

func (r *run[S]) apply(m *game.Match, seat game.Seat, move game.Move) game.Played {
	played, err := m.Apply(seat, move)
	if err != nil {
		r.failf("seat %d's move %q was refused: %v", seat, move, err)
	}
	return played
}

func (r *run[S]) save(m *game.Match) string {
	data, err := m.Save()
	if err != nil {
		r.failf("saving: %v", err)
	}
	return string(data)
}

func (r *run[S]) json(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		r.failf("encoding %T: %v", value, err)
	}
	return string(data)
}

func (r *run[S]) anyViewer() game.Seat { return game.Seat(r.rng.IntN(r.match.Setup.Seats+1) - 1) }

func (r *run[S]) expectSame(what, got, want string) {
	if got == want {
		return
	}
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	from := max(at-120, 0)
	r.failf("%s\n got …%.300s\nwant …%.300s", what, got[from:], want[from:])
}

func (r *run[S]) failf(format string, args ...any) {
	r.t.Fatalf("seed %q, after %d moves ending %v: %s",
		r.seed, len(r.history), r.history[max(len(r.history)-5, 0):], fmt.Sprintf(format, args...))
}
