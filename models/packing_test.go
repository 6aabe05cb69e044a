package models

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"gorm.io/gorm"

	"quarterdeck/internal/testing/seed"
)

// finishedMatch has states of some 5 KB, and as an opened file does, some moves without one.
func finishedMatch(t *testing.T, store *Store, id string, count int) (moves []Move) {
	t.Helper()
	random, match := seed.Rand(t), storedMatch(t, store, id)
	for version := range count {
		move := Move{
			MatchID: id, Version: version, Seat: random.IntN(6) - 2, Text: fmt.Sprint("sail é ", version), Events: `[{"text":"{0} sails."}]`,
			State: []byte{}, Revealed: random.IntN(2) == 0, Made: Millis(1.7e12 + random.IntN(1e6)),
		}
		if version == 0 || random.IntN(4) > 0 {
			move.State = Pack(fmt.Appendf(nil, `{"ply":%d,"sea":"%s","dice":"%x"}`, version, strings.Repeat("~", random.IntN(10_000)), noise(random, 100)))
		}
		moves = append(moves, move)
	}
	match.Stamp, match.Status, match.Version = 2, Over, count-1
	must(t, store.Commit(&Change{Match: match, Terms: true, Moves: moves}))
	return moves
}

func noise(random *rand.Rand, size int) []byte {
	bytes := make([]byte, size)
	for i := range bytes {
		bytes[i] = byte(random.Uint32())
	}
	return bytes
}

// wantLog reads a match in each way that there is, about one version.
func wantLog(t *testing.T, store *Store, moves []Move, version int) {
	t.Helper()
	ctx, id := t.Context(), moves[0].MatchID
	stateless := func(moves []Move) (list []Move) {
		for _, move := range moves {
			move.State = nil
			list = append(list, move)
		}
		return list
	}
	want, _ := Unpack(moves[version].State) // It was packed here.
	if state, err := store.State(ctx, id, version); err != nil || !bytes.Equal(state, want) {
		t.Errorf("the state at %d is %.40q (%v)", version, state, err)
	}
	if log, err := store.Moves(ctx, id, version-250, version); err != nil || !reflect.DeepEqual(log, stateless(moves[max(version-250, 0):version+1])) {
		t.Errorf("the log up to %d differs, with %d moves (%v)", version, len(log), err)
	}
	kept := version
	for len(moves[kept].State) == 0 {
		kept--
	}
	if log, err := store.MovesFromState(ctx, id, version); err != nil || !reflect.DeepEqual(log, stateless(moves[kept:version+1])) {
		t.Errorf("the log from the last state up to %d is %v (%v)", version, log, err)
	}
}

func countOf(t *testing.T, store *Store, rows string) int {
	t.Helper()
	count, err := value[int](store.read(t.Context()), nil, "SELECT COUNT(*) FROM "+rows)
	must(t, err)
	return count
}

func TestAMatchReadsTheSameBeforeWhileAndAfterTwoPackIt(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		moves, random := finishedMatch(t, store, "m", movesPerRead+300), seed.Rand(t)
		storedMatch(t, store, "in play")
		if ids, err := store.Unpacked(t.Context(), 10); err != nil || fmt.Sprint(ids) != "[m]" {
			t.Fatalf("%q are to be packed (%v)", ids, err)
		}
		var packers sync.WaitGroup
		for range 2 {
			packers.Go(func() {
				if err := store.PackMatch(t.Context(), "m", &Packer{}); err != nil {
					t.Error(err)
				}
			})
		}
		for range 20 {
			wantLog(t, store, moves, random.IntN(len(moves)))
		}
		packers.Wait()
		for _, version := range []int{0, 1, movesPerRead - 1, movesPerRead, len(moves) - 1, random.IntN(len(moves))} {
			wantLog(t, store, moves, version)
		}
		if _, err := store.State(t.Context(), "m", len(moves)); !errors.Is(err, ErrNotFound) {
			t.Errorf("a version beyond the last gives %v", err)
		}
		if loose, runs, waiting := countOf(t, store, "moves"), countOf(t, store, "packed_moves"), countOf(t, store, "matches WHERE NOT packed"); loose != 0 || runs < 4 || waiting != 1 {
			t.Errorf("%d moves, %d runs and %d unpacked matches are left", loose, runs, waiting)
		}
		if must(t, store.EraseMatch(t.Context(), "m")); countOf(t, store, "packed_moves") != 0 {
			t.Error("the runs outlive their match")
		}
	})
}

