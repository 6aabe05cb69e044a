package matchfile

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"quarterdeck/internal/msg"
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
		// A hash takes every write.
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
		return verdict, game.BadField("moves", "file.proof.move-count", "Count", made, "Logged", max(logged, 0))
	}
	if err := compareLog(f.Proof.Log[0], replay.Opening); err != nil && len(f.Forks) == 0 {
		return verdict, msg.Wrap(err, "file.proof.deal", "Reason", err)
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
		return verdict, game.BadField("moves", "file.proof.unfinished")
	case !slices.Equal(winners, f.Proof.Winners):
		return verdict, game.BadField("proof.winners", "file.proof.winners", "Claimed", fmt.Sprintf("%d", f.Proof.Winners), "Found", fmt.Sprintf("%d", winners))
	case !strings.EqualFold(verdict.MovesHash, f.Proof.MovesHash):
		return verdict, game.BadField("proof.moves_hash", "file.proof.moves-hash")
	}
	return verdict, nil
}

func (f *File) checkSeed(hash, noted string) error {
	switch {
	case f.Proof == nil:
		return game.BadField("proof", "file.proof.none")
	case !strings.EqualFold(hash, f.Proof.SeedHash):
		return game.BadField("seed", "file.proof.other-seed")
	case noted != "" && !strings.EqualFold(hash, noted):
		return game.BadField("seed", "file.proof.other-hash", "Hash", hash)
	case len(f.Forks) > 0:
		return nil
	case len(f.Dice) > 0:
		return game.BadField("dice", "file.proof.dice")
	case f.Position != nil:
		return game.BadField("position", "file.proof.position")
	}
	return nil
}

func compareLog(logged []string, events []game.Event) error {
	replayed := sentences(events)
	line := func(lines []string, i int) msg.Msg {
		if i >= len(lines) {
			return msg.New("file.proof.no-line")
		}
		return msg.Verbatim(msg.Quote(game.Named(lines[i], nil), 200))
	}
	for i := range max(len(logged), len(replayed)) {
		if i >= len(logged) || i >= len(replayed) || logged[i] != replayed[i] {
			return msg.Error("file.proof.other-line", "Logged", line(logged, i), "Replayed", line(replayed, i))
		}
	}
	return nil
}
