package ui

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"quarterdeck/internal/msg"
)

func TestAKeptTemplateIsDrawnOnceForEachArgumentAndLanguage(t *testing.T) {
	drawings := 0
	// With one slot, whatever is asked for next takes the last one's place.
	kept := Keep(1, func(key string) templ.Component {
		return templ.ComponentFunc(func(ctx context.Context, out io.Writer) error {
			drawings++
			_, err := io.WriteString(out, T(ctx, key))
			return err
		})
	})
	for i, asked := range []struct {
		language *msg.Language
		key      string
	}{{msg.English, "ui.card.chosen"}, {msg.Pseudo, "ui.card.chosen"}, {msg.Pseudo, "ui.origin.ours"}} {
		for range 2 {
			var got strings.Builder
			if err := kept.For(asked.language, asked.key).Render(t.Context(), &got); err != nil || got.String() != asked.language.T(asked.key) || drawings != i+1 {
				t.Errorf("%s in %s is %q after %d drawings (%v)", asked.key, asked.language.Tag(), got.String(), drawings, err)
			}
		}
	}
}

func TestMotionsAreWrittenAsEncodingJSONWritesThem(t *testing.T) {
	motions := []Motion{Fly(0, 400, Point{1, -2}, Point{30, 40}), Burst(250, 700), {Frames: []Keyframe{{"filter": `url("#a")`, "flag": true}}}}
	want, err := json.Marshal(motions)
	if got := Animate(motions...)["data-motion"]; err != nil || got != string(want) {
		t.Errorf("they are\n%s\nwant\n%s (%v)", got, want, err)
	}
}

func TestAPicksAddressIsEscapedAsAnyQueryIs(t *testing.T) {
	frame := &Frame{PickPrefix: "/m/1?pick="}
	for pick, want := range map[string]string{"sail c-4": "sail+c-4", "@1,2 #é&": "%401%2C2+%23%C3%A9%26"} {
		if got := frame.PickURL(pick); got != frame.PickPrefix+want {
			t.Errorf("%q leads to %s", pick, got)
		}
	}
}
