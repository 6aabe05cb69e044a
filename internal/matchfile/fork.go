package matchfile

import (
	"encoding/json"
	"fmt"

	"quarterdeck/rules/game"
)

// MaxForks is the most forks in one file.
const MaxForks = 100

func tooManyForks() error { return game.BadField("forks", "file.limit.forks", "Count", MaxForks) }

// Fork is a point from which a match was played on. It is written as how to get
// there, and not as a state, so that no file can hold one that the rules forbid.
type Fork struct {
	// After is the number of moves made before it.
	After int `json:"after"`
	// Seat keeps what it knew. All else that was hidden is shuffled afresh.
	Seat game.Seat `json:"seat"`
	// Seed decides that shuffle, and all chance from then on.
	Seed string `json:"seed"`
}

func (f *File) checkForks() error {
	if len(f.Forks) > MaxForks {
		return tooManyForks()
	}
	earliest := 0
	for i, fork := range f.Forks {
		switch field := fmt.Sprintf("forks[%d]", i); {
		case fork.After < earliest || fork.After > len(f.Moves):
			return game.BadField(field+".after", "file.fork.after", "Number", fork.After, "Least", earliest, "Most", len(f.Moves))
		case fork.Seat < 0 || int(fork.Seat) >= f.Seats:
			return game.BadField(field+".seat", "file.move.no-seat", "Last", f.Seats-1)
		}
		earliest = fork.After
	}
	return nil
}

// SeedAfter gives the seed that decides chance once so many moves are made, in a
// file that is known to be sound. It decodes nothing else.
func SeedAfter(file []byte, moves int) (string, error) {
	var seeds struct {
		Seed  string `json:"seed"`
		Forks []Fork `json:"forks"`
	}
	err := json.Unmarshal(file, &seeds)
	for _, fork := range seeds.Forks {
		if fork.After <= moves {
			seeds.Seed = fork.Seed
		}
	}
	return seeds.Seed, err
}

// passForks takes the forks that come after the moves made so far.
func (r *Replay) passForks() (err error) {
	defer catch(&err)
	for ; len(r.forks) > 0 && r.forks[0].After == r.Match.Ply(); r.forks = r.forks[1:] {
		if r.Match.Over() {
			return game.BadField("forks", "file.fork.over", "Number", r.Match.Ply())
		}
		r.Match = r.Match.Fork(r.forks[0].Seat, r.forks[0].Seed)
	}
	return nil
}
