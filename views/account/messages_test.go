package account

import (
	"testing"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/models"
)

// These keys end in a value, so no reading of the source can tell that one is missing.
func TestEveryEmblemOutcomeAndMonthHasWords(t *testing.T) {
	shown := []msg.Msg{emblemName(""), outcomeWords(models.Won), outcomeWords(models.Drawn), outcomeWords(models.Lost)}
	for _, emblem := range names.Emblems {
		shown = append(shown, emblemName(emblem))
	}
	for _, words := range shown {
		if !words.Known() {
			t.Errorf("the catalogue lacks %s", words.Key())
		}
	}
	for month := time.January; month <= time.December; month++ {
		day := time.Date(2026, month, 9, 0, 0, 0, 0, time.UTC)
		if got, want := Date(day).String(), day.Format("2 Jan 2006"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
