package matchapi

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/internal/table/seating"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

type newMatchRequest struct {
	Game  string `json:"game"`
	Seats []struct {
		Name  string `json:"name"`
		Email string `json:"email"`
		Bot   string `json:"bot"`
		Lang  string `json:"lang"`
	} `json:"seats"`
	Rules           *int           `json:"rules"`
	Options         map[string]any `json:"options"`
	Hints           *bool          `json:"hints"`
	Pace            string         `json:"pace"`
	DecisionSeconds *int           `json:"decision_seconds"`
	OnTimeout       string         `json:"on_timeout"`
	Undo            *bool          `json:"undo"`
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
	for i, seat := range r.Seats {
		planned := seating.SeatPlan{Name: seat.Name, Bot: seat.Bot}
		if seat.Email != "" && seat.Bot == "" {
			if planned, err = planning.InvitedSeat(msg.English, seat.Email, seat.Name, i); err != nil {
				return plan, refusal.Errorf(refusal.Invalid, "seats[%d].email: %v", i, err)
			}
		}
		if err := planning.CheckTypedName(planned); err != nil {
			return plan, seating.RefuseSeat(i, err)
		}
		if planned.Lang, err = seatLanguage(seat.Lang); err != nil {
			return plan, refusal.Errorf(refusal.Invalid, "seats[%d].lang: %v", i, err)
		}
		plan.Seats = append(plan.Seats, planned)
	}
	plan.SetHints(r.Hints)
	byMail := slices.ContainsFunc(plan.Seats, func(seat seating.SeatPlan) bool { return seat.Address != "" })
	plan.Timing, err = planning.Timing(r.Pace, r.DecisionSeconds, r.OnTimeout, byMail)
	return plan, err
}

// seatLanguage is the served language that a seat's "lang" names, if it has one.
func seatLanguage(tag string) (string, error) {
	if tag == "" {
		return "", nil
	}
	if language, served := web.FindLanguage(tag); served {
		return language.Tag(), nil
	}
	var offered []string
	for _, language := range msg.Offered() {
		offered = append(offered, language.Tag())
	}
	return "", fmt.Errorf("%.40q is not a language of this server, which has: %s", tag, strings.Join(offered, ", "))
}
