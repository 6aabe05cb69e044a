package planning

import (
	"net/url"
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
)

// FromForm reads the form for a new match.
func FromForm(language *msg.Language, g *game.Game, form url.Values, me *models.Profile, mailOn bool) (seating.Plan, error) {
	plan := seating.Plan{Game: g, CreatorID: me.ID, Rated: true, NoChat: form.Get("chat") == "off", NoUndo: form.Get("undo") == "off"}
	var rows []int
	byMail := false
	for row := range g.MaxSeats {
		sitter := form.Get(forms.SeatField("seat", row))
		if sitter == forms.SitterNone || sitter == "" {
			continue
		}
		seat, err := Seat(language, sitter, row, form, me, mailOn)
		if err == nil {
			err = CheckTypedName(seat)
		}
		if err != nil {
			return plan, seating.RefuseSeat(row, err)
		}
		if seat.ProfileID != "" && slices.ContainsFunc(plan.Seats, func(other seating.SeatPlan) bool { return other.ProfileID != "" }) {
			return plan, refusal.New(refusal.Invalid, "web.plan.you-twice")
		}
		seat.LetsWatch = form.Get("watch") != "" && (sitter == forms.SitterMe || sitter == forms.SitterLocal)
		plan.OpenToAnyone = plan.OpenToAnyone || sitter == forms.SitterAnyone
		plan.Seats, rows = append(plan.Seats, seat), append(rows, row)
		byMail = byMail || sitter == forms.SitterMail
		// The creator can play a shared device's seat, or one whose link they are shown.
		if sitter == forms.SitterLocal || (sitter == forms.SitterMail && !mailOn) {
			plan.Rated = false
		}
	}
	plan.SetHints(hintsFromForm(form.Get("hints")))
	plan.Options = OptionsFromForm(g, form, rows)
	if first := form.Get("first"); first != "" {
		if plan.First = slices.IndexFunc(rows, func(row int) bool { return strconv.Itoa(row) == first }); plan.First < 0 {
			return plan, refusal.New(refusal.Invalid, "web.plan.empty-first-seat")
		}
	} else if len(rows) > 0 {
		plan.First = secret.Chance("first seat").IntN(len(rows))
	}
	var err error
	plan.Timing, err = TimingFromForm(form, byMail, plan.OpenToAnyone)
	plan.Timing.Timed = true
	return plan, err
}

// OptionsFromForm reads a game's options. rows lists the form's rows that have a sitter.
func OptionsFromForm(g *game.Game, form url.Values, rows []int) map[string]any {
	options := map[string]any{}
	for _, option := range g.Options {
		field := forms.OptionField(option.Key)
		if option.Kind != game.PerSeat {
			options[option.Key] = form.Get(field)
			continue
		}
		values := make([]string, len(rows))
		for i, row := range rows {
			values[i] = form.Get(forms.SeatField(field, row))
		}
		// Seats that left it open take the first choices that are free.
		for _, choice := range option.Choices {
			if open := slices.Index(values, ""); open >= 0 && !slices.Contains(values, choice.Value) {
				values[open] = choice.Value
			}
		}
		options[option.Key] = values
	}
	return options
}

// hintsFromForm reads the new-match form's choice, which may be left open.
func hintsFromForm(choice string) *bool {
	if choice == "" {
		return nil
	}
	return new(choice == "on")
}
