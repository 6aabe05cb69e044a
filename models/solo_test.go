package models

import (
	"testing"
	"time"

	"gorm.io/gorm"
)

func TestSoloPlayIsMergedAndKeepsItsGuest(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		ctx := t.Context()
		write := func(work step) { t.Helper(); must(t, store.write(ctx, work)) }
		write(func(tx *gorm.DB) error {
			return createAll(tx, []Profile{{ID: "ann"}, {ID: "guest"}, {ID: "climber"}, {ID: "idle"}})
		})
		at := func(id string, day int) PuzzleAttempt {
			return PuzzleAttempt{ProfileID: id, PuzzleDay: PuzzleDay{"g", day}}
		}
		solve := func(id string, day, on int) {
			must(t, store.AdvancePuzzle(ctx, at(id, day), "a,b", At(time.Unix(int64(on)*86400+1, 0))))
		}
		wantRun := func(id string, want PuzzleRun) {
			t.Helper()
			if run, err := store.LatestPuzzleRun(ctx, id, "g", 2); err != nil || run != want {
				t.Errorf("%s has the run %+v, want %+v: %v", id, run, want, err)
			}
		}
		wantRun("ann", PuzzleRun{})
		solve("ann", 20000, 20002)
		solve("ann", 20001, 20002)
		must(t, store.HelpPuzzle(ctx, at("ann", 20002)))
		solve("ann", 20002, 20002)
		solve("ann", 20003, 20003)
		wantRun("ann", PuzzleRun{20003, 1})

		solve("guest", 20002, 20003)
		must(t, store.HelpPuzzle(ctx, at("guest", 20003)))
		for _, day := range []int{20003, 20004} {
			for _, line := range []string{"x", "x", "y", "z"} {
				must(t, store.MissPuzzle(ctx, at("guest", day), line, 2))
			}
		}
		must(t, store.AdvancePuzzle(ctx, at("guest", 20004), "a", 0))
		must(t, store.AdvancePuzzle(ctx, at("guest", 20004), "stale", 0))
		write(statements(args{"bot": "captain-pip"}, "INSERT INTO captain_wins VALUES ('guest', 'g', @bot, NULL, 1), ('climber', 'g', @bot, NULL, 1)"))
		write(func(tx *gorm.DB) error {
			_, err := merge(tx, CopyGuest, "guest", &Profile{ID: "ann"})
			return err
		})
		wantRun("ann", PuzzleRun{20003, 3})
		attempts, err := store.PuzzleAttempts(ctx, "ann", 20003)
		if must(t, err); len(attempts) != 2 || attempts[0].Misses != 0 || attempts[1].Misses != 2 || attempts[1].Line != "a" {
			t.Errorf("the merged attempts are %+v", attempts)
		}
		if wins, err := store.CaptainWins(ctx, "ann"); err != nil || len(wins) != 1 {
			t.Errorf("the merged wins are %+v: %v", wins, err)
		}

		write(func(tx *gorm.DB) error { return createAll(tx, []Night{{ID: "night"}}) })
		write(statements(args{"id": "guest", "night": "night"}, "INSERT INTO night_guests SELECT id, @night FROM profiles", "DELETE FROM captain_wins WHERE profile_id = @id"))
		_, err = store.EraseNight(ctx, "night")
		must(t, err)
		if left, err := scan[string](store.read(ctx), nil, "SELECT id FROM profiles WHERE id IN ('guest', 'climber', 'idle') ORDER BY id"); err != nil || len(left) != 2 || left[1] != "guest" {
			t.Errorf("the night left %q: %v", left, err)
		}
	})
}

func TestTheFirstPuzzleOfADayStandsUntilItIsOld(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		ctx, day := t.Context(), PuzzleDay{"g", 10}
		must(t, store.KeepPuzzle(ctx, day, "first", 3))
		must(t, store.KeepPuzzle(ctx, day, "second", 3))
		if body, err := store.Puzzle(ctx, day); body != "first" {
			t.Errorf("the puzzle is %q: %v", body, err)
		}
		must(t, store.KeepPuzzle(ctx, PuzzleDay{"g", 18}, "later", 11))
		if body, err := store.Puzzle(ctx, day); err == nil {
			t.Errorf("%q is still kept", body)
		}
	})
}

func TestOnlyADealtDuelCountsOnALadder(t *testing.T) {
	duel := []Seat{{}, {Number: 1, Bot: CaptainPrefix + "pip"}}
	for name, match := range map[string]Match{
		"a fork": {Seats: duel, Origin: Forked}, "a table of three": {Seats: append(duel[:2:2], Seat{})}, "a plain bot": {Seats: []Seat{{}, {Bot: "hard"}}},
	} {
		if _, counts := match.CaptainSeat(); counts {
			t.Errorf("%s counts", name)
		}
	}
}