func TestPackingThatStopsAtAnyPointLosesNothingAndGoesOn(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		moves := finishedMatch(t, store, "m", 600)
		first, rest, err := nextRun(moves, &Packer{})
		must(t, err)
		second, _, err := nextRun(rest, &Packer{})
		must(t, err)
		// A run out of its turn is dropped, and one whose transaction fails is undone.
		must(t, store.write(t.Context(), second.replaceMoves))
		must(t, store.write(t.Context(), first.replaceMoves))
		killed := errors.New("killed")
		if err := store.write(t.Context(), func(tx *gorm.DB) error { return errors.Join(second.replaceMoves(tx), killed) }); !errors.Is(err, killed) {
			t.Fatal(err)
		}
		for _, left := range []int{len(rest), 0} {
			for _, version := range []int{first.LastVersion, second.FirstVersion, second.FirstVersion + 50, len(moves) - 1} {
				wantLog(t, store, moves, version)
			}
			if loose := countOf(t, store, "moves"); loose != left {
				t.Errorf("%d moves have rows, want %d", loose, left)
			}
			must(t, store.PackMatch(t.Context(), "m", &Packer{}))
		}
	})
}

func TestADamagedLogIsLeftAsItIsAndBlocksNoOther(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		finishedMatch(t, store, "m", 5)
		must(t, store.write(t.Context(), statements(args{"state": []byte("damaged")}, "UPDATE moves SET state = @state WHERE version = 3")))
		must(t, store.PackMatch(t.Context(), "m", &Packer{}))
		if ids, err := store.Unpacked(t.Context(), 10); err != nil || len(ids) > 0 || countOf(t, store, "moves") != 5 {
			t.Errorf("%q are still to be packed, and %d moves are left (%v)", ids, countOf(t, store, "moves"), err)
		}
	})
}

func TestTheRoomThatPackingFreesGoesBackToTheDisk(t *testing.T) {
	folder := t.TempDir()
	size := func() int64 {
		file, err := os.Stat(filepath.Join(folder, FileName))
		must(t, err)
		return file.Size()
	}
	for _, atOnce := range []bool{true, false} {
		store, err := ClaimSQLite(folder)
		must(t, err)
		id := fmt.Sprint(atOnce)
		moves := finishedMatch(t, store, id, 5)
		must(t, store.write(t.Context(), statements(args{"size": 5_000_000}, "INSERT INTO keys VALUES ('bulk', zeroblob(@size))")))
		must(t, store.write(t.Context(), statements(args{"name": "bulk"}, "DELETE FROM keys WHERE name = @name")))
		if atOnce {
			must(t, store.ShrinkFile())
			// The writer's own triggers must outlast the rebuild.
			must(t, store.CreateProfile(&Profile{ID: "ann"}))
			if store.writer.recall.lastChange("ann").Load() == 0 {
				t.Error("a change to a profile is no longer noticed")
			}
		} else {
			must(t, store.Close())
			store, err = ClaimSQLite(folder)
			must(t, err)
		}
		wantLog(t, store, moves, 4)
		if must(t, store.Close()); size() > leastWaste {
			t.Errorf("the file still has %d bytes (at once: %v)", size(), atOnce)
		}
	}
}

func TestTheDictionaryOfStoredRunsNeverChanges(t *testing.T) {
	if sum := fmt.Sprintf("%x", sha256.Sum256(dictionary)); sum != "a54588f2f74694f12ac845ed476901911ece48f819c37e247ec7caa6deaa5a7f" {
		t.Errorf("its SHA-256 is %s, so the runs that were packed with it no longer open", sum)
	}
}

func TestPackingAMatchThatAnotherHasPackedWritesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		finishedMatch(t, store, "m", 3)
		must(t, store.PackMatch(t.Context(), "m", &Packer{}))
		// A write would wait for this turn for ever.
		store.writer.turn.Lock()
		defer store.writer.turn.Unlock()
		must(t, store.PackMatch(t.Context(), "m", &Packer{}))
	})
}
