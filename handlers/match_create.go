package handlers

import (
	"cmp"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views"
)

// playNow seats the visitor, who starts, against easy bots.
func (s *site) playNow(c echo.Context) error {
	g, err := gameOf(c)
	if err != nil {
		return err
	}
	form := seatingForm(g, views.SitterBot+"easy")
	form.Set("first", "0")
	return s.setTable(c, g, form)
}

// seatingForm seats the visitor and the fewest others.
func seatingForm(g *game.Game, others string) url.Values {
	form := url.Values{views.SeatField("seat", 0): {views.SitterMe}}
	for seat := 1; seat < g.MaxSeats; seat++ {
		sitter := views.SitterNone
		if seat < max(2, g.MinSeats) {
			sitter = others
		}
		form.Set(views.SeatField("seat", seat), sitter)
	}
	return form
}

func (s *site) showNewMatch(c echo.Context) error {
	g, err := gameOf(c)
	if err != nil {
		return err
	}
	form := seatingForm(g, views.SitterFriend)
	form.Set("name", s.offeredName(c))
	return render(c, http.StatusOK, views.NewMatch(s.visitor(c), views.BoardOf(g), form, ""))
}

func (s *site) createMatch(c echo.Context) error {
	g, err := gameOf(c)
	if err != nil {
		return err
	}
	form := c.Request().PostForm
	if err := s.setTable(c, g, form); err != nil {
		status, reason := explain(c, err)
		return render(c, status, views.NewMatch(s.visitor(c), views.BoardOf(g), form, reason))
	}
	return nil
}

func (s *site) setTable(c echo.Context, g *game.Game, form url.Values) error {
	if err := s.limits.matches.spend(c); err != nil {
		return err
	}
	profile, err := s.namedProfile(c)
	if err != nil {
		return err
	}
	plan, err := planFromForm(g, form, profile)
	if err != nil {
		return err
	}
	match, err := s.Tables.Create(plan)
	if err != nil {
		return err
	}
	return seeOther(c, "/m/"+match.ID)
}

func planFromForm(g *game.Game, form url.Values, me *models.Profile) (table.Plan, error) {
	plan := table.Plan{Game: g, CreatorID: me.ID}
	var rows []int
	for row := range g.MaxSeats {
		sitter := form.Get(views.SeatField("seat", row))
		if sitter == views.SitterNone || sitter == "" {
			continue
		}
		seat, err := planSeat(sitter, row, form, me)
		if err != nil {
			return plan, err
		}
		if seat.ProfileID != "" && slices.ContainsFunc(plan.Seats, func(other table.SeatPlan) bool { return other.ProfileID != "" }) {
			return plan, table.Refuse(table.Invalid, `only one seat can be you; for the other, choose "Someone on this device"`)
		}
		plan.Seats, rows = append(plan.Seats, seat), append(rows, row)
	}
	plan.Options = optionsFromForm(g, form, rows)
	if first := form.Get("first"); first != "" {
		if plan.First = slices.IndexFunc(rows, func(row int) bool { return strconv.Itoa(row) == first }); plan.First < 0 {
			return plan, table.Refuse(table.Invalid, "nobody sits in the seat that is to start")
		}
	} else if len(rows) > 0 {
		plan.First = rand.IntN(len(rows))
	}
	return plan, nil
}

func planSeat(sitter string, row int, form url.Values, me *models.Profile) (table.SeatPlan, error) {
	if level, isBot := strings.CutPrefix(sitter, views.SitterBot); isBot && level != "" {
		return table.SeatPlan{Bot: level}, nil
	}
	switch sitter {
	case views.SitterMe:
		return table.SeatPlan{Name: me.Name, ProfileID: me.ID, Holders: []string{me.ID}}, nil
	case views.SitterLocal:
		name := cmp.Or(strings.TrimSpace(form.Get(views.SeatField("name", row))), "Player "+strconv.Itoa(row+1))
		return table.SeatPlan{Name: name, Holders: []string{me.ID}}, nil
	case views.SitterFriend:
		return table.SeatPlan{Open: true}, nil
	}
	return table.SeatPlan{}, table.Refuse(table.Invalid, "seat %d: %.40q is not someone who can play", row+1, sitter)
}

func optionsFromForm(g *game.Game, form url.Values, rows []int) map[string]any {
	options := map[string]any{}
	for _, option := range g.Options {
		field := views.OptionField(option.Key)
		if option.Kind != game.PerSeat {
			options[option.Key] = form.Get(field)
			continue
		}
		values := make([]string, len(rows))
		for i, row := range rows {
			values[i] = form.Get(views.SeatField(field, row))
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
