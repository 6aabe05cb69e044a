package models

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"gorm.io/gorm"

	"quarterdeck/internal/testing/pgtest"
)

func TestMain(m *testing.M) {
	defer pgtest.Cleanup()
	m.Run()
}

// onBoth runs a test on SQLite and on PostgreSQL.
func onBoth(t *testing.T, test func(*testing.T, *Store)) {
	for name, open := range map[string]func(*testing.T) (*Store, error){
		"SQLite":     func(t *testing.T) (*Store, error) { return ClaimSQLite(t.TempDir()) },
		"PostgreSQL": func(t *testing.T) (*Store, error) { return OpenPostgres(pgtest.Database(t)) },
	} {
		t.Run(name, func(t *testing.T) {
			store, err := open(t)
			must(t, err)
			t.Cleanup(func() { must(t, store.Close()) })
			test(t, store)
		})
	}
}

func must(t testing.TB, err error) {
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
	onBoth(t, func(t *testing.T, store *Store) {
		match := storedMatch(t, store, "m")
		match.Stamp, match.Rated, match.Seats[0].Open = 2, false, false
		must(t, store.Commit(&Change{Match: match, Terms: true}))
		read, err := store.Match(t.Context(), "m")
		must(t, err)
		if read.Rated || read.Seats[0].Open || !read.Seats[1].Open {
			t.Errorf("read back %+v", read)
		}
	})
}

func TestOfRivalChangesOneWinsAndTheLosersCostNobodyElse(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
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
	})
}

func TestEachMailIsClaimedOnceUntilItsLeaseEnds(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		must(t, store.write(t.Context(), func(tx *gorm.DB) error {
			return queue(tx, []Mail{{ID: "due", Due: 1}, {ID: "later", Due: Now().Add(time.Hour)}})
		}))
		for _, step := range []struct {
			lease time.Duration
			want  string
		}{{-time.Second, "due"}, {time.Hour, "due"}, {time.Hour, ""}} {
			mail, err := store.ClaimMail(t.Context(), step.lease)
			must(t, err)
			if (mail == nil) != (step.want == "") || (mail != nil && mail.ID != step.want) {
				t.Fatalf("claimed %+v, want %q", mail, step.want)
			}
		}
	})
}

func TestOnlyUnfinishedMatchesOfGuestsAreEverAbandoned(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		must(t, store.CreateProfile(&Profile{ID: "guest"}))
		must(t, store.CreateProfile(&Profile{ID: "member", Address: "ann@example.org"}))
		for id, edit := range map[string]func(*Change){
			"abandoned": func(c *Change) { c.Holds = []Hold{{ProfileID: "guest", MatchID: "abandoned"}} },
			"recent":    func(c *Change) { c.Match.Updated = Now() },
			"finished":  func(c *Change) { c.Match.Status = Over },
			"held":      func(c *Change) { c.Holds = []Hold{{ProfileID: "member", MatchID: "held"}} },
			"created":   func(c *Change) { c.Match.CreatorID = "member" },
		} {
			change := &Change{Match: storedMatch(t, store, id), Terms: true}
			change.Match.Stamp++
			edit(change)
			must(t, store.Commit(change))
		}
		ids, err := store.DeleteAbandoned(t.Context(), Now().Add(-time.Hour), 10)
		must(t, err)
		if _, err := store.Match(t.Context(), "abandoned"); fmt.Sprint(ids) != "[abandoned]" || !errors.Is(err, ErrNotFound) {
			t.Errorf("removed %v, and reading it back gave %v", ids, err)
		}
	})
}

func TestAPanicInOneWriteCostsThatWriteOnly(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		err := store.write(t.Context(), func(tx *gorm.DB) error {
			tx.Create(&Profile{ID: "half"})
			panic("a bug")
		})
		if _, read := store.Profile(t.Context(), "half"); err == nil || !errors.Is(read, ErrNotFound) {
			t.Errorf("the write gave %v, and reading its row %v", err, read)
		}
		must(t, store.CreateProfile(&Profile{ID: "whole"}))
	})
}

func TestAWriteIsSeenThroughAfterItsContextHasEnded(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		must(t, store.OpenNight(ended, &Night{ID: "night"}, ""))
		_, err := store.Night(t.Context(), "night")
		must(t, err)
	})
}

func TestOnlyWhatHasOutlivedItsLifetimeIsForgotten(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		ago := func(hours int) Millis { return Now().Add(-time.Duration(hours) * time.Hour) }
		must(t, store.write(t.Context(), func(tx *gorm.DB) error {
			return errors.Join(
				createAll(tx, []SignIn{{Token: "old", Expires: ago(1)}, {Token: "link", Expires: ago(-1)}}),
				createAll(tx, []receipt{{ID: "old", Created: ago(3)}, {ID: "receipt", Created: ago(1)}}),
				createAll(tx, []Device{{ID: "old", Changed: ago(5)}, {ID: "out", Changed: ago(3)}, {ID: "in", ProfileID: "ann", Changed: ago(5)}}))
		}))
		must(t, store.ForgetExpired(t.Context(), Lifetimes{Receipt: 2 * time.Hour, SignedOutDevice: 4 * time.Hour}))
		left, err := scan[string](store.read(t.Context()), nil, "SELECT token FROM sign_ins UNION SELECT id FROM receipts UNION SELECT id FROM devices ORDER BY 1")
		if err != nil || fmt.Sprint(left) != "[in link out receipt]" {
			t.Errorf("%q are left: %v", left, err)
		}
	})
}
