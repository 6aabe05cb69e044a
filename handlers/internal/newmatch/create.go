package newmatch

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	"quarterdeck/views/forms"
	siteview "quarterdeck/views/site"
)

// playNow seats the visitor, who starts, against easy bots.
func (h *Handlers) playNow(c echo.Context) error {
	g, err := web.GameOf(c)
	if err != nil {
		return err
	}
	form := seatingForm(g, forms.SitterBot+"easy")
	form.Set("first", "0")
	return h.startFromForm(c, g, form)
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

func (h *Handlers) showNewMatch(c echo.Context) error {
	g, err := web.GameOf(c)
	if err != nil {
		return err
	}
	form := seatingForm(g, forms.SitterFriend)
	if c.QueryParam("open") != "" {
		form = seatingForm(g, forms.SitterAnyone)
	}
	form.Set("name", h.Browsers.OfferedName(c))
	// Someone who may not set a table is told before they fill the form in.
	_, reason := web.Explain(c, h.Browsers.MayCreate(c))
	return h.showMatchForm(c, http.StatusOK, g, form, reason)
}

func (h *Handlers) showMatchForm(c echo.Context, status int, g *game.Game, form url.Values, refused string) error {
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	mail := siteview.MailForm{On: h.Mail.Enabled(), SignedIn: profile.Address != ""}
	return web.Render(c, status, siteview.NewMatch(h.Browsers.Visitor(c), boards.Of(g), form, refused, mail))
}

func (h *Handlers) createMatch(c echo.Context) error {
	g, err := web.GameOf(c)
	if err != nil {
		return err
	}
	form := c.Request().PostForm
	if err := h.startFromForm(c, g, form); err != nil {
		status, reason := web.Explain(c, err)
		return h.showMatchForm(c, status, g, form, reason)
	}
	return nil
}

func (h *Handlers) startFromForm(c echo.Context, g *game.Game, form url.Values) error {
	var match *table.Snapshot
	err := h.Browsers.UnderName(c, func(profile *models.Profile) error {
		plan, err := planning.FromForm(web.Language(c), g, form, profile, h.Mail.Enabled())
		if err == nil {
			match, err = h.Creator.Create(c, plan)
		}
		if err == nil && profile.Address != "" {
			h.Addresses.NoteZone(c, profile.Address)
		}
		return err
	})
	if err != nil {
		return err
	}
	return web.ToMatch(c, match.ID)
}
