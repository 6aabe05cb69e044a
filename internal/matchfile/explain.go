package matchfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// brokenLine is a fault in the JSON itself, and the line on which an editor shows it.
type brokenLine struct {
	error
	line int
}

func (e *brokenLine) Unwrap() error { return e.error }

func withLine(err error, data []byte) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := data[:min(max(syntax.Offset-1, 0), int64(len(data)))]
		return &brokenLine{err, 1 + bytes.Count(before, []byte("\n"))}
	}
	return err
}

// Explain words a file's fault for a page. The error's own text, with its paths
// and offsets, is for those who write files.
func Explain(err error) error { return explained(err).Replace(seatsByNumber).AsError() }

func explained(err error) msg.Msg {
	if broken, ok := errors.AsType[*brokenLine](err); ok {
		return msg.New("file.plain.damaged", "Line", broken.line)
	}
	if errors.Is(err, ErrRulesFailed) {
		return msg.Of(ErrRulesFailed)
	}
	says := msg.Of(err)
	if says.Key() != inField {
		return withoutJSON(says)
	}
	// A part that is decoded by itself gives a path of its own.
	var path []string
	for ; says.Key() == inField; says = says.Argument("Reason") {
		path = append(path, says.Argument("Field").String())
	}
	field := strings.Join(path, ".")
	if says.Key() == "game.json.unknown-field" {
		return msg.New("file.plain.unknown-field", "Field", strconv.Quote(field[strings.LastIndex(field, ".")+1:]))
	}
	return msg.New("file.plain.in-place", "Place", placeOf(field), "Reason", withoutJSON(says))
}

// inField is the key of a game.FieldError's message.
const inField = "game.file.field"

// withoutJSON rewords what the decoder says.
func withoutJSON(says msg.Msg) msg.Msg {
	switch says.Key() {
	case "game.json.empty":
		return msg.New("file.plain.empty")
	case "game.json.cut-short":
		return msg.New("file.plain.cut-short")
	case "game.json.more-text":
		return msg.New("file.plain.more-text")
	case "game.json.wrong-type":
		return expected(says.Argument("Expected"), says.Argument("Found").String())
	}
	return says
}

func expected(kind msg.Msg, found string) msg.Msg {
	switch {
	case kind.Key() == "game.json.type.object":
		return msg.New("file.plain.layout")
	// The decoder takes the type of a card or a square for a number, though it is written as a name.
	case kind.Key() == "game.json.type.number" && found == "number":
		return msg.New("file.plain.expected-name")
	}
	return msg.New("file.plain.expected", "Kind", kind)
}

// seatsByNumber also cuts what the file itself put into a message.
func seatsByNumber(text string) any {
	for phrase := range game.Phrases(text) {
		if phrase.Seat.String() == text {
			return numbered(phrase.Seat)
		}
	}
	return fmt.Sprintf("%.400s", text)
}

var pathStep = regexp.MustCompile(`([^.\[]+)(?:\[(\d+)\])?`)

// placeOf turns "position.ships[0].hand" into "the hand of ship 1 of the position".
func placeOf(path string) (place msg.Msg) {
	var last string
	for _, step := range pathStep.FindAllStringSubmatch(path, maxDepth) {
		// The decoder names the Go types that it passed through.
		if step[0] == last || (last != "" && unicode.IsUpper(rune(step[1][0]))) {
			continue
		}
		if part := partOf(step[1], step[2]); last == "" {
			place = part
		} else {
			place = msg.New("file.place.within", "Part", part, "Whole", place)
		}
		last = step[0]
	}
	return place
}

// partOf names a field as the file spells it, unless that is not a player's word.
func partOf(field, index string) msg.Msg {
	name := msg.New("file.field." + field)
	if !name.Known() {
		name = msg.Verbatim(strings.ReplaceAll(field, "_", " "))
	}
	number, err := strconv.Atoi(index)
	if err != nil {
		return msg.New("file.place.field", "Name", name)
	}
	if item := msg.New("file.item."+field, "Number", number+1); item.Known() {
		return item
	}
	return msg.New("file.place.entry", "Number", number+1, "Name", name)
}
