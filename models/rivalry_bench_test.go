package models

import (
	"strconv"
	"testing"
)

// BenchmarkRivalry reads the record of someone who has finished 5,000 matches of one game, half of them against one person.
func BenchmarkRivalry(b *testing.B) {
	store, err := ClaimSQLite(b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = store.Close() })
	const played = 5000
	var last *Match
	var changes *Change
	for i := range played {
		last = &Match{ID: "match " + strconv.Itoa(i), Game: "game", Options: map[string]string{}, Status: Over, Progress: Progress{Stamp: 1, Marks: []Marks{}, Updated: Millis(i + 1)}}
		last.Seats = []Seat{{MatchID: last.ID, ProfileID: "ann"}, {MatchID: last.ID, Number: 1, Bot: []string{"", "easy"}[i%2]}}
		changes = &Change{Match: last, Next: changes, Finish: &Finish{Places: []int{1, 2}, Results: func(f Finished) ([]Result, error) {
			return []Result{f.Result("ann", 0), f.Result("bob", 1)}[:2-i%2], nil
		}}}
	}
	if err := store.CommitFor(b.Context(), changes); err != nil {
		b.Fatal(err)
	}
	for name, read := range map[string]func() (Rivalry, error){
		"person": func() (Rivalry, error) { return store.AgainstPerson(b.Context(), "ann", "bob", last) },
		"bots":   func() (Rivalry, error) { return store.AgainstBots(b.Context(), "ann", "easy", last) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if record, err := read(); err != nil || record.Won+record.Lost != played/2 {
					b.Fatal(record, err)
				}
			}
		})
	}
}
