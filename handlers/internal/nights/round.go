package nights

import (
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/night"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

// usualDecisionSeconds is offered for a first round: long enough for a pair to talk a move over.
const usualDecisionSeconds = 120

func (h *Handlers) chooseGame(c echo.Context, n *models.Night) error {
	return h.showPlainPage(c, n, nightview.ChooseGame)
}

func (h *Handlers) showRoundForm(c echo.Context, n *models.Night) error {
	g, err := web.GameOf(c)
	if err != nil {
		return err
	}
	state, err := h.Nights.State(c.Request().Context(), n)
	if err != nil {
		return err
	}
	form := url.Values{"size": {strconv.Itoa(night.UsualSize(g))}, "seating": {string(night.Random)}, "decision_seconds": {strconv.Itoa(state.DecisionSeconds)}}
	if len(state.Rounds) == 0 {
		form.Set("decision_seconds", strconv.Itoa(usualDecisionSeconds))
	}
	if state.Scored() {
		form.Set("seating", string(night.ByStanding))
	}
	// Seating by hand starts from a proposal. A room that is refused one, such as an empty one, has none.
	proposal, err := state.Arrange(night.RoundPlan{Game: g, OnlyPresent: true}, rand.New(rand.NewPCG(uint64(state.Stamp), 0)))
	if err != nil && !refusal.Is(err, refusal.Stale, refusal.Invalid) {
		return err
	}
	for i, group := range proposal {
		for _, person := range slices.Concat(group...) {
			form.Set(nightview.TableField(person), strconv.Itoa(i+1))
		}
	}
	return h.roundForm(c, n, g, form, nil)
}

func (h *Handlers) roundForm(c echo.Context, n *models.Night, g *game.Game, form url.Values, refused error) error {
	var sizes []int
	for size := night.Fewest(g); size <= g.MaxSeats; size++ {
		sizes = append(sizes, size)
	}
	return h.showHostPage(c, n, refused, func(visitor layout.Visitor, console nightview.Console, reason string) templ.Component {
		return nightview.RoundForm(visitor, console, g, sizes, form, reason)
	})
}

func (h *Handlers) submitRound(c echo.Context, n *models.Night) error {
	g, err := web.GameOf(c)
	if err != nil {
		return err
	}
	plan, err := roundFromForm(c, g)
	if err == nil {
		err = h.startRound(c, n, plan)
	}
	if err != nil {
		return h.roundForm(c, n, g, c.Request().PostForm, err)
	}
	return toConsole(c, n)
}

func roundFromForm(c echo.Context, g *game.Game) (plan night.RoundPlan, err error) {
	form := c.Request().PostForm
	plan = night.RoundPlan{Game: g, Options: planning.OptionsFromForm(g, form, nil), Seating: night.Seating(form.Get("seating"))}
	plan.OnlyPresent = form.Get("present") == "true"
	if plan.DecisionSeconds, err = optionalNumber(c, "decision_seconds"); err != nil {
		return plan, err
	}
	if plan.TableSize, err = web.FormNumber(c, "size"); err != nil {
		return plan, err
	}
	if plan.Minutes, err = web.FormNumber(c, "minutes"); err != nil || plan.Seating != night.ByHand {
		return plan, err
	}
	plan.ByHand = make([][]string, night.MaxPeople)
	for field := range form {
		if person, seats := strings.CutPrefix(field, nightview.TableField("")); seats {
			number, err := web.FormNumber(c, field)
			if err != nil || number < 0 || number > night.MaxPeople {
				return plan, refusal.New(refusal.Invalid, "web.night.bad-table-number", "Most", night.MaxPeople, "Typed", msg.Quote(form.Get(field), 40))
			}
			if number > 0 {
				plan.ByHand[number-1] = append(plan.ByHand[number-1], person)
			}
		}
	}
	return plan, nil
}

func (h *Handlers) startRound(c echo.Context, n *models.Night, plan night.RoundPlan) error {
	if err := h.Limits.Rounds.Spend(c); err != nil {
		return err
	}
	return h.Nights.StartRound(c.Request().Context(), n.ID, plan)
}
