package patchwork_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"quarterdeck/internal/patchwork"
	"quarterdeck/internal/testing/seed"
)

func TestEveryTextComesBackWhole(t *testing.T) {
	random, parts := seed.Rand(t), []string{"<g>", "</g>", "<use x=1>", "<use x=2>", "é", "<", "", " "}
	packed, texts := patchwork.New(), map[string]string{}
	for i := range 300 {
		var text strings.Builder
		for range random.IntN(30) {
			text.WriteString(parts[random.IntN(len(parts))])
		}
		texts[fmt.Sprint(i)] = text.String()
		packed.Add(fmt.Sprint(i), []byte(text.String()))
	}
	sent, err := json.Marshal(packed)
	var read patchwork.Patchwork
	if err != nil || json.Unmarshal(sent, &read) != nil {
		t.Fatalf("the JSON does not read back: %v", err)
	}
	for name, text := range texts {
		if got := read.Text(name); got != text {
			t.Errorf("text %s is %q, want %q", name, got, text)
		}
	}
}

func TestWhatTwoTextsShareIsKeptOnce(t *testing.T) {
	packed := patchwork.New()
	packed.Add("first", []byte("<a></a><b></b><a></a><c></c><d></d>"))
	packed.Add("second", []byte("<a></a><b></b><a></a><x></x><d></d>"))
	if got, want := fmt.Sprint(len(packed.Pieces), packed.Texts), "6 map[first:[[0 5]] second:[[0 3] [5 6] [4 5]]]"; got != want {
		t.Errorf("packed as %s, want %s", got, want)
	}
}
