package leagues

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/address"
	"quarterdeck/internal/league"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
	leagueview "quarterdeck/views/league"
)

func (h *Handlers) showNewLeague(c echo.Context) error {
	return h.newLeaguePage(c, url.Values{
		"title": {web.Language(c).T("web.league.offered-name")}, "name": {h.Browsers.OfferedName(c)},
		"format": {string(models.RoundRobin)}, "pace": {string(models.ByMail)}, "plays": {"true"},
	}, h.Browsers.MayCreate(c))
}

func (h *Handlers) newLeaguePage(c echo.Context, form url.Values, refused error) error {
	g, err := web.GameOf(c)
	if err != nil {
		return err
	}
	me, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	status, reason := explain(c, refused)
	return web.Render(c, status, leagueview.New(h.Browsers.Visitor(c), g, form, reason, h.Browsers.SendsMail(), me.Address != ""))
}

// explain adds that a list of addresses is refused as a whole.
func explain(c echo.Context, refused error) (status int, reason string) {
	status, reason = web.Explain(c, refused)
	if refused != nil && status < http.StatusInternalServerError && strings.TrimSpace(c.Request().PostForm.Get("invited")) != "" {
		reason = web.Language(c).Text(msg.Sentences(msg.Verbatim(reason), msg.New("web.league.none-sent")))
	}
	return status, reason
}

func (h *Handlers) createLeague(c echo.Context) error {
	var record league.Record
	err := h.Browsers.UnderName(c, func(me *models.Profile) error {
		plan, err := h.planFromForm(c, me)
		if err == nil {
			h.Addresses.NoteZone(c, me.Address)
			record, err = h.create(c, plan)
		}
		return err
	})
	if err != nil {
		return h.newLeaguePage(c, c.Request().PostForm, err)
	}
	return toLeague(c, record.ID)
}

func (h *Handlers) planFromForm(c echo.Context, me *models.Profile) (plan league.Plan, err error) {
	form := c.Request().PostForm
	plan = league.Plan{Name: form.Get("title"), Format: models.LeagueFormat(form.Get("format")), HostID: me.ID, Options: map[string]any{}}
	if plan.Game, err = web.GameOf(c); err != nil {
		return plan, err
	}
	for _, option := range plan.Game.Options {
		if option.Kind != game.PerSeat {
			plan.Options[option.Key] = form.Get(forms.OptionField(option.Key))
		}
	}
	if plan.TableSize, err = web.FormNumber(c, "size"); err != nil {
		return plan, err
	}
	if plan.Timing, err = planning.TimingFromForm(form, false, true); err != nil {
		return plan, err
	}
	if form.Get("plays") != "" {
		own, err := planning.Seat(web.Language(c), forms.SitterMe, 0, form, me, h.Browsers.SendsMail())
		if err != nil {
			return plan, refusal.From(refusal.Invalid, err)
		}
		plan.People = append(plan.People, own)
	}
	invited, err := h.readInvited(c)
	plan.People = append(plan.People, invited...)
	return plan, err
}

// readInvited reads the addresses of a form's list. They may also be parted by commas or semicolons.
func (h *Handlers) readInvited(c echo.Context) (people []seating.SeatPlan, err error) {
	for line := range strings.Lines(c.FormValue("invited")) {
		entries := []string{line}
		if strings.Count(line, "@") > 1 {
			entries = strings.FieldsFunc(line, func(r rune) bool { return r == ',' || r == ';' })
		}
		for _, entry := range entries {
			if entry = strings.TrimSpace(entry); entry == "" {
				continue
			}
			mailbox, name, err := address.Parse(entry)
			if err != nil {
				return nil, refusal.New(refusal.Invalid, "web.league.bad-line", "Number", len(people)+1, "Reason", err)
			}
			people = append(people, seating.SeatPlan{Name: name, Address: mailbox})
		}
	}
	if len(people) > 0 && !h.Browsers.SendsMail() {
		return nil, refusal.New(refusal.Forbidden, "web.request.no-mail")
	}
	return people, nil
}

