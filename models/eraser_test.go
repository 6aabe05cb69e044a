package models

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gorm.io/gorm"

	"quarterdeck/internal/testing/needs"
)

var eraseSeeds = flag.Int("erase-seeds", 2, "how many random histories to erase from")

// register fills a database with nights, each of which has its id in every row,
// and moves those rows about as a busy server would.
type register struct {
	t      *testing.T
	random *rand.Rand
	// chats has the length of the chat of each night that is not deleted.
	chats   map[string]int
	deleted []string
}

func newRegister(t *testing.T, seed int) *register {
	return &register{t: t, random: rand.New(rand.NewPCG(uint64(seed), 0)), chats: map[string]int{}}
}

func (r *register) anyNight() string {
	return slices.Sorted(maps.Keys(r.chats))[r.random.IntN(len(r.chats))]
}

func (r *register) text(id string, most int) string { return strings.Repeat(id, 1+r.random.IntN(most)) }

func (r *register) addNight(tx *gorm.DB) error {
	id := fmt.Sprintf("<%08x>", r.random.Uint32())
	r.chats[id] = 0
	match := &Match{ID: id, Hosted: Hosted{NightID: id}, Options: map[string]string{}, Progress: Progress{Marks: []Marks{}}}
	return errors.Join(tx.Create(&Night{ID: id, Code: id, Name: id}).Error, tx.Create(match).Error)
}

// churn adds rows, some too long for a page, and makes others grow and shrink.
func (r *register) churn(tx *gorm.DB) (err error) {
	for len(r.chats) < 12 && err == nil {
		err = r.addNight(tx)
	}
	for step := 0; step < 400 && err == nil; step++ {
		id := r.anyNight()
		switch r.random.IntN(8) {
		case 0, 1, 2:
			err = tx.Create(&NightPerson{NightID: id, ID: fmt.Sprint(r.random.Uint64()), Number: r.random.IntN(10), Name: r.text(id, 4)}).Error
		case 3, 4:
			err = tx.Exec("UPDATE night_people SET name = ?, profile_id = ? WHERE night_id = ? AND number = ?", r.text(id, 16), r.text(id, 3), id, r.random.IntN(10)).Error
		case 5, 6:
			r.chats[id]++
			err = tx.Create(&Chat{MatchID: id, Stamp: r.chats[id], Text: r.text(id, 50)}).Error
		default:
			err = tx.Exec("UPDATE chats SET text = ? WHERE match_id = ? AND stamp = ?", r.text(id, 1000), id, r.random.IntN(r.chats[id]+1)).Error
		}
	}
	return err
}

// deleteSome is a deletion for erase, or for any other transaction.
func (r *register) deleteSome(tx *gorm.DB) (err error) {
	for range 4 {
		id := r.anyNight()
		delete(r.chats, id)
		r.deleted = append(r.deleted, id)
		err = errors.Join(err, tx.Exec("DELETE FROM matches WHERE id = ?", id).Error, tx.Exec("DELETE FROM nights WHERE id = ?", id).Error)
	}
	return err
}

// traces lists the deleted nights that some file in the folder still names.
func (r *register) traces(folder string) []string {
	// Closing a file of the database in this process would drop SQLite's locks on it.
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	slices.Reverse(files)                                // Pages move from the log to the database, so the log is read first.
	content, _ := exec.Command("cat", files...).Output() // A file may have gone meanwhile.
	if !bytes.Contains(content, []byte(slices.Min(slices.Collect(maps.Keys(r.chats))))) {
		r.t.Fatal("the folder does not show even a night that is kept")
	}
	return slices.DeleteFunc(slices.Clone(r.deleted), func(id string) bool { return !bytes.Contains(content, []byte(id)) })
}

func (r *register) awaitErased(folder string) {
	r.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); len(r.traces(folder)) > 0; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatalf("the folder still holds %q", r.traces(folder))
		}
	}
}

