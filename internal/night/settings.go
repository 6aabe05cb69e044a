package night

import (
	"cmp"
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
)

const maxDecisionSeconds = 3600

// Announce shows a message on every page of the night. An empty one clears it.
func (s *Service) Announce(ctx context.Context, id, message string) error {
	words := strings.FieldsFunc(strings.ToValidUTF8(message, ""), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	message = strings.Join(words, " ")
	if length := utf8.RuneCountInString(message); length > MaxMessage {
		return refusal.New(refusal.Invalid, "night.refusal.long-message", "Count", length, "Most", MaxMessage)
	}
	return s.change(ctx, id, func(d *draft) error {
		d.Message = message
		return nil
	})
}

// Settings changes those of a night's switches that are not nil.
type Settings struct {
	Locked      *bool `json:"locked"`
	InventNames *bool `json:"generated_names"`
	Chat        *bool `json:"chat"`
	Podium      *bool `json:"podium"`
	// Featured is a table's number, or zero for all.
	Featured *int `json:"featured"`
	// DecisionSeconds is how long a seat may be silent before a bot stands in, or zero for ever.
	DecisionSeconds *int `json:"decision_seconds"`
	// Lang is the tag of the night's language, or empty to leave each screen to its browser.
	Lang *string `json:"lang"`
}

// Configure sets a night's switches.
func (s *Service) Configure(ctx context.Context, id string, settings Settings) error {
	return s.change(ctx, id, func(d *draft) error {
		set(&d.Locked, settings.Locked)
		set(&d.InventNames, settings.InventNames)
		set(&d.Chat, settings.Chat)
		set(&d.Podium, settings.Podium)
		set(&d.Featured, settings.Featured)
		if err := cmp.Or(d.setDecisionTime(settings.DecisionSeconds), d.setLanguage(settings.Lang)); err != nil {
			return err
		}
		if d.Podium || (settings.Featured != nil && d.Featured > 0) {
			d.Replay = models.NightReplay{}
		}
		switch {
		case d.Featured < 0 || d.Featured > len(d.Tables()):
			return refusal.New(refusal.Invalid, "night.refusal.no-table", "Table", d.Featured)
		case d.Podium && (d.Playing() || d.Round() == nil):
			return refusal.New(refusal.Stale, "night.refusal.early-podium")
		}
		return nil
	})
}

func (d *draft) setDecisionTime(seconds *int) error {
	if set(&d.DecisionSeconds, seconds); d.DecisionSeconds < 0 || d.DecisionSeconds > maxDecisionSeconds {
		return refusal.New(refusal.Invalid, "night.refusal.bad-decision-time", "Count", maxDecisionSeconds)
	}
	return nil
}

func set[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}
