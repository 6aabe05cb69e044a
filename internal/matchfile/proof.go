package matchfile

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"quarterdeck/rules/game"
)

// Proof is what the server showed while the match was played. Replaying ignores
// it, and Verify holds the rest of the file to it.
type Proof struct {
	// SeedHash was shown from the start.
	SeedHash  string      `json:"seed_hash"`
	MovesHash string      `json:"moves_hash"`
	Winners   []game.Seat `json:"winners"`
	// Log has the sentences of the opening and then of each move, with every roll
	// and draw in them. It starts at the last fork, if there is one.
	Log [][]string `json:"log"`
}

// Verdict is what Verify confirmed.
type Verdict struct {
	Seed, SeedHash, MovesHash string
	// Moves counts the moves that were checked.
	Moves int
	// Skipped counts the moves of the earlier match that this one went on from.
	Skipped int
}

// HashSeed is SHA-256 of the seed's text, in hexadecimal.
func HashSeed(seed string) string {
	sum := sha256.Sum256([]byte(seed))
	return hex.EncodeToString(sum[:])
}

// hashMoves is SHA-256 of a line for each move: the seat, a space and the move.
func (f *File) hashMoves() string {
	hash := sha256.New()
	for _, entry := range f.Moves {
		_, _ = fmt.Fprintf(hash, "%d %s\n", entry.Seat, strings.Join(strings.Fields(strings.ToLower(entry.Move)), " "))
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// lastStart is where the file's own match began, and with which seed.
func (f *File) lastStart() Fork {
	if len(f.Forks) > 0 {
		return f.Forks[len(f.Forks)-1]
	}
	return Fork{Seed: f.Seed}
}

// Prove adds the proof, from the log as it was written during play.
func (f *File) Prove(log [][]game.Event, winners []game.Seat) {
	f.Proof = &Proof{SeedHash: HashSeed(f.lastStart().Seed), MovesHash: f.hashMoves(), Winners: winners}
	for _, events := range log {
		f.Proof.Log = append(f.Proof.Log, sentences(events))
	}
}

func sentences(events []game.Event) []string {
	texts := make([]string, len(events))
	for i, event := range events {
		texts[i] = event.Text
	}
	return texts
}

// Verify plays the file again from its seed, and fails unless all comes out as
// its proof says. noted, if given, is the hash that someone saw at the start.
func (f *File) Verify(noted string) (Verdict, error) {
	start := f.lastStart()
	verdict := Verdict{Seed: start.Seed, SeedHash: HashSeed(start.Seed), MovesHash: f.hashMoves(), Skipped: start.After}
	if err := f.checkSeed(verdict.SeedHash, strings.Join(strings.Fields(noted), "")); err != nil {
		return verdict, err
	}
	replay, err := f.Start()
	if err != nil {
		return verdict, err
	}
	if logged, made := len(f.Proof.Log)-1, len(f.Moves)-start.After; logged != made {
		return verdict, game.Fieldf("moves", "the file has %d, and its log tells of %d", made, max(logged, 0))
	}
	if err := compareLog(f.Proof.Log[0], replay.Opening); err != nil && len(f.Forks) == 0 {
		return verdict, fmt.Errorf("the deal: %w", err)
	}
	for !replay.Done() {
		played, err := replay.Step()
		if err != nil {
			return verdict, err
		}
		if replay.Match.Ply() <= start.After {
			continue
		}
		verdict.Moves++
		if err := compareLog(f.Proof.Log[verdict.Moves], played.Events); err != nil {
			return verdict, &MoveError{Number: replay.Match.Ply(), Err: err}
		}
	}
	switch winners := replay.Match.Winners(); {
	case !replay.Match.Over():
		return verdict, game.Fieldf("moves", "they stop before the match is over")
	case !slices.Equal(winners, f.Proof.Winners):
		return verdict, game.Fieldf("proof.winners", "the file says seats %d, but the moves lead to %d", f.Proof.Winners, winners)
	case !strings.EqualFold(verdict.MovesHash, f.Proof.MovesHash):
		return verdict, game.Fieldf("proof.moves_hash", "it is not the hash of these moves")
	}
	return verdict, nil
}

func (f *File) checkSeed(hash, noted string) error {
	switch {
	case f.Proof == nil:
		return game.Fieldf("proof", "the file has none, so there is nothing to check it against; export it from the finished match")
	case !strings.EqualFold(hash, f.Proof.SeedHash):
		return game.Fieldf("seed", "it is not the seed whose hash was shown at the start")
	case noted != "" && !strings.EqualFold(hash, noted):
		return game.Fieldf("seed", "its hash is %s, not the one that you gave", hash)
	case len(f.Forks) > 0:
		return nil
	case len(f.Dice) > 0:
		return game.Fieldf("dice", "these rolls do not come from the seed")
	case f.Position != nil:
		return game.Fieldf("position", "this set-up does not come from the seed")
	}
	return nil
}

func compareLog(logged []string, events []game.Event) error {
	replayed := sentences(events)
	line := func(lines []string, i int) string {
		if i >= len(lines) {
			return "nothing more"
		}
		return fmt.Sprintf("%.200q", strings.NewReplacer("{", "seat ", "}", "").Replace(lines[i]))
	}
	for i := range max(len(logged), len(replayed)) {
		if i >= len(logged) || i >= len(replayed) || logged[i] != replayed[i] {
			return fmt.Errorf("the log says %s, but the seed and the moves give %s", line(logged, i), line(replayed, i))
		}
	}
	return nil
}
