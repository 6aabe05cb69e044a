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

	"quarterdeck/rules/game"
)

// Format is the number of the format that this version writes, and the highest
// that it reads.
const Format = 1

// MaxSize is the size of the largest file that Read accepts, in bytes.
const MaxSize = 4 << 20

// ErrTooLarge refuses a file above MaxSize.
var ErrTooLarge = fmt.Errorf("a match file is at most %d MiB", MaxSize>>20)

// File is how a match began, and its moves.
type File struct {
	Format  int            `json:"format"`
	Game    string         `json:"game"`
	Seats   int            `json:"seats"`
	Options map[string]any `json:"options,omitzero"`
	Seed    string         `json:"seed,omitempty"`
	// Rules is the game's revision. Zero means the latest.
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
		return errors.New(`expected a seat and a move, such as [0,"end"]`)
	}
	if json.Unmarshal(pair[0], &seat) != nil || seat == nil {
		return errors.New("the seat must come first, as a whole number")
	}
	if json.Unmarshal(pair[1], &move) != nil || move == nil {
		return errors.New("the move must be text")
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
		return nil, game.Fieldf("format", "the file has format %d and this version reads up to %d; use a newer Quarterdeck", head.Format, Format)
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
		return nil, fmt.Errorf("the file is not UTF-8 or UTF-16 text: %w", err)
	case len(text) > MaxSize:
		return nil, errors.New("the file is not UTF-8 or UTF-16 text")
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
			wrong.Field = strings.TrimPrefix(wrong.Field, "File.")
		}
		return nil, err
	}
	file := &read.File
	switch {
	case file.Format < 1:
		return nil, game.Fieldf("format", `a match file must say "format":%d`, Format)
	case file.Game == "":
		return nil, game.Fieldf("game", "the file names no game")
	case strings.ContainsRune(file.Seed, utf8.RuneError):
		// Guessing at the letters would silently deal another match.
		return nil, game.Fieldf("seed", "it has a damaged character; save the file as UTF-8")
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
