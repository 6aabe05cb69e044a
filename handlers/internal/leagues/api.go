package leagues

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/league"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules"
)

type newLeagueRequest struct {
	Name            string                 `json:"name"`
	Game            string                 `json:"game"`
	Format          models.LeagueFormat    `json:"format"`
	People          []planning.SeatRequest `json:"people"`
	Options         map[string]any         `json:"options"`
	TableSize       int                    `json:"table_size"`
	Pace            string                 `json:"pace"`
	DecisionSeconds *int                   `json:"decision_seconds"`
	OnTimeout       string                 `json:"on_timeout"`
}

type createdPerson struct {
	Name  string `json:"name"`
	Token string `json:"token,omitempty"`
	URL   string `json:"url,omitempty"`
	// Invitation is set for a person with an address, whose only way in is by mail.
	Invitation string `json:"invitation,omitempty"`
}

func (r newLeagueRequest) plan() (plan league.Plan, err error) {
	plan = league.Plan{Name: r.Name, Format: r.Format, Options: r.Options, TableSize: r.TableSize}
	if plan.Game, err = rules.Find(r.Game); err != nil {
		return plan, refusal.Errorf(refusal.Invalid, "game: %v", err)
	}
	if plan.People, err = planning.SeatsFromRequest("people", r.People); err != nil {
		return plan, err
	}
	plan.Timing, err = planning.Timing(r.Pace, r.DecisionSeconds, r.OnTimeout, planning.AnyAddress(plan.People))
	return plan, err
}

func (h *Handlers) createByAPI(c echo.Context) error {
	var request newLeagueRequest
	if err := web.ReadJSON(c, &request); err != nil {
		return err
	}
	plan, err := request.plan()
	if err != nil {
		return err
	}
	record, err := h.create(c, plan)
	if err != nil {
		return err
	}
	shown, people := record.Names(), make([]createdPerson, len(record.People))
	for i, person := range record.People {
		switch people[i].Name = shown[person.ID]; {
		case person.Bot != "":
		// Where no mail goes out, the program is the only one who can pass the link on.
		case person.Address == "" || !h.Browsers.SendsMail():
			people[i].Token = league.Token(person)
			people[i].URL = h.Browsers.Origin.Link(paths.PlaceLink(people[i].Token)).URL
		default:
			people[i].Invitation = h.invitationTo(c, person.Address)
		}
	}
	return c.JSON(http.StatusCreated, map[string]any{"id": record.ID, "url": h.Browsers.Origin.Link(paths.League(record.ID).Page()).URL, "people": people})
}

func (h *Handlers) invitationTo(c echo.Context, address string) string {
	// The league is stored, so a mailbox that cannot be read must not report it as refused.
	if mailbox, err := h.Store.Mailbox(c.Request().Context(), address); err == nil && !mailbox.Wants(models.LeagueInvitationMail) {
		return "address-stopped"
	}
	return "queued"
}

type listedMatch struct {
	ID     string   `json:"id"`
	People []string `json:"people"`
	Over   bool     `json:"over"`
	Token  string   `json:"token,omitempty"`
}

type listedStanding struct {
	Rank      int    `json:"rank"`
	Name      string `json:"name"`
	Points    int    `json:"points"`
	Withdrawn bool   `json:"withdrawn"`
}

func (h *Handlers) showByAPI(c echo.Context) error {
	record, err := h.Leagues.Record(c.Request().Context(), c.Param("id"))
	if err != nil {
		return err
	}
	caller, valid := record.Redeem(web.BearerToken(c))
	if !valid && web.BearerToken(c) != "" {
		return web.Unauthorized(c, errors.New("the token is not that of a person in this league"))
	}
	matches, err := h.listMatches(c.Request().Context(), record, caller)
	if err != nil {
		return err
	}
	standings := []listedStanding{}
	for _, standing := range record.Standings() {
		standings = append(standings, listedStanding{standing.Rank, standing.Name, standing.Points, standing.Person.Withdrawn})
	}
	return c.JSON(http.StatusOK, map[string]any{
		"id": record.ID, "name": record.Name, "game": record.Game, "format": record.Format, "status": record.Status, "matches": matches, "standings": standings,
	})
}

func (h *Handlers) listMatches(ctx context.Context, record league.Record, caller models.LeagueHold) ([]listedMatch, error) {
	seats, err := h.Store.SeatsOfPlace(ctx, caller.PersonID)
	tokens := map[string]string{}
	for _, seat := range seats {
		// A mailed link proves the address at the seat too, so a move then confirms it.
		if tokens[seat.MatchID] = table.TokenOf(seat, false); caller.ByMail && seat.Address != "" && seat.Address == record.Person(caller.PersonID).Address {
			tokens[seat.MatchID] = table.TokenOf(seat, true)
		}
	}
	shown, matches := record.Names(), []listedMatch{}
	for _, fixture := range record.Fixtures() {
		if fixture.MatchID() == "" {
			continue
		}
		match := listedMatch{ID: fixture.MatchID(), Over: fixture.Decided(), Token: tokens[fixture.MatchID()]}
		for _, seat := range fixture.Present() {
			match.People = append(match.People, shown[seat.PersonID])
		}
		matches = append(matches, match)
	}
	return matches, err
}