func (r *register) wantErased(folder string) {
	r.t.Helper()
	if left := r.traces(folder); len(left) > 0 {
		r.t.Fatalf("the folder holds %q", left)
	}
}

// wantWhole reads the file afresh, so that no cache hides damage.
func (r *register) wantWhole(folder string) {
	r.t.Helper()
	must(r.t, readingSQLite(filepath.Join(folder, FileName), func(db *gorm.DB) error {
		var verdict string
		if err := db.Raw("PRAGMA integrity_check").Scan(&verdict).Error; err != nil || verdict != "ok" {
			return fmt.Errorf("the database is damaged: %s %w", verdict, err)
		}
		for id, want := range r.chats {
			var whole int64
			err := db.Model(&Chat{}).Where("match_id = ? AND text <> '' AND CAST(replace(text, ?, '') AS BLOB) = x''", id, id).Count(&whole).Error
			if err != nil || int(whole) != want {
				return fmt.Errorf("%s has %d whole messages of %d: %w", id, whole, want, err)
			}
		}
		return nil
	}))
}

func claim(t *testing.T, folder string) (store *Store, closeStore func()) {
	t.Helper()
	store, err := ClaimSQLite(folder)
	must(t, err)
	closeStore = sync.OnceFunc(func() { must(t, store.Close()) })
	t.Cleanup(closeStore)
	return store, closeStore
}

