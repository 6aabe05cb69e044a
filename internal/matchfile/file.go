// Package matchfile reads and replays match files: the one format for exports,
// bug reports, lessons and tests.
package matchfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Format is the number of the format that this version writes, and the highest
// that it reads.
const Format = 1

// MaxSize is the size of the largest file that Read accepts, in bytes.
const MaxSize = 4 << 20

// ErrTooLarge refuses a file above MaxSize.
var ErrTooLarge = msg.Error("file.limit.size", "Size", MaxSize>>20)

// File is how a match began, and its moves.
type File struct {
	Format int    `json:"format"`
	Game   string `json:"game"`
	Seats  int    `json:"seats"`
	// Names is empty, or has a name for each seat. It is no part of the play or the proof.
	Names   []string       `json:"names,omitempty"`
	Options map[string]any `json:"options,omitzero"`
	Seed    string         `json:"seed,omitempty"`
	// Rules is the game's revision. Zero means the first, which is all that older files knew.
	Rules int `json:"rules,omitempty"`
	// Position, if set, replaces the set-up.
	Position json.RawMessage `json:"position,omitempty"`
	// Dice are the first rolls, ahead of the seed.
	Dice  []int   `json:"dice,omitempty"`
	Moves []Entry `json:"moves"`
	Forks []Fork  `json:"forks,omitempty"`
	Proof *Proof  `json:"proof,omitempty"`
}

// Entry is one move. Its JSON is a pair: [0,"sail c3"].
type Entry struct {
	Seat game.Seat
	Move string
}

// MarshalJSON writes the pair.
func (e Entry) MarshalJSON() ([]byte, error) { return json.Marshal([2]any{int(e.Seat), e.Move}) }

// UnmarshalJSON reads the pair.
func (e *Entry) UnmarshalJSON(data []byte) error {
	var (
		pair []json.RawMessage
		seat *game.Seat
		move *string
	)
	if json.Unmarshal(data, &pair) != nil || len(pair) != 2 {
		return msg.Error("file.move.not-a-pair")
	}
	if json.Unmarshal(pair[0], &seat) != nil || seat == nil {
		return msg.Error("file.move.seat")
	}
	if json.Unmarshal(pair[1], &move) != nil || move == nil {
		return msg.Error("file.move.text")
	}
	*e = Entry{Seat: *seat, Move: *move}
	return nil
}

// MoveError says which of a file's moves is malformed or illegal.
type MoveError struct {
	// Number counts from 1.
	Number int
	Err    error
}

func (e *MoveError) Error() string { return fmt.Sprintf("move %d: %v", e.Number, e.Err) }

// Message gives the move's number, and what is wrong with it.
func (e *MoveError) Message() msg.Msg {
	return msg.New("file.move.fault", "Number", e.Number, "Reason", e.Err)
}

func (e *MoveError) Unwrap() error { return e.Err }

// Read checks a file's form; whether the rules allow it shows in replaying it.
// An error that has one place is a *game.FieldError or a *MoveError.
func Read(r io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return parse(data, commandLimits)
}

func parse(data []byte, most limits) (file *File, err error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	if data, err = toUTF8(data); err != nil {
		return nil, err
	}
	// A newer format may have fields that this one lacks, so look at it first.
	var head struct{ Format int }
	if json.Unmarshal(data, &head) == nil && head.Format > Format {
		return nil, game.BadField("format", "file.form.newer", "Format", head.Format, "Latest", Format)
	}
	if err := most.checkText(data); err != nil {
		return nil, err
	}
	if file, err = decode(data); err != nil {
		return nil, withLine(err, data)
	}
	if err := most.checkSeeds(file); err != nil {
		return nil, err
	}
	return file, nil
}

// toUTF8 undoes what Windows editors and shells do to text. JSON starts with an
// ASCII character, so a zero byte gives away UTF-16 that has no byte order mark.
func toUTF8(data []byte) ([]byte, error) {
	if bytes.HasPrefix(data, []byte(`{"`)) && utf8.Valid(data) {
		return data, nil
	}
	encoding := unicode.UTF8
	switch bytes.IndexByte(data[:min(2, len(data))], 0) {
	case 0:
		encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	// A byte that is no letter grows to three.
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(encoding.NewDecoder())), MaxSize+1))
	switch {
	case err != nil:
		return nil, msg.Wrap(err, "file.form.bad-text", "Reason", err)
	case len(text) > MaxSize:
		return nil, msg.Error("file.form.not-text")
	}
	return text, nil
}

func decode(data []byte) (*File, error) {
	var read struct {
		File
		Moves []json.RawMessage `json:"moves"`
	}
	if err := game.DecodeStrictly(data, &read); err != nil {
		if wrong, ok := errors.AsType[*game.FieldError](err); ok {
			wrong.Field = strings.TrimPrefix(wrong.Field, "File.") // For programs.
		}
		return nil, err
	}
	file := &read.File
	switch {
	case file.Format < 1:
		return nil, game.BadField("format", "file.form.no-format", "Format", Format)
	case file.Game == "":
		return nil, game.BadField("game", "file.form.no-game")
	case strings.ContainsRune(file.Seed, utf8.RuneError):
		// Guessing at the letters would silently deal another match.
		return nil, game.BadField("seed", "file.form.damaged-letter")
	}
	if err := file.cleanNames(); err != nil {
		return nil, err
	}
	if string(file.Position) == "null" {
		file.Position = nil
	}
	file.Moves = make([]Entry, len(read.Moves))
	for i, raw := range read.Moves {
		if err := file.Moves[i].UnmarshalJSON(raw); err != nil {
			return nil, &MoveError{Number: i + 1, Err: err}
		}
	}
	return file, nil
}
