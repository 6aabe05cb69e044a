package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"quarterdeck/internal/msg"
)

// ReadPosition decodes into position, which holds the defaults. An unknown field
// is refused, except the top-level fields that only the view V has: what a
// replay prints can then be used as a position.
func ReadPosition[V, P any](raw json.RawMessage, position *P) error {
	var fields map[string]json.RawMessage
	if err := DecodeStrictly(raw, &fields); err != nil {
		return err
	}
	own := jsonNames(reflect.TypeFor[P]())
	for name := range jsonNames(reflect.TypeFor[V]()) {
		if !own[name] {
			delete(fields, name)
		}
	}
	trimmed, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	return DecodeStrictly(trimmed, position)
}

// FoldKey gives a JSON key in the lower case of the field that it would fill.
// Decoding ignores letter case, so a check that goes by a key's name must too.
func FoldKey(key string) string { return strings.ToLower(strings.ToUpper(key)) }

func jsonNames(t reflect.Type) map[string]bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	names := map[string]bool{}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			names[name] = true
		}
	}
	return names
}

// DecodeStrictly reads one JSON value with no unknown fields, and words its
// errors for people.
func DecodeStrictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
			return msg.Error("game.json.more-text")
		}
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		reason := msg.Error("game.json.wrong-type", "Expected", describeType(wrong.Type), "Found", wrong.Value)
		if wrong.Field == "" {
			return reason
		}
		return InField(wrong.Field, reason)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return msg.Wrap(err, "game.json.syntax", "Offset", syntax.Offset, "Detail", err.Error())
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return BadField(fmt.Sprintf("%.60s", strings.Trim(name, `"`)), "game.json.unknown-field")
	}
	if errors.Is(err, io.EOF) {
		return msg.Error("game.json.empty")
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return msg.Error("game.json.cut-short")
	}
	return err
}

func describeType(t reflect.Type) msg.Msg {
	switch t.Kind() {
	case reflect.String:
		return msg.New("game.json.type.text")
	case reflect.Bool:
		return msg.New("game.json.type.switch")
	case reflect.Slice, reflect.Array:
		return msg.New("game.json.type.list")
	case reflect.Map, reflect.Struct:
		return msg.New("game.json.type.object")
	default:
		return msg.New("game.json.type.number")
	}
}
