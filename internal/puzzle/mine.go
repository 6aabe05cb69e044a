package puzzle

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"quarterdeck/internal/matchfile"
	"quarterdeck/rules/game"
)

// What a position must be to make a puzzle.
const (
	fewestMoves, mostMoves = 2, 5
	// mostKeys is the most first moves that may win. They must also be at most one in keyRarity.
	mostKeys, keyRarity = 2, 5
	// searchBudget also bounds the work of judging a try.
	searchBudget = 2000
	widerBudget  = 20_000
	// leeway is how much less merit than the best candidate a puzzle may have.
	leeway = 2
	// mostMatches is far more than a puzzle needs. It only stops a search that a change to the rules has made vain.
	mostMatches = 20_000
)

// candidate is a proved puzzle, and how much there is to find in it.
type candidate struct {
	*Puzzle
	merit int
}

// Mine returns the puzzle with this number among a seed's. Its work is counted in
// steps and not in time, so a seed gives the same puzzles on any machine.
func Mine(ctx context.Context, g *game.Game, seed string, number int) (*Puzzle, error) {
	return MineInTurns(ctx, g, seed, number, func() {})
}

// MineInTurns is Mine, and calls pause after each match that it has sifted.
func MineInTurns(ctx context.Context, g *game.Game, seed string, number int, pause func()) (*Puzzle, error) {
	if err := Check(g); err != nil {
		return nil, err
	}
	r := recipes[g.ID]
	var found []candidate
	for match := 0; len(found) < r.candidates && match < mostMatches; match++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		next, err := r.sift(g, seed+"/"+strconv.Itoa(number)+"/"+strconv.Itoa(match))
		if err != nil {
			return nil, err
		}
		if next.Puzzle != nil {
			found = append(found, next)
		}
		pause()
		runtime.Gosched() // People's moves go first on a busy core.
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%d matches of %s held no puzzle", mostMatches, g.Name)
	}
	return choose(found, game.Stream(seed, "theme", number)), nil
}

// choose draws among the better themes. Merit alone would give the same trick every day.
func choose(found []candidate, rng *rand.Rand) *Puzzle {
	slices.SortStableFunc(found, func(a, b candidate) int { return b.merit - a.merit })
	var best []candidate
	for _, next := range found {
		if next.merit >= found[0].merit-leeway && !slices.ContainsFunc(best, func(other candidate) bool { return other.theme() == next.theme() }) {
			best = append(best, next)
		}
	}
	return best[rng.IntN(len(best))].Puzzle
}

// theme is the solution without its squares and directions: each move's first word, and its length.
func (c candidate) theme() (theme string) {
	for _, entry := range c.Solution {
		if words := strings.Fields(entry.Move); entry.Seat == Solver {
			theme += words[0] + strconv.Itoa(len(words))
		}
	}
	return theme
}

// sift has two easy bots play a match, up to its first position that makes a puzzle.
func (r *recipe) sift(g *game.Game, seed string) (candidate, error) {
	file := matchfile.File{Format: matchfile.Format, Game: g.ID, Seats: 2, Rules: g.Revision, Options: r.options, Seed: seed, Moves: []matchfile.Entry{}}
	m, err := file.Play()
	if err != nil {
		return candidate{}, err
	}
	m.Quiet = true
	var q game.Question
	for rng := game.Stream(seed, "puzzle", 0); !m.Over(); {
		if position := r.pose(m); position != nil {
			if file.Position, err = json.Marshal(position); err != nil {
				return candidate{}, err
			}
			if found, err := r.prove(&file); err != nil || found.Puzzle != nil {
				return found, err
			}
		}
		seat := asked(m)
		if _, err := m.Apply(seat, m.Ask(seat, &q).Easy(rng)); err != nil {
			return candidate{}, err
		}
	}
	return candidate{}, nil
}

// prove starts from the file, as anyone who checks it will. It gives no puzzle for a position that falls short.
func (r *recipe) prove(file *matchfile.File) (candidate, error) {
	m, err := file.Play()
	if err != nil {
		return candidate{}, err
	}
	s := &search{recipe: r, budget: searchBudget}
	shortest, keys, choices := never, 0, len(m.Moves(Solver))
	var losers []*game.Match
	for _, next := range s.moves(m) {
		if distance := s.distance(next); distance == never {
			losers = append(losers, next)
		} else {
			shortest, keys = min(shortest, distance+1), keys+1
		}
		if keys > mostKeys || shortest < fewestMoves {
			return candidate{}, nil
		}
	}
	if s.overrun() || s.lucky || shortest > mostMoves || keys*keyRarity > choices || !r.standsAlone(m, losers, shortest) {
		return candidate{}, nil
	}
	solution, err := (&search{recipe: r}).line(m)
	merit := r.life(m) - 3*keys
	for _, entry := range solution {
		merit += 2 + min(len(strings.Fields(entry.Move)), 4) // A move with more words has more to it, such as a card.
	}
	return candidate{&Puzzle{File: file, Seat: Solver, Solution: solution}, merit}, err
}

// standsAlone reports whether going on into later turns gives no quicker win, and no other first move one as quick.
func (r *recipe) standsAlone(m *game.Match, losers []*game.Match, moves int) bool {
	s := &search{recipe: r, budget: widerBudget}
	for _, loser := range losers {
		if s.winsWithin(loser, moves-1) {
			return false
		}
	}
	return !s.winsWithin(m, moves-1) && !s.overrun()
}