// keepBusy reads and writes beside the test, until it ends.
func keepBusy(t *testing.T, store *Store) {
	var all sync.WaitGroup
	t.Cleanup(all.Wait)
	for worker := range 3 {
		all.Go(func() {
			for ; t.Context().Err() == nil; time.Sleep(2 * time.Millisecond) {
				var err error
				if worker == 0 {
					_, err = store.Heartbeat(t.Context())
				} else {
					err = store.readers.Exec("SELECT max(name) FROM night_people").Error
				}
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func TestNoByteOfADeletedRowStaysWhereverItsPagesHaveBeen(t *testing.T) {
	needs.Time(t)
	for seed := range *eraseSeeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			folder, r := t.TempDir(), newRegister(t, seed)
			store, _ := claim(t, folder)
			keepBusy(t, store)
			for range 6 {
				must(t, store.write(t.Context(), r.churn))
				must(t, store.write(t.Context(), r.churn))
				r.wantErased(folder) // Later writes bring nothing back.
				must(t, store.erase(t.Context(), r.deleteSome))
				r.awaitErased(folder)
			}
			r.wantWhole(folder)
		})
	}
}

func TestALongReaderDelaysErasureButNotWrites(t *testing.T) {
	t.Parallel()
	folder, r := t.TempDir(), newRegister(t, 0)
	store, _ := claim(t, folder)
	must(t, store.write(t.Context(), r.churn))
	must(t, store.readers.Transaction(func(reader *gorm.DB) error {
		var before, after int64
		must(t, reader.Model(&Night{}).Count(&before).Error)
		must(t, store.erase(t.Context(), r.deleteSome))
		for range 3 {
			time.Sleep(erasePause)
			must(t, store.write(t.Context(), r.churn))
		}
		if must(t, reader.Model(&Night{}).Count(&after).Error); after != before {
			t.Errorf("the reader saw %d nights, and then %d", before, after)
		}
		return nil
	}))
	r.awaitErased(folder)
	r.wantWhole(folder)
}

// crashed copies a running store's folder, as a kill would leave it.
func crashed(t *testing.T, folder string) string {
	t.Helper()
	copied := filepath.Join(t.TempDir(), "copy")
	must(t, exec.Command("cp", "-R", folder, copied).Run())
	return copied
}

func TestAStartErasesWhatAKillLeft(t *testing.T) {
	t.Parallel()
	folder, r := t.TempDir(), newRegister(t, 0)
	store, _ := claim(t, folder)
	must(t, store.write(t.Context(), r.churn))
	must(t, store.write(t.Context(), r.deleteSome))
	folder = crashed(t, folder)
	if len(r.traces(folder)) == 0 {
		t.Fatal("the kill left nothing to erase")
	}
	claim(t, folder)
	r.wantErased(folder)
	r.wantWhole(folder)
}

func TestAStartErasesWhatAnEarlierVersionLeft(t *testing.T) {
	t.Parallel()
	folder, r := t.TempDir(), newRegister(t, 0)
	earlier, err := connectSQLite(filepath.Join(folder, FileName), 1, "&_pragma=journal_mode(WAL)&_pragma=foreign_keys(1)&_pragma=secure_delete(FAST)")
	must(t, err)
	must(t, migrate(earlier))
	for range 4 {
		must(t, errors.Join(earlier.Transaction(r.churn), earlier.Transaction(r.deleteSome)))
	}
	must(t, closeDB(earlier))
	if len(r.traces(folder)) == 0 {
		t.Fatal("the earlier version left nothing to erase")
	}
	store, _ := claim(t, folder)
	r.wantErased(folder)
	// Nor may it have left copies of what was deleted only later.
	must(t, store.erase(t.Context(), r.deleteSome))
	r.awaitErased(folder)
	r.wantWhole(folder)
}

func TestADeletionAfterARestoreTakesTheOldLogWithIt(t *testing.T) {
	t.Parallel()
	folder, r := t.TempDir(), newRegister(t, 0)
	store, _ := claim(t, folder)
	must(t, store.write(t.Context(), r.churn))
	restored := crashed(t, folder)
	must(t, Backup(folder, filepath.Join(restored, FileName)))
	store, _ = claim(t, restored)

	must(t, store.expire(t.Context(), func(*gorm.DB) error { return nil }))
	if _, err := os.Stat(filepath.Join(restored, FileName+setAsideLog)); errors.Is(err, fs.ErrNotExist) {
		t.Error("the old log went before anybody deleted anything")
	}
	must(t, store.erase(t.Context(), r.deleteSome))
	r.awaitErased(restored)
	r.wantWhole(restored)
}

func TestScrubbingSparesADatabaseWithAutoVacuumOn(t *testing.T) {
	t.Parallel()
	folder, r := t.TempDir(), newRegister(t, 0)
	// Small pages bring many of auto_vacuum's own.
	tuned, err := connectSQLite(filepath.Join(folder, FileName), 1, "")
	must(t, err)
	must(t, errors.Join(tuned.Exec("PRAGMA page_size = 2048; PRAGMA auto_vacuum = FULL").Error, migrate(tuned), closeDB(tuned)))
	store, closeStore := claim(t, folder)
	must(t, store.write(t.Context(), func(tx *gorm.DB) error {
		return tx.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 3000) INSERT INTO keys SELECT i, zeroblob(1500) FROM n`).Error
	}))
	must(t, store.write(t.Context(), r.churn))
	closeStore()
	r.wantWhole(folder)
}

func TestErasingANightsHistoryLeavesItsStatesAndOtherMatches(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		for id, nightID := range map[string]string{"hosted": "night", "other": ""} {
			match := storedMatch(t, store, id)
			match.Stamp, match.Version, match.NightID = 2, 2, nightID
			change := &Change{Match: match, Terms: true}
			for version := range 3 {
				change.Moves = append(change.Moves, Move{MatchID: id, Version: version, State: Pack([]byte("{}"))})
			}
			must(t, store.Commit(change))
		}
		must(t, store.eraseNightHistory(t.Context(), "night"))
		for id, want := range map[string]int{"hosted": 1, "other": 3} {
			moves, err := store.Moves(t.Context(), id, 0, 2)
			if must(t, err); len(moves) != want || moves[want-1].Version != 2 {
				t.Errorf("%s is left with %+v", id, moves)
			}
		}
	})
}
