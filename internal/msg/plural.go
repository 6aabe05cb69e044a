package msg

import (
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// The arguments that choose among a message's plural forms.
const (
	// CountArgument is how many there are: "1 card", "2 cards".
	CountArgument = "Count"
	// OrdinalArgument is a place in an order: "1st", "2nd".
	OrdinalArgument = "Ordinal"
)

// otherCategory is the plural form that every language has.
const otherCategory = "other"

// pluralRules names the plural form that a number takes in one language.
type pluralRules struct {
	tag       language.Tag
	localizer *i18n.Localizer
	// small holds the answers for the counts that a board shows on every move.
	small [64]string
}

// categories is a message whose every form is its own name.
var categories = &i18n.Message{ID: "category", Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many", Other: "other"}

func newPluralRules(tag language.Tag) *pluralRules {
	bundle := i18n.NewBundle(tag)
	bundle.MustAddMessages(tag, categories)
	rules := &pluralRules{tag: tag, localizer: i18n.NewLocalizer(bundle)}
	for n := range rules.small {
		rules.small[n] = rules.localize(n)
	}
	// CLDR gives Portuguese "0 ponto", but Brazilians write "0 pontos".
	if tag == language.BrazilianPortuguese {
		rules.small[0] = otherCategory
	}
	return rules
}

func (r *pluralRules) localize(n int) string {
	return r.localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: categories.ID, PluralCount: n, TemplateParser: template.IdentityParser{}})
}

func (r *pluralRules) ofCount(n int) string {
	if n >= 0 && n < len(r.small) {
		return r.small[n]
	}
	return r.localize(n)
}

var ordinalNames = map[plural.Form]string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: otherCategory}

// ofOrdinal asks x/text, because go-i18n knows only counts.
func (r *pluralRules) ofOrdinal(n int) string {
	return ordinalNames[plural.Ordinal.MatchPlural(r.tag, max(n, 0), 0, 0, 0, 0)]
}

// choose picks the pattern for the number among the arguments.
func (l *Language) choose(from *entry, args []any) pattern {
	if from.plurals == nil {
		return from.other
	}
	var category string
	if n, given := number(args, CountArgument); given {
		category = l.plurals().ofCount(n)
	} else if n, given := number(args, OrdinalArgument); given {
		category = l.plurals().ofOrdinal(n)
	}
	if chosen, written := from.plurals[category]; written {
		return chosen
	}
	return from.other
}

func number(args []any, name string) (int, bool) {
	value, _ := argument(args, name)
	return wholeNumber(value)
}
