package handlers

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"quarterdeck/internal/address"
	"quarterdeck/internal/bots"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
)

func planFromForm(g *game.Game, form url.Values, me *models.Profile, mailOn bool) (table.Plan, error) {
	plan := table.Plan{Game: g, CreatorID: me.ID, Rated: true, NoChat: form.Get("chat") == "off", NoUndo: form.Get("undo") == "off"}
	var rows []int
	byMail := false
	for row := range g.MaxSeats {
		sitter := form.Get(forms.SeatField("seat", row))
		if sitter == forms.SitterNone || sitter == "" {
			continue
		}
		seat, err := planSeat(sitter, row, form, me, mailOn)
		if err == nil {
			err = checkTypedName(seat)
		}
		if err != nil {
			return plan, table.RefuseSeat(row, err)
		}
		if seat.ProfileID != "" && slices.ContainsFunc(plan.Seats, func(other table.SeatPlan) bool { return other.ProfileID != "" }) {
			return plan, refusal.Errorf(refusal.Invalid, `only one seat can be you; for the other, choose "Someone on this device"`)
		}
		plan.Seats, rows = append(plan.Seats, seat), append(rows, row)
		byMail = byMail || sitter == forms.SitterMail
		// The creator can play a shared device's seat, or one whose link they are shown.
		if sitter == forms.SitterLocal || (sitter == forms.SitterMail && !mailOn) {
			plan.Rated = false
		}
	}
	plan.SetHints(hintsFromForm(form.Get("hints")))
	plan.Options = optionsFromForm(g, form, rows)
	if first := form.Get("first"); first != "" {
		if plan.First = slices.IndexFunc(rows, func(row int) bool { return strconv.Itoa(row) == first }); plan.First < 0 {
			return plan, refusal.Errorf(refusal.Invalid, "nobody sits in the seat that is to start")
		}
	} else if len(rows) > 0 {
		plan.First = secret.Chance("first seat").IntN(len(rows))
	}
	var err error
	plan.Timing, err = timingFromForm(form, byMail)
	return plan, err
}

func planSeat(sitter string, row int, form url.Values, me *models.Profile, mailOn bool) (table.SeatPlan, error) {
	if level, isBot := strings.CutPrefix(sitter, forms.SitterBot); isBot {
		_, err := bots.Find(level)
		return table.SeatPlan{Bot: level}, err
	}
	name := form.Get(forms.SeatField("name", row))
	switch sitter {
	case forms.SitterMe:
		seat := table.SeatFor(me)
		var err error
		if typed := strings.TrimSpace(form.Get("address")); typed != "" && mailOn && me.Address == "" {
			seat.Address, _, err = address.Parse(typed)
		}
		return seat, err
	case forms.SitterLocal:
		return table.SeatPlan{Name: nameOrNumber(name, row), Holders: []models.Hold{{ProfileID: me.ID}}}, nil
	case forms.SitterMail:
		if !mailOn {
			return table.SeatPlan{Name: nameOrNumber(name, row)}, nil
		}
		return invitedSeat(form.Get(forms.SeatField("address", row)), name, row)
	case forms.SitterFriend:
		return table.SeatPlan{Open: true}, nil
	}
	return table.SeatPlan{}, fmt.Errorf("%.40q is not someone who can play", sitter)
}

// checkTypedName checks a name that came with the request, and not from a profile.
func checkTypedName(seat table.SeatPlan) error {
	if seat.Name == "" || seat.ProfileID != "" {
		return nil
	}
	_, err := names.Clean(seat.Name)
	return err
}

func optionsFromForm(g *game.Game, form url.Values, rows []int) map[string]any {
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

// invitedSeat plans a seat for a typed address. Its name never comes from the
// address itself, which the other players must not learn.
func invitedSeat(typed, name string, row int) (table.SeatPlan, error) {
	mailbox, pastedName, err := address.Parse(typed)
	return table.SeatPlan{Name: nameOrNumber(cmp.Or(strings.TrimSpace(name), pastedName), row), Address: mailbox}, err
}

func nameOrNumber(name string, row int) string {
	return cmp.Or(strings.TrimSpace(name), names.Placeholder(row))
}

func timingFromForm(form url.Values, byMail bool) (models.Timing, error) {
	var seconds *int
	if typed := form.Get("seconds"); typed != "" {
		number, err := strconv.Atoi(typed)
		if err != nil {
			return models.Timing{}, refusal.Errorf(refusal.Invalid, "the time for a decision, %.40q, is not a number of seconds", typed)
		}
		seconds = &number
	}
	chosen, err := timing(form.Get("pace"), seconds, form.Get("timeout"), byMail)
	chosen.Timed = true
	return chosen, err
}

// timing fills in what a request left out.
func timing(pace string, seconds *int, onTimeout string, byMail bool) (models.Timing, error) {
	chosen := models.Timing{Pace: models.Pace(pace), Forfeits: onTimeout == "forfeit"}
	if pace == "" && byMail {
		chosen.Pace = models.ByMail
	}
	switch {
	case onTimeout != "" && onTimeout != "bot" && !chosen.Forfeits:
		return chosen, refusal.Rewordf(refusal.Errorf(refusal.Invalid, "on_timeout: %.40q is neither bot nor forfeit", onTimeout),
			"choose what happens when time runs out: a bot stands in, or the player forfeits")
	case seconds != nil:
		chosen.Seconds = *seconds
	case chosen.Pace == models.ByMail:
		chosen.Seconds = table.MailSeconds
	}
	return chosen, nil
}
