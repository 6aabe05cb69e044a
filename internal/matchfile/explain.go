package matchfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
func Explain(err error) string {
	if broken, ok := errors.AsType[*brokenLine](err); ok {
		return fmt.Sprintf("line %d is damaged, or this is not a match file", broken.line)
	}
	if errors.Is(err, ErrRulesFailed) {
		return ErrRulesFailed.Error()
	}
	var setup interface{ Plain() string }
	if errors.As(err, &setup) {
		return setup.Plain()
	}
	// An impossible die is a field's fault, but is found at a move.
	wrong, inField := errors.AsType[*game.FieldError](err)
	if _, inMove := errors.AsType[*MoveError](err); inMove || !inField {
		return plainly(err.Error())
	}
	path, reason := wrong.Field, wrong.Reason
	// A part that is decoded by itself gives a path of its own.
	if inner := innerPath.FindStringSubmatch(reason); inner != nil {
		path, reason = path+"."+inner[1], reason[len(inner[0]):]
	}
	if reason == game.NoSuchField {
		return fmt.Sprintf("%s as %q", reason, path[strings.LastIndex(path, ".")+1:])
	}
	return placeOf(path) + ": " + plainly(reason)
}

var (
	innerPath = regexp.MustCompile(`^([\w.]+): `)
	pathStep  = regexp.MustCompile(`([^.\[]+)(?:\[(\d+)\])?`)
	foundJSON = regexp.MustCompile(`, found a JSON .*`)
	seatMark  = regexp.MustCompile(`\{(\d)\}`)
	// The decoder takes the type of a card or a square for a number, though it is written as a name.
	rewording = strings.NewReplacer(
		"expected a whole number, found a JSON number\n", "expected a name",
		"expected JSON, found nothing", "it is empty",
		"the JSON stops short", "it stops short, so part of it is missing",
		"the end of the JSON", "the end of the match",
		"expected an object", "it is not laid out as in a match file",
		"\n", "",
	)
	// spoken has the fields whose names are not a player's words.
	spoken = map[string]string{
		"after": "move", "at": "place", "x": "place", "y": "place", "on": "tile", "hp": "hit points", "ball": "cannonball",
		"order": "ORDER cards", "fire": "FIRE cards", "played": "earlier adventures", "sealed": "sealed answers",
		"sent": "ships sent", "earned": "earnings", "out": "leaving", "opened": "opened rings",
	}
)

func plainly(reason string) string {
	reason = foundJSON.ReplaceAllString(rewording.Replace(fmt.Sprintf("%.400s\n", reason)), "")
	return seatMark.ReplaceAllString(reason, "seat $1")
}

// placeOf turns "position.ships[0].hand" into "the hand of ship 1 of the position".
func placeOf(path string) string {
	var steps []string
	for _, step := range pathStep.FindAllStringSubmatch(path, maxDepth) {
		if len(steps) > 0 && unicode.IsUpper(rune(step[1][0])) {
			continue // The decoder names the Go types that it passed through.
		}
		name := cmp.Or(spoken[step[1]], strings.ReplaceAll(step[1], "_", " "))
		index, err := strconv.Atoi(step[2])
		switch one, plural := strings.CutSuffix(name, "s"); {
		case err != nil:
			steps = append(steps, "the "+name)
		case plural && !strings.HasSuffix(one, "sse"):
			steps = append(steps, fmt.Sprintf("%s %d", one, index+1))
		default:
			steps = append(steps, fmt.Sprintf("entry %d of the %s", index+1, name))
		}
	}
	slices.Reverse(steps)
	return strings.Join(slices.Compact(steps), " of ")
}
