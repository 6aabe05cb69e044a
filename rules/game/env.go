package game

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"quarterdeck/internal/msg"
)

// Env is a move's only access to chance and to the log.
type Env struct {
	seed     string
	ply      int
	rng      *rand.Rand
	dice     []int
	badDie   error
	quiet    bool
	events   []Event
	revealed bool
}

// Stream returns ChaCha8 keyed by SHA-256 of the purpose, a zero byte, the
// number as eight big-endian bytes, and the seed.
func Stream(seed, purpose string, number int) *rand.Rand {
	var room [128]byte
	key := append(append(room[:0], purpose...), 0)
	key = binary.BigEndian.AppendUint64(key, uint64(number))
	return rand.New(rand.NewChaCha8(sha256.Sum256(append(key, seed...))))
}

// Rand is the move's source of chance. Draw integers only: floating-point
// results differ between processors.
func (e *Env) Rand() *rand.Rand {
	e.revealed = true
	if e.rng == nil {
		e.rng = Stream(e.seed, "chance", e.ply)
	}
	return e.rng
}

// Roll throws a die numbered from 1. A match file's dice come first.
func (e *Env) Roll(sides int) int {
	if len(e.dice) > 0 {
		face := e.dice[0]
		e.dice, e.revealed = e.dice[1:], true
		if face >= 1 && face <= sides {
			return face
		}
		e.badDie = BadField("dice", "game.file.bad-die", "Count", sides, "Face", face)
	}
	return 1 + e.Rand().IntN(sides)
}

// Shuffle puts items in a random order.
func Shuffle[T any](rng *rand.Rand, items []T) {
	rng.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

// Reveal records that the move showed someone what was hidden from them: a
// drawn card, a turned tile, a sealed choice. Such a move cannot be taken back.
// Using chance counts already.
func (e *Env) Reveal() { e.revealed = true }

// Logging is false in simulations. Check it before building costly arguments.
func (e *Env) Logging() bool { return !e.quiet }

// Tell adds a public sentence to the log, from a message's key and arguments.
func (e *Env) Tell(key string, args ...any) { e.TellOnly(nil, key, args...) }

// TellMessage is Tell for a message that is made already.
func (e *Env) TellMessage(says msg.Msg) {
	if !e.quiet {
		e.events = append(e.events, eventOf(says))
	}
}

// TellOnly adds a sentence that only the given seats may read.
func (e *Env) TellOnly(to []Seat, key string, args ...any) {
	if !e.quiet {
		event := NewEvent(key, args...)
		event.Only = slices.Clone(to)
		e.events = append(e.events, event)
	}
}
