package solo

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/bots"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	"quarterdeck/views/captains"
	"quarterdeck/views/forms"
	soloview "quarterdeck/views/solo"
)

// mostRunning is how many of a profile's unfinished matches a ladder looks through.
const mostRunning = 20

func (h *Handlers) ladders(c echo.Context, profile *models.Profile, games ...*game.Game) (ladders []soloview.Ladder, err error) {
	ctx := c.Request().Context()
	wins, err := h.Store.CaptainWins(ctx, profile.ID)
	if err != nil {
		return nil, err
	}
	for _, g := range games {
		running, err := h.Store.CaptainMatches(ctx, profile.ID, g.ID, mostRunning)
		if err != nil {
			return nil, err
		}
		ladders = append(ladders, soloview.Ladder{Board: boards.Of(g), Wins: wins, Running: running})
	}
	return ladders, nil
}

// ladder is the visitor's, at the game that the address names.
func (h *Handlers) ladder(c echo.Context) (soloview.Ladder, error) {
	g, err := web.GameOf(c)
	if err != nil {
		return soloview.Ladder{}, err
	}
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return soloview.Ladder{}, err
	}
	ladders, err := h.ladders(c, profile, g)
	if err != nil {
		return soloview.Ladder{}, err
	}
	return ladders[0], nil
}

func (h *Handlers) showLadder(c echo.Context) error {
	ladder, err := h.ladder(c)
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, soloview.LadderPage(h.Browsers.Visitor(c), ladder))
}

// challenge leads to the match against a captain that is under way, or else starts one.
func (h *Handlers) challenge(c echo.Context) error {
	ladder, err := h.ladder(c)
	if err != nil {
		return err
	}
	g := ladder.Board.Game
	rungs := bots.Ladder(g)
	rung := slices.IndexFunc(rungs, func(captain *bots.Captain) bool { return captain.Key == c.FormValue(captains.Field) })
	switch {
	case rung < 0:
		return refusal.New(refusal.Invalid, "web.ladder.no-captain")
	case rung >= bots.Reach(g, ladder.Wins):
		return refusal.New(refusal.Forbidden, "web.ladder.locked", "Captain", rungs[rung], "Before", rungs[rung-1])
	}
	if id := ladder.Running[rungs[rung].BotID()]; id != "" {
		return web.ToMatch(c, id)
	}
	return h.start(c, g, rungs[rung])
}

// start sets the table as "Play now" does, with the captain as its bot.
func (h *Handlers) start(c echo.Context, g *game.Game, captain *bots.Captain) error {
	profile, err := h.Browsers.EnsureProfile(c)
	if err != nil {
		return err
	}
	language := web.Language(c)
	form := url.Values{forms.SeatField("seat", 0): {forms.SitterMe}, forms.SeatField("seat", 1): {forms.SitterBot + captain.BotID()}, "first": {"0"}}
	plan, err := planning.FromForm(language, g, form, profile, false)
	if err != nil {
		return err
	}
	plan.Seats[1].Name, plan.Hints = language.Text(captain.Message()), captain.Hints
	match, err := h.Creator.Create(c, plan)
	if err != nil {
		return err
	}
	return web.ToMatch(c, match.ID)
}
