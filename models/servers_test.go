package models

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"gorm.io/gorm"

	"quarterdeck/internal/testing/pgtest"
)

func openOn(t *testing.T, url string) *Store {
	t.Helper()
	store, err := OpenPostgres(url)
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	return store
}

func twoServers(t *testing.T) [2]*Store {
	t.Helper()
	url := pgtest.Database(t)
	return [2]*Store{openOn(t, url), openOn(t, url)}
}

func TestNoOtherServerComesBetweenAWritesReadingAndItsWriting(t *testing.T) {
	stores, writes := twoServers(t), 60
	must(t, stores[0].CreateProfile(&Profile{ID: "counter"}))
	var all sync.WaitGroup
	for _, store := range stores {
		all.Go(func() {
			for range writes {
				err := store.write(t.Context(), func(tx *gorm.DB) error {
					profile, err := one[Profile](tx)
					profile.Epoch++
					return errors.Join(err, tx.Save(profile).Error)
				})
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	if counter, err := stores[0].Profile(t.Context(), "counter"); err != nil || counter.Epoch != 2*writes {
		t.Errorf("%d of %d writes count (%v)", counter.Epoch, 2*writes, err)
	}
}

func TestAMoveWaitsForNoOtherServersWrite(t *testing.T) {
	stores := twoServers(t)
	match := storedMatch(t, stores[0], "m")
	match.Stamp++
	must(t, stores[0].write(t.Context(), func(*gorm.DB) error { return stores[1].Commit(&Change{Match: match}) }))
}

func TestEveryWinCountsWhicheverServerStoresItAndWhenever(t *testing.T) {
	stores, wins := twoServers(t), 20
	countWin := func(f Finished) ([]Result, error) {
		before, err := f.SkillOf("ann")
		result := f.Result("ann", 0)
		result.Rated, result.Skill = true, Skill{Mu: before.Mu + 1, Sigma: 1}
		return []Result{result}, err
	}
	var all sync.WaitGroup
	for i := range wins {
		match := storedMatch(t, stores[0], fmt.Sprint(i))
		// Several end in one millisecond, and they are stored in any order.
		match.Stamp, match.Status, match.Updated, match.Seats[0].ProfileID = 2, Over, Millis(1000-i/3), "ann"
		all.Go(func() {
			if err := stores[i%2].Commit(&Change{Match: match, Terms: true, Finish: &Finish{Places: []int{1, 2}, Results: countWin}}); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if skill, err := stores[0].SkillAt(t.Context(), "ann", ""); err != nil || int(skill.Mu) != wins {
		t.Errorf("%v of %d wins count (%v)", skill.Mu, wins, err)
	}
}

func TestAGroupWhoseConnectionFailsIsNotTriedAgainByHalves(t *testing.T) {
	store := openOn(t, pgtest.Database(t))
	var runs atomic.Int32
	group := make([]job, 8)
	for i := range group {
		group[i] = job{done: make(chan error, 1), work: func(tx *gorm.DB) error {
			runs.Add(1)
			return tx.Exec("SELECT pg_terminate_backend(pg_backend_pid())").Error
		}}
	}
	store.writer.commitAll(group)
	for _, queued := range group {
		if err := <-queued.done; !errors.Is(err, ErrUnavailable) || errors.Is(err, ErrUnconfirmed) || runs.Load() != 1 {
			t.Fatalf("after %d runs, a write gave %v", runs.Load(), err)
		}
	}
	must(t, store.CreateProfile(&Profile{ID: "afterwards"}))
}
