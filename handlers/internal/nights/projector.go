package nights

import (
	"cmp"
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
	"quarterdeck/internal/names"
	"quarterdeck/internal/night"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	nightview "quarterdeck/views/night"
)

// wallTurn is how long some tables are shown, when there are more than fit.
const wallTurn = 15 * time.Second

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
	web.UseLanguage(c, projectorLanguage(c, n))
	if web.WantsFragment(c) {
		web.TellTime(c, h.Clocks.Now())
		return web.Render(c, http.StatusOK, nightview.ProjectorBoard(h.projectorOf(c, view)))
	}
	return web.Render(c, http.StatusOK, nightview.ProjectorPage(h.Browsers.Visitor(c), h.projectorOf(c, view)))
}

// projectorLanguage is the night's and not the laptop's, unless the projector's own address names one.
func projectorLanguage(c echo.Context, n *models.Night) *msg.Language {
	if language, named := web.NamedLanguage(c); named {
		return language
	}
	if language, served := msg.Find(cmp.Or(web.ShownIn(c), n.Lang)); served {
		return language
	}
	return web.Language(c)
}

// projectorAddress keeps a language that the address names.
func projectorAddress(c echo.Context, n *models.Night) string {
	if language, named := web.NamedLanguage(c); named {
		return paths.WithLanguage(projectorPath(n), language.Tag())
	}
	return projectorPath(n)
}

type projectorKey struct {
	language *msg.Language
	address  string
}

func (h *Handlers) streamProjector(c echo.Context) error {
	n, err := h.Nights.Redeem(c.Request().Context(), c.Param("token"), night.ProjectorToken)
	if err != nil {
		return err
	}
	return h.followNight(c, n, func(view *night.View) (*live.Event, error) {
		web.UseLanguage(c, projectorLanguage(c, &view.Night))
		return night.Memo(view, projectorKey{web.Language(c), projectorAddress(c, &view.Night)}, func() (*live.Event, error) {
			return web.EventOf(c.Request().Context(), nightview.ProjectorBoard(h.projectorOf(c, view)))
		})
	})
}

func (h *Handlers) projectorOf(c echo.Context, view *night.View) nightview.Projector {
	ctx, p := c.Request().Context(), nightview.Projector{Night: h.nightWithTables(web.Language(c), view), Path: projectorAddress(c, &view.Night)}
	switch {
	case p.Podium:
	case p.Replay != nil:
		drawReplay(ctx, view.Replay, p.Replay)
	case p.Lesson != nil:
	case p.Featured > 0:
		p.Wall = p.Tables[p.Featured-1 : p.Featured]
	case p.Playing:
		capacity := nightview.WallCapacity(p.Tables)
		turns := (len(p.Tables) + capacity - 1) / capacity
		turn := int(view.Made.Time().Unix()/int64(wallTurn.Seconds())) % turns
		p.Wall = p.Tables[turn*len(p.Tables)/turns : (turn+1)*len(p.Tables)/turns]
	}
	for i, shown := range p.Wall {
		match := view.Matches[shown.Number-1]
		drawn, err := table.Memo(match, wallKey{msg.In(ctx)}, func() (publicBoard, error) { return drawPublic(ctx, match, match.Play, shown.Number) })
		drawn.addTo(&p.Wall[i], err)
	}
	return p
}

type wallKey struct{ language *msg.Language }

// publicBoard is the HTML of a table's chart, and of each seat's status.
type publicBoard struct {
	chart  string
	status []string
}

// drawPublic gives the chart's ids a prefix, because it shares a page with its twins.
func drawPublic(ctx context.Context, match *table.Snapshot, play *game.Match, number int) (publicBoard, error) {
	drawing := boards.DrawPublic(msg.In(ctx), match.Rules, match.Setup(), names.AllIn(msg.In(ctx), match.Names()), play.Public())
	chart, err := web.HTML(ctx, drawing.Chart)
	own := "t" + strconv.Itoa(number) + "-"
	drawn := publicBoard{chart: strings.NewReplacer(` id="`, ` id="`+own, `="url(#`, `="url(#`+own, `href="#`, `href="#`+own).Replace(string(chart))}
	for seat := range match.SeatCount() {
		status, statusErr := web.HTML(ctx, drawing.Score(seat))
		drawn.status, err = append(drawn.status, string(status)), cmp.Or(err, statusErr)
	}
	return drawn, err
}

// addTo passes on a failure to draw, which then fails the page.
func (b publicBoard) addTo(shown *nightview.Table, err error) {
	shown.Chart = templ.Raw(b.chart, err)
	for seat, status := range b.status {
		shown.Seats[seat].Status = templ.Raw(status)
	}
}