// create makes a league for pages and programs alike, within the limits.
func (h *Handlers) create(c echo.Context, plan league.Plan) (league.Record, error) {
	err := h.Browsers.MayCreate(c)
	if err == nil {
		err = h.Browsers.Limits.Leagues.Spend(c)
	}
	if err == nil {
		err = h.spendInvitations(c, plan.People)
	}
	if err != nil {
		return league.Record{}, err
	}
	return h.Leagues.Create(c.Request().Context(), plan)
}

// spendInvitations counts none for a list that the league will refuse as too long.
func (h *Handlers) spendInvitations(c echo.Context, people []seating.SeatPlan) error {
	for _, person := range people {
		if person.Address != "" && !person.Confirmed && len(people) <= league.MaxPeople {
			if err := h.Addresses.SpendLeagueInvitation(c, person.Address); err != nil {
				return err
			}
		}
	}
	return nil
}

// form answers one of a league's forms with the league.
func (h *Handlers) form(do func(c echo.Context, id string) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := do(c, c.Param("id")); err != nil {
			return h.leaguePage(c, err)
		}
		return toLeague(c, c.Param("id"))
	}
}

func (h *Handlers) join(c echo.Context, id string) error {
	return h.Browsers.UnderName(c, func(me *models.Profile) error {
		own, err := planning.Seat(web.Language(c), forms.SitterMe, 0, c.Request().PostForm, me, h.Browsers.SendsMail())
		if err != nil {
			return refusal.From(refusal.Invalid, err)
		}
		if err := h.spendInvitations(c, []seating.SeatPlan{own}); err != nil {
			return err
		}
		h.noteZone(c, id, me)
		return h.Leagues.Join(c.Request().Context(), id, me, own.Address)
	})
}

func (h *Handlers) invite(c echo.Context, id string) error {
	people, err := h.readInvited(c)
	if err != nil {
		return err
	}
	if level, isBot := strings.CutPrefix(c.FormValue("bot"), forms.SitterBot); isBot && level != "" {
		people = append(people, seating.SeatPlan{Bot: level})
	}
	if len(people) == 0 {
		return refusal.New(refusal.Invalid, "web.league.nobody-invited")
	}
	return h.asSomebody(c, func(ctx context.Context, me *models.Profile) error {
		if err := h.spendInvitations(c, people); err != nil {
			return err
		}
		return h.Leagues.Invite(ctx, id, me, people)
	})
}

func (h *Handlers) asSomebody(c echo.Context, do func(context.Context, *models.Profile) error) error {
	me, err := h.Browsers.Somebody(c)
	if err != nil {
		return err
	}
	return do(c.Request().Context(), me)
}

func (h *Handlers) withdraw(c echo.Context, id string) error {
	return h.asSomebody(c, func(ctx context.Context, me *models.Profile) error {
		return h.Leagues.Withdraw(ctx, id, me, c.FormValue("person"))
	})
}

func (h *Handlers) confirm(c echo.Context, id string) error {
	return h.asSomebody(c, func(ctx context.Context, me *models.Profile) error {
		h.noteZone(c, id, me)
		return h.Leagues.Confirm(ctx, id, me)
	})
}

// noteZone lets a player's first deadline be mailed in their own time.
func (h *Handlers) noteZone(c echo.Context, id string, me *models.Profile) {
	h.Addresses.NoteZone(c, me.Address)
	// A league that cannot be read is reported by the form's own work.
	if record, err := h.Leagues.Record(c.Request().Context(), id); err == nil {
		if place, _ := record.PlaceOf(me); place.ByMail {
			h.Addresses.NoteZone(c, record.Person(place.PersonID).Address)
		}
	}
}

func (h *Handlers) start(c echo.Context) error {
	if err := h.asSomebody(c, func(ctx context.Context, me *models.Profile) error { return h.Leagues.Begin(ctx, c.Param("id"), me) }); err != nil {
		return h.leaguePage(c, err)
	}
	return web.SeeOther(c, paths.League(c.Param("id")).Next())
}

func (h *Handlers) deleteLeague(c echo.Context) error {
	if err := h.asSomebody(c, func(ctx context.Context, me *models.Profile) error { return h.Leagues.Delete(ctx, c.Param("id"), me) }); err != nil {
		return h.leaguePage(c, err)
	}
	return h.Browsers.Cookies.Done(paths.Leagues, "deleted")(c, "")
}
