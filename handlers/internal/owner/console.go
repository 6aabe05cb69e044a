package owner

import (
	"net/http"
	runtimemetrics "runtime/metrics"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/metrics"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table/listing"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	ownerview "quarterdeck/views/owner"
)

const (
	pageSize = 30
	// The console's first page has only the start of each list.
	firstFew = 5
)

func (h *Handlers) showConsole(c echo.Context) (err error) {
	ctx, began := c.Request().Context(), time.Now()
	if err := h.Store.Ping(ctx); err != nil {
		return err
	}
	console := ownerview.Console{
		Answered: time.Since(began), Up: time.Since(h.Started), ByInvitation: h.Browsers.Access.ByInvitation,
		Streams: int(metrics.Streams.Get()), InMemory: int(metrics.Matches.Get()), Megabytes: megabytes(),
	}
	if console.Totals, err = h.Store.Totals(ctx); err != nil {
		return err
	}
	console.Outbox.MailOn, console.Outbox.MailPaused = h.Mail.Enabled(), h.Mail.Paused()
	if console.Outbox.OutboxHealth, err = h.Store.OutboxHealth(ctx); err != nil {
		return err
	}
	if console.Oldest, err = h.Store.Reports(ctx, models.Range{Limit: firstFew}); err != nil {
		return err
	}
	lists, err := listing.Read(ctx, h.Store, "", models.Range{Limit: firstFew})
	if err != nil {
		return err
	}
	console.Listed = slices.Concat(lists.Open, lists.Public)
	return web.Render(c, http.StatusOK, ownerview.ConsolePage(h.Browsers.Visitor(c), console, lastDone(c, ownerview.CloseTable, "report")))
}

// megabytes is what Go has taken from the system, and not given back.
func megabytes() int {
	samples := []runtimemetrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	runtimemetrics.Read(samples)
	return int((samples[0].Value.Uint64() - samples[1].Value.Uint64()) >> 20)
}

// lastDone words the outcome of the form that led here, if it is one of those that can.
func lastDone(c echo.Context, outcomes ...string) string {
	if outcome := web.LastOutcome(c); slices.Contains(outcomes, outcome) {
		return web.Language(c).T("web.owner.done." + outcome)
	}
	return ""
}

func (h *Handlers) showReports(c echo.Context) error {
	reports, err := web.ReadPage(c, paths.OwnerReports, pageSize, func(wanted models.Range) ([]models.NamedReport, error) {
		return h.Store.Reports(c.Request().Context(), wanted)
	})
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, ownerview.Reports(h.Browsers.Visitor(c), reports))
}

func (h *Handlers) putReportAway(c echo.Context) error {
	if err := h.Store.EraseReport(c.Request().Context(), web.FormID(c, "done")); err != nil {
		return err
	}
	return h.Browsers.Cookies.Done(paths.Owner, "report")(c, "")
}

// find leads to the match or league of a pasted link, and otherwise looks for a name.
func (h *Handlers) find(c echo.Context) error {
	typed := seating.CleanText(strings.ToValidUTF8(c.QueryParam("q"), ""))
	for _, word := range strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune("/?#", r) }) {
		if secret.IsID(word) && strings.Contains(typed, paths.League(word).Page()) {
			return web.SeeOther(c, paths.League(word).Page())
		} else if secret.IsID(word) {
			return web.SeeOther(c, paths.OwnerMatch(word))
		}
	}
	profiles, err := web.ReadPage(c, paths.Finding(typed), pageSize, func(wanted models.Range) ([]models.Profile, error) {
		return h.Store.FindProfiles(c.Request().Context(), typed, wanted)
	})
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, ownerview.Found(h.Browsers.Visitor(c), typed, profiles))
}
