package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
)

// FieldError names the field of a request or match file that is wrong.
type FieldError struct {
	Field  string
	Reason string
}

func (e *FieldError) Error() string { return e.Field + ": " + e.Reason }

// NoSuchField is the reason given for a field that is not known.
const NoSuchField = "there is no such field"

// Fieldf makes a FieldError. In a position, write the path from its root, such
// as "ships[1].at".
func Fieldf(field, format string, args ...any) error {
	return &FieldError{Field: field, Reason: fmt.Sprintf(format, args...)}
}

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
			return errors.New("more text follows the end of the JSON")
		}
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		reason := fmt.Sprintf("expected %s, found a JSON %s", describeType(wrong.Type), wrong.Value)
		if wrong.Field == "" {
			return errors.New(reason)
		}
		return &FieldError{Field: wrong.Field, Reason: reason}
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("not valid JSON at byte %d: %w", syntax.Offset, err)
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return Fieldf(fmt.Sprintf("%.60s", strings.Trim(name, `"`)), NoSuchField)
	}
	if errors.Is(err, io.EOF) {
		return errors.New("expected JSON, found nothing")
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the JSON stops short")
	}
	return err
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Map, reflect.Struct:
		return "an object"
	default:
		return "a whole number"
	}
}
