package blackbones

import (
	"strings"
	"testing"
)

func TestAShipThatOnlyTheKrakenReachesIsNotInTheSights(t *testing.T) {
	for rival, want := range map[string]string{"f5": "Kraken", "f6": "in your sights"} {
		tb := begin(t, 2, `{"round":2,"rocks":[],"tiles":{"f1":"mine"},"ships":[{"at":"a1","ball":true,"hand":["kraken"]},{"at":"`+rival+`"}]}`)
		before, after := show(t, tb.Match, 0, "").Prompt, show(t, tb.Do(0, "sail c3").Match, 0, "").Prompt
		if !strings.Contains(before, want) || !strings.Contains(after, want) {
			t.Errorf("with the rival on %s, the prompt is %q, and after the sail %q", rival, before, after)
		}
	}
}

func TestAReboundedShotIsStillTheShootersOwn(t *testing.T) {
	for _, card := range []string{"armor", "move"} {
		tb := begin(t, 2, `{"round":2,"ships":[{"ball":true,"hand":["`+card+`"]},{"at":"f6","hand":["rebound"]}]}`).Do(0, "fire ne").Do(1, "rebound")
		own, rival := show(t, tb.Match, 0, "").Prompt, show(t, tb.Match, 1, "").Prompt
		if !strings.HasPrefix(own, "Ben sends your shot back") || !strings.HasPrefix(rival, "Ann must answer their own shot") {
			t.Errorf("with %s in hand the shooter reads %q, and the rival %q", card, own, rival)
		}
	}
}
