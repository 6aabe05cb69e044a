package handlers

import (
	"io"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

func listGames(c echo.Context) error {
	type listed struct {
		ID       string        `json:"id"`
		Name     string        `json:"name"`
		MinSeats int           `json:"min_seats"`
		MaxSeats int           `json:"max_seats"`
		Options  []game.Option `json:"options"`
	}
	games := make([]listed, len(rules.Games))
	for i, g := range rules.Games {
		games[i] = listed{g.ID, g.Name, g.MinSeats, g.MaxSeats, append([]game.Option{}, g.Options...)}
	}
	return c.JSON(http.StatusOK, map[string]any{"games": games})
}

func readJSON(c echo.Context, into any) error {
	limitBody(c, maxBody)
	body, err := io.ReadAll(c.Request().Body)
	if err == nil {
		err = game.DecodeStrictly(body, into)
	}
	if err != nil {
		return unreadableBody(err)
	}
	return nil
}

type newMatchRequest struct {
	Game  string `json:"game"`
	Seats []struct {
		Name  string `json:"name"`
		Email string `json:"email"`
		Bot   string `json:"bot"`
	} `json:"seats"`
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

func (s *site) createdSeat(match *table.Snapshot, seat game.Seat) createdSeat {
	created := createdSeat{Seat: int(seat)}
	switch planned := match.Seats[seat]; {
	case planned.Bot != "":
	case planned.Address == "":
		created.Token = match.Token(seat)
		created.URL = s.link("/s/" + created.Token).URL
	case !s.Tables.SendsMail():
		created.Invitation = "no-mail-server"
	case match.Unsent(seat) != "":
		created.Invitation = "address-stopped"
	default:
		created.Invitation = "queued"
	}
	return created
}

func (s *site) apiCreateMatch(c echo.Context) error {
	var request newMatchRequest
	if err := readJSON(c, &request); err != nil {
		return err
	}
	plan, err := request.plan()
	if err != nil {
		return err
	}
	match, err := s.create(c, plan)
	if err != nil {
		return err
	}
	seats := make([]createdSeat, len(match.Seats))
	for i := range seats {
		seats[i] = s.createdSeat(match, game.Seat(i))
	}
	return c.JSON(http.StatusCreated, map[string]any{"id": match.ID, "url": s.link("/m/" + match.ID).URL, "seats": seats})
}

func (r newMatchRequest) plan() (table.Plan, error) {
	g, err := rules.Find(r.Game)
	if err != nil {
		return table.Plan{}, refusal.Errorf(refusal.Invalid, "game: %v", err)
	}
	plan := table.Plan{Game: g, Options: r.Options, NoUndo: r.Undo != nil && !*r.Undo}
	for i, seat := range r.Seats {
		planned := table.SeatPlan{Name: seat.Name, Bot: seat.Bot}
		if seat.Email != "" && seat.Bot == "" {
			if planned, err = invitedSeat(seat.Email, seat.Name, i); err != nil {
				return plan, refusal.Errorf(refusal.Invalid, "seats[%d].email: %v", i, err)
			}
		}
		if err := checkTypedName(planned); err != nil {
			return plan, table.RefuseSeat(i, err)
		}
		plan.Seats = append(plan.Seats, planned)
	}
	plan.SetHints(r.Hints)
	byMail := slices.ContainsFunc(plan.Seats, func(seat table.SeatPlan) bool { return seat.Address != "" })
	plan.Timing, err = timing(r.Pace, r.DecisionSeconds, r.OnTimeout, byMail)
	return plan, err
}
