package models

import (
	"errors"
	"fmt"
	"sync"
	"testing"
)

func newStore(t *testing.T) *Store {
	t.Helper()
	store, err := OpenSQLite(t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	return store
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func storedMatch(t *testing.T, store *Store, id string) *Match {
	t.Helper()
	match := &Match{ID: id, Options: map[string]string{}, Rated: true, Status: Playing, Progress: Progress{Stamp: 1, Marks: make([]Marks, 2)}}
	match.Seats = []Seat{{MatchID: id, Number: 0, Open: true}, {MatchID: id, Number: 1, Open: true}}
	must(t, store.Commit(&Change{Match: match}))
	return match
}

func TestZeroAndFalseAreStoredLikeAnyOtherValue(t *testing.T) {
	store := newStore(t)
	match := storedMatch(t, store, "m")
	match.Stamp, match.Rated, match.Seats[0].Open = 2, false, false
	must(t, store.Commit(&Change{Match: match, Terms: true}))
	read, err := store.Match(t.Context(), "m")
	must(t, err)
	if read.Rated || read.Seats[0].Open || !read.Seats[1].Open {
		t.Errorf("read back %+v", read)
	}
}

func TestOfRivalChangesOneWinsAndTheLosersCostNobodyElse(t *testing.T) {
	store := newStore(t)
	const matches, rivals = 20, 5
	var outcomes [matches][rivals]error
	var all sync.WaitGroup
	for m := range matches {
		base := storedMatch(t, store, fmt.Sprint(m))
		for rival := range rivals {
			all.Go(func() {
				next := *base
				next.Stamp, next.Version = 2, 1
				move := Move{MatchID: next.ID, Version: 1, Seat: rival, State: Pack([]byte("{}"))}
				outcomes[m][rival] = store.Commit(&Change{Match: &next, Moves: []Move{move}})
			})
		}
	}
	all.Wait()
	for m := range matches {
		moves, err := store.Moves(t.Context(), fmt.Sprint(m), 1, 1)
		must(t, err)
		if len(moves) != 1 {
			t.Fatalf("match %d has %d moves", m, len(moves))
		}
		for rival, err := range outcomes[m] {
			if won := rival == moves[0].Seat; (won && err != nil) || (!won && !errors.Is(err, ErrConflict)) {
				t.Errorf("match %d kept rival %d's move, and told rival %d: %v", m, moves[0].Seat, rival, err)
			}
		}
	}
}
