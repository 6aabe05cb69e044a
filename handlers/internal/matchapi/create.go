package matchapi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/internal/table/seating"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

type newMatchRequest struct {
	Game            string                 `json:"game"`
	Seats           []planning.SeatRequest `json:"seats"`
	Rules           *int                   `json:"rules"`
	Options         map[string]any         `json:"options"`
	Hints           *bool                  `json:"hints"`
	Undo            *bool                  `json:"undo"`
	Pace            string                 `json:"pace"`
	DecisionSeconds *int                   `json:"decision_seconds"`
	OnTimeout       string                 `json:"on_timeout"`
}

type createdSeat struct {
	Seat  int    `json:"seat"`
	Token string `json:"token,omitempty"`
	URL   string `json:"url,omitempty"`
	// Invitation is set for a seat with an address, whose only way in is by mail.
	Invitation string `json:"invitation,omitempty"`
}

func (h *Handlers) createdSeat(match *table.Snapshot, seat game.Seat) createdSeat {
	created := createdSeat{Seat: int(seat)}
	switch planned := match.Seats[seat]; {
	case planned.Bot != "":
	case planned.Address == "":
		created.Token = match.Token(seat)
		created.URL = h.Origin.Link(paths.SeatLink(created.Token)).URL
	case !h.Mail.Enabled():
		created.Invitation = "no-mail-server"
	case mailing.Unsent(match, seat) != "":
		created.Invitation = "address-stopped"
	default:
		created.Invitation = "queued"
	}
	return created
}

func (h *Handlers) createMatch(c echo.Context) error {
	var request newMatchRequest
	if err := web.ReadJSON(c, &request); err != nil {
		return err
	}
	plan, err := request.plan()
	if err != nil {
		return err
	}
	match, err := h.Creator.Create(c, plan)
	if err != nil {
		return err
	}
	seats := make([]createdSeat, len(match.Seats))
	for i := range seats {
		seats[i] = h.createdSeat(match, game.Seat(i))
	}
	return c.JSON(http.StatusCreated, map[string]any{"id": match.ID, "url": h.Origin.Link(paths.Match(match.ID).Page()).URL, "seats": seats})
}

func (r newMatchRequest) plan() (seating.Plan, error) {
	g, err := rules.Find(r.Game)
	if err != nil {
		return seating.Plan{}, refusal.Errorf(refusal.Invalid, "game: %v", err)
	}
	plan := seating.Plan{Game: g, Revision: game.FirstRevision, Options: r.Options, NoUndo: r.Undo != nil && !*r.Undo}
	if r.Rules != nil {
		if err := g.CheckRevision(*r.Rules); err != nil {
			return plan, refusal.From(refusal.Invalid, err)
		}
		plan.Revision = *r.Rules
	}
	if plan.Seats, err = planning.SeatsFromRequest("seats", r.Seats); err != nil {
		return plan, err
	}
	plan.SetHints(r.Hints)
	plan.Timing, err = planning.Timing(r.Pace, r.DecisionSeconds, r.OnTimeout, planning.AnyAddress(plan.Seats))
	return plan, err
}
