package ui

import (
	"testing"
	"time"

	"quarterdeck/internal/msg"
)

func TestDatesNumbersAndListsFollowTheLanguage(t *testing.T) {
	newYear := time.Date(2027, time.January, 1, 9, 30, 0, 0, time.UTC)
	all := msg.And([]msg.Msg{Moment(newYear, nil), Tenths(7.5), Ordinal(1)})
	for tag, want := range map[string]string{
		"en":    "Friday 1 January, 09:30 UTC, 7.5 and 1st",
		"es":    "viernes 1 de enero, 09:30 UTC, 7,5 y 1.º",
		"fr":    "vendredi 1er janvier à 09:30 UTC, 7,5 et 1re\u00a0place",
		"de":    "Freitag, 1. Januar, 09:30 UTC, 7,5 und Platz 1",
		"pt-BR": "sexta-feira, 1 de janeiro, 09:30 UTC, 7,5 e 1º",
	} {
		if language, _ := msg.Find(tag); language.Text(all) != want {
			t.Errorf("%s reads %q, want %q", tag, language.Text(all), want)
		}
	}
}
