package models

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/klauspost/compress/zstd"
)

// runBytes is about how much a run holds before it is compressed. Reading any one
// state means unpacking all of its run's, so this bounds a step of a replay.
const runBytes = 1 << 20

// dictionary is sample log lines and states of each game, which spare a short match a third
// of its size. Stored runs refer to its bytes, so it must never change: add another, with the next id.
//
//go:embed packed_run.dictionary
var dictionary []byte

const dictionaryID = 1

var errDamagedRun = errors.New("a packed run of moves is damaged")

// packedRun is a stretch of a finished match's log. Its states are nearly alike, so
// together they take a fraction of their room. Each blob is one Zstandard frame.
//
// Log holds the number of moves. Then each move has three varints: its version and
// its time, both less those of the move before, and its seat times four plus its
// flags. Then come each move's text and events, each ended by a zero byte. States
// holds the states likewise.
type packedRun struct {
	MatchID      string `gorm:"primaryKey"`
	FirstVersion int    `gorm:"primaryKey;autoIncrement:false"`
	LastVersion  int
	Log, States  []byte
}

// TableName is GORM's.
func (packedRun) TableName() string { return "packed_moves" }

// The flags of a packed move.
const (
	flagRevealed = 1 << iota
	flagHasState
	flagBits = iota
)

// loggedMove is a Move that was read without its state.
type loggedMove struct {
	Move     `gorm:"embedded"`
	HasState bool
}

// Packer holds the megabytes of tables that packing needs, so that they go when it does. The zero Packer is ready.
type Packer struct{ encoder *zstd.Encoder }

// pack takes moves whose states are not compressed. It reads its own work back, since the moves are about to be deleted.
func (p *Packer) pack(moves []Move) (packedRun, error) {
	if p.encoder == nil {
		// It cannot fail with these options.
		p.encoder, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBetterCompression), zstd.WithEncoderDictRaw(dictionaryID, dictionary),
			zstd.WithWindowSize(runBytes), zstd.WithEncoderConcurrency(1))
	}
	log, states := binary.AppendVarint(nil, int64(len(moves))), []byte{}
	var last Move
	for _, move := range moves {
		flags := move.Seat << flagBits
		if move.Revealed {
			flags |= flagRevealed
		}
		if len(move.State) > 0 {
			flags |= flagHasState
		}
		for _, number := range []int64{int64(move.Version - last.Version), int64(move.Made - last.Made), int64(flags)} {
			log = binary.AppendVarint(log, number)
		}
		last = move
	}
	for _, move := range moves {
		log = append(append(append(append(log, move.Text...), 0), move.Events...), 0)
		states = append(append(states, move.State...), 0)
	}
	run := packedRun{last.MatchID, moves[0].Version, last.Version, p.encoder.EncodeAll(log, nil), p.encoder.EncodeAll(states, nil)}
	return run, run.holds(moves)
}

func (r packedRun) holds(moves []Move) error {
	logged, logErr := r.moves()
	states, err := r.states()
	if err = errors.Join(logErr, err); err != nil {
		return err
	}
	sameMove := func(a loggedMove, b Move) bool {
		return a.Version == b.Version && a.Seat == b.Seat && a.Text == b.Text && a.Events == b.Events && a.Revealed == b.Revealed && a.Made == b.Made
	}
	if !slices.EqualFunc(logged, moves, sameMove) || !slices.EqualFunc(states, moves, func(state []byte, b Move) bool { return bytes.Equal(state, b.State) }) {
		return errDamagedRun
	}
	return nil
}

func (r packedRun) moves() ([]loggedMove, error) {
	log, err := unpacker().DecodeAll(r.Log, nil)
	if err != nil {
		return nil, err
	}
	damaged := false
	number := func() int64 {
		value, size := binary.Varint(log)
		log, damaged = log[max(size, 0):], damaged || size <= 0
		return value
	}
	text := func() string {
		before, after, found := bytes.Cut(log, []byte{0})
		log, damaged = after, damaged || !found
		return string(before)
	}
	moves, last := make([]loggedMove, min(max(number(), 0), int64(len(log)))), Move{MatchID: r.MatchID}
	for i := range moves {
		last.Version += int(number())
		last.Made += Millis(number())
		flags := int(number())
		last.Seat, last.Revealed = flags>>flagBits, flags&flagRevealed != 0
		moves[i] = loggedMove{last, flags&flagHasState != 0}
	}
	for i := range moves {
		moves[i].Text, moves[i].Events = text(), text()
	}
	if damaged || len(log) > 0 {
		return nil, errDamagedRun
	}
	return moves, nil
}

// states gives one for each version from the first on.
func (r packedRun) states() ([][]byte, error) {
	joined, err := unpacker().DecodeAll(r.States, nil)
	if err != nil {
		return nil, err
	}
	states := bytes.Split(joined, []byte{0})
	if states = states[:len(states)-1]; len(states) != r.LastVersion-r.FirstVersion+1 {
		return nil, errDamagedRun
	}
	return states, nil
}
