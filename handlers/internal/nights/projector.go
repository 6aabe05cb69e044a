package nights

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/night"
	"quarterdeck/internal/table"
	"quarterdeck/views/boards"
	nightview "quarterdeck/views/night"
)

const (
	// wallBoards is as many as can be made out from the back of a room. More take turns.
	wallBoards = 9
	wallTurn   = 15 * time.Second
)

func (h *Handlers) showProjector(c echo.Context) error {
	web.KeepAddressPrivate(c)
	n, err := h.Nights.Redeem(c.Request().Context(), c.Param("token"), night.ProjectorToken)
	if err != nil {
		return err
	}
	view, err := h.Nights.View(c.Request().Context(), n.ID)
	if err != nil {
		return err
	}
	if web.WantsFragment(c) {
		return web.Render(c, http.StatusOK, nightview.ProjectorBoard(h.projectorOf(c.Request().Context(), view)))
	}
	return web.Render(c, http.StatusOK, nightview.ProjectorPage(h.Browsers.Visitor(c), h.projectorOf(c.Request().Context(), view)))
}

type projectorKey struct{ language *msg.Language }

func (h *Handlers) streamProjector(c echo.Context) error {
	n, err := h.Nights.Redeem(c.Request().Context(), c.Param("token"), night.ProjectorToken)
	if err != nil {
		return err
	}
	return h.followNight(c, n, func(view *night.View) (*live.Event, error) {
		return night.Memo(view, projectorKey{web.Language(c)}, func() (*live.Event, error) {
			return web.EventOf(c.Request().Context(), nightview.ProjectorBoard(h.projectorOf(c.Request().Context(), view)))
		})
	})
}

func (h *Handlers) projectorOf(ctx context.Context, view *night.View) nightview.Projector {
	p := nightview.Projector{Night: h.nightWithTables(view), Path: projectorPath(&view.Night)}
	switch {
	case p.Podium:
	case p.Featured > 0:
		p.Wall = p.Tables[p.Featured-1 : p.Featured]
	case p.Playing:
		turns := (len(p.Tables) + wallBoards - 1) / wallBoards
		turn := int(view.Made.Time().Unix()/int64(wallTurn.Seconds())) % turns
		p.Wall = p.Tables[turn*len(p.Tables)/turns : (turn+1)*len(p.Tables)/turns]
	}
	for i, shown := range p.Wall {
		p.Wall[i].Chart = templ.Raw(wallChart(ctx, view.Matches[shown.Number-1], shown.Number))
	}
	return p
}

type wallChartKey struct{ language *msg.Language }

// wallChart draws a public board once a move. Its ids get a prefix, because it shares a page with its twins.
func wallChart(ctx context.Context, match *table.Snapshot, number int) (string, error) {
	return table.Memo(match, wallChartKey{msg.In(ctx)}, func() (string, error) {
		chart, err := web.HTML(ctx, boards.Chart(match.Rules, match.Setup(), match.Names(), match.Play.Public()))
		own := "t" + strconv.Itoa(number) + "-"
		return strings.NewReplacer(` id="`, ` id="`+own, `="url(#`, `="url(#`+own, `href="#`, `href="#`+own).Replace(string(chart)), err
	})
}
