package handlers

import (
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/night"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

func (s *site) chooseGame(c echo.Context, n *models.Night) error {
	return s.showPlainPage(c, n, nightview.ChooseGame)
}

func (s *site) showRoundForm(c echo.Context, n *models.Night) error {
	g, err := gameOf(c)
	if err != nil {
		return err
	}
	state, err := s.Nights.State(c.Request().Context(), n)
	if err != nil {
		return err
	}
	form := url.Values{"size": {strconv.Itoa(night.UsualSize(g))}, "seating": {string(night.Random)}}
	if state.Scored() {
		form.Set("seating", string(night.ByStanding))
	}
	// Seating by hand starts from a proposal. An empty room has none.
	proposal, _ := state.Arrange(night.RoundPlan{Game: g}, rand.New(rand.NewPCG(uint64(state.Stamp), 0)))
	for i, group := range proposal {
		for _, person := range group {
			form.Set(nightview.TableField(person), strconv.Itoa(i+1))
		}
	}
	return s.roundForm(c, n, g, form, nil)
}

func (s *site) roundForm(c echo.Context, n *models.Night, g *game.Game, form url.Values, refused error) error {
	var sizes []int
	for size := night.Fewest(g); size <= g.MaxSeats; size++ {
		sizes = append(sizes, size)
	}
	return s.showHostPage(c, n, refused, func(visitor layout.Visitor, console nightview.Console, reason string) templ.Component {
		return nightview.RoundForm(visitor, console, g, sizes, form, reason)
	})
}

func (s *site) submitRound(c echo.Context, n *models.Night) error {
	g, err := gameOf(c)
	if err != nil {
		return err
	}
	plan, err := roundFromForm(c, g)
	if err == nil {
		err = s.startRound(c, n, plan)
	}
	if err != nil {
		return s.roundForm(c, n, g, c.Request().PostForm, err)
	}
	return toConsole(c, n)
}

func roundFromForm(c echo.Context, g *game.Game) (plan night.RoundPlan, err error) {
	form := c.Request().PostForm
	plan = night.RoundPlan{Game: g, Options: optionsFromForm(g, form, nil), Seating: night.Seating(form.Get("seating"))}
	if plan.TableSize, err = formNumber(c, "size"); err != nil {
		return plan, err
	}
	if plan.Minutes, err = formNumber(c, "minutes"); err != nil || plan.Seating != night.ByHand {
		return plan, err
	}
	plan.ByHand = make([][]string, night.MaxPeople)
	for field := range form {
		if person, seats := strings.CutPrefix(field, nightview.TableField("")); seats {
			number, err := formNumber(c, field)
			if err != nil || number < 0 || number > night.MaxPeople {
				return plan, refusal.Errorf(refusal.Invalid, "a table's number is from 1 to %d, not %.40q", night.MaxPeople, form.Get(field))
			}
			if number > 0 {
				plan.ByHand[number-1] = append(plan.ByHand[number-1], person)
			}
		}
	}
	return plan, nil
}
