package seating

import (
	"maps"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Plan describes a new match.
type Plan struct {
	Game *game.Game
	// Revision is the latest if it is zero.
	Revision int
	Options  map[string]any
	Seats    []SeatPlan
	// First is the planned seat that starts. The seats are turned to make it seat 0.
	First     int
	CreatorID string
	// Timing gives the Pace, Seconds and Forfeits, and whether the match may be Timed.
	Timing models.Timing
	// Hints lets the players ask a bot for advice.
	Hints bool
	// Rated asks for a rated match. Hints, bots and shared devices overrule it.
	Rated  bool
	NoChat bool
	Hosted models.Hosted
	NoUndo bool
	// LeagueID is set for a league's match, and Challenge for one that is offered to a former opponent.
	LeagueID  string
	Challenge bool
	// OpenToAnyone has the lobby listed. Such a table, like a challenge, is always one of Equals.
	OpenToAnyone, Equals bool
}

// SeatPlan describes one seat: a bot's, an open one, or else a named person's.
type SeatPlan struct {
	Name string
	Bot  string
	Open bool
	// ProfileID is the person whose seat it is.
	ProfileID string
	Emblem    string
	// Holders gives the profiles whose browsers may play it.
	Holders []models.Hold
	// Address gets the seat's mail. Unless it is Confirmed, that is one invitation.
	Address   string
	Confirmed bool
	// Lang is the tag of the mails' language. With none, they are in that of the request.
	Lang string
	// LangGuessed lets the language of the page that confirms the address replace Lang.
	LangGuessed bool
	// Bounce is why the address is known to take no mail, if it is.
	Bounce string
	// LetsWatch is set if its person lets anyone watch.
	LetsWatch bool
}

// SeatFor plans a seat for a profile.
func SeatFor(profile *models.Profile) SeatPlan {
	return SeatPlan{
		Name: profile.Name, Emblem: profile.Emblem, ProfileID: profile.ID, Holders: []models.Hold{{ProfileID: profile.ID, Own: true}},
		Address: profile.Address, Confirmed: profile.Address != "", Lang: profile.Lang,
	}
}

// SetHints turns hints on or off. With no choice they are on for a person who
// plays alone or against bots, because nobody else can mind.
func (p *Plan) SetHints(choice *bool) {
	people := 0
	for _, seat := range p.Seats {
		if seat.Bot == "" {
			people++
		}
	}
	if p.Hints = people == 1; choice != nil {
		p.Hints = *choice
	}
}

// RefuseSeat says what is wrong with a planned seat. Programs count seats from 0, and people from 1.
func RefuseSeat(number int, err error) error {
	return refusal.Reword(refusal.Errorf(refusal.Invalid, "seats[%d]: %v", number, err), "seating.plan.bad-seat", "Number", number+1, "Reason", err)
}

// withPacedDefaults fills in the options whose default depends on the pace.
func withPacedDefaults(g *game.Game, timing models.Timing, given map[string]any) map[string]any {
	options := map[string]any{}
	maps.Copy(options, given)
	for _, option := range g.Options {
		switch value := options[option.Key]; {
		case value != nil && value != "":
		case timing.Pace == models.ByMail:
			options[option.Key] = option.MailDefault
		case timing.Timed:
			options[option.Key] = option.TimedDefault
		}
	}
	return options
}

func turned[T any](bySeat []T, first int) []T { return slices.Concat(bySeat[first:], bySeat[:first]) }

// NameBots gives each planned bot that has no name one that nobody else in the plan has.
func NameBots(language *msg.Language, plans []SeatPlan) []SeatPlan {
	taken := make([]string, len(plans))
	for i, plan := range plans {
		taken[i] = plan.Name
	}
	plans = slices.Clone(plans)
	for i, plan := range plans {
		if plan.Bot != "" && plan.Name == "" {
			taken[i] = names.FreeBot(language, taken)
			plans[i].Name = taken[i]
		}
	}
	return plans
}
