package handlers

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	"quarterdeck/views/forms"
	siteview "quarterdeck/views/site"
)

// playNow seats the visitor, who starts, against easy bots.
func (s *site) playNow(c echo.Context) error {
	g, err := gameOf(c)
	if err != nil {
		return err
	}
	form := seatingForm(g, forms.SitterBot+"easy")
	form.Set("first", "0")
	return s.setTable(c, g, form)
}

// seatingForm seats the visitor and the fewest others.
func seatingForm(g *game.Game, others string) url.Values {
	form := url.Values{forms.SeatField("seat", 0): {forms.SitterMe}}
	for seat := 1; seat < g.MaxSeats; seat++ {
		sitter := forms.SitterNone
		if seat < max(2, g.MinSeats) {
			sitter = others
		}
		form.Set(forms.SeatField("seat", seat), sitter)
	}
	return form
}

func (s *site) showNewMatch(c echo.Context) error {
	g, err := gameOf(c)
	if err != nil {
		return err
	}
	form := seatingForm(g, forms.SitterFriend)
	form.Set("name", s.offeredName(c))
	return s.showMatchForm(c, http.StatusOK, g, form, "")
}

func (s *site) showMatchForm(c echo.Context, status int, g *game.Game, form url.Values, refused string) error {
	profile, err := s.profile(c)
	if err != nil {
		return err
	}
	mail := siteview.MailForm{On: s.Tables.SendsMail(), SignedIn: profile.Address != ""}
	return render(c, status, siteview.NewMatch(s.visitor(c), boards.Of(g), form, refused, mail))
}

func (s *site) createMatch(c echo.Context) error {
	g, err := gameOf(c)
	if err != nil {
		return err
	}
	form := c.Request().PostForm
	if err := s.setTable(c, g, form); err != nil {
		status, reason := explain(c, err)
		return s.showMatchForm(c, status, g, form, reason)
	}
	return nil
}

func (s *site) setTable(c echo.Context, g *game.Game, form url.Values) error {
	var match *table.Snapshot
	err := s.underName(c, func(profile *models.Profile) error {
		plan, err := planFromForm(g, form, profile, s.Tables.SendsMail())
		if err == nil {
			match, err = s.create(c, plan)
		}
		if err == nil && profile.Address != "" {
			s.noteZone(c, profile.Address)
		}
		return err
	})
	if err != nil {
		return err
	}
	return toMatch(c, match.ID)
}

func toMatch(c echo.Context, id string) error { return seeOther(c, "/m/"+id) }

// create makes a match, within the limits on matches and invitations.
func (s *site) create(c echo.Context, plan table.Plan) (*table.Snapshot, error) {
	if err := s.limits.matches.spend(c); err != nil {
		return nil, err
	}
	for i, seat := range plan.Seats {
		if seat.Address != "" && slices.ContainsFunc(plan.Seats[:i], func(other table.SeatPlan) bool { return other.Address == seat.Address }) {
			return nil, refusal.Errorf(refusal.Invalid, "the address %s is given for two seats", seat.Address)
		}
		if seat.Address == "" || seat.Confirmed {
			continue
		}
		if err := s.spendInvitation(c, seat.Address); err != nil {
			return nil, err
		}
	}
	return s.Tables.Create(c.Request().Context(), plan)
}
