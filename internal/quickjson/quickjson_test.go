package quickjson_test

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"

	"quarterdeck/internal/quickjson"
	"quarterdeck/internal/testing/seed"
)

type card uint8

func (c card) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "<card %d>", uint8(c)), nil }

type bits int32

func (b bits) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[ %d ]", int32(b)), nil }

type oddIsZero struct{ N int8 }

func (o oddIsZero) IsZero() bool { return o.N%2 != 0 }

type Inner struct {
	X    int    `json:"x,omitempty"`
	Text string `json:"text"`
}

type everything struct {
	Inner
	Untagged uint16
	Skipped  int             `json:"-"`
	Cards    []card          `json:"cards,omitempty"`
	Bytes    []byte          `json:"bytes"`
	Pair     [2]Inner        `json:"pair,omitzero"`
	Bits     bits            `json:"bits"`
	Odd      oddIsZero       `json:"odd,omitzero"`
	Kept     Inner           `json:"kept,omitempty"` //nolint:modernize // It must be written all the same.
	Flag     bool            `json:"flag,omitempty"`
	Share    float64         `json:"share"`
	ByCard   map[card]string `json:"by_card,omitempty"`
	Maybe    *Inner          `json:"maybe"`
	Rare     struct {
		Inner
		Text   string `json:"text"`
		Quoted int    `json:"quoted,string"`
	} `json:"rare"`
	Empty struct {
		X bool `json:"x,omitempty"`
	} `json:"empty"`
}

type chain struct{ Next *chain }

func TestItWritesWhatEncodingJSONWrites(t *testing.T) {
	random := rand.New(rand.NewSource(seed.Rand(t).Int64()))
	values := []any{nil, 7, "a\u2028\"<", &everything{}, (*everything)(nil), &chain{&chain{}}, &[]Inner{{Text: "plain"}}}
	for range 200 {
		made, _ := quick.Value(reflect.TypeFor[everything](), random)
		value := made.Interface().(everything)
		values = append(values, &value)
	}
	for _, value := range values {
		want, err := json.Marshal(value)
		if got := quickjson.Append([]byte("kept"), value); err != nil || string(got) != "kept"+string(want) {
			t.Fatalf("it wrote\n%s\nwant\n%s (%v)", got, want, err)
		}
	}
}
