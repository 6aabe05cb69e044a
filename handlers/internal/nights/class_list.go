package nights

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/night"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/roster"
	"quarterdeck/models"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

func (h *Handlers) registerClassList(r web.Router) {
	n := paths.AnyConsole
	r.Page(n.ClassList(), h.asHost(h.showClassList))
	r.RepeatableUpload(n.ClassList(), h.asHost(h.previewClassList))
	r.Page(n.UseClassList(), h.asHost(toConsole))
	r.KeyedUpTo(roster.MaxBytes, n.UseClassList(), h.asHost(h.useClassList), h.toConsoleOf)
	r.API(http.MethodPost, paths.AnyAPINight.Roster(), h.withHostToken(h.apiSetRoster))
}

func (h *Handlers) showClassList(c echo.Context, n *models.Night) error {
	return h.classListPage(c, n, nightview.ClassList{}, nil)
}

func (h *Handlers) classListPage(c echo.Context, n *models.Night, list nightview.ClassList, refused error) error {
	return h.showHostPage(c, n, refused, func(visitor layout.Visitor, console nightview.Console, reason string) templ.Component {
		list.Refusal = reason
		return nightview.ClassListForm(visitor, console, list)
	})
}

func (h *Handlers) previewClassList(c echo.Context, n *models.Night) error {
	var (
		file  []byte
		shown nightview.ClassList
		body  = c.Request().Body
	)
	err := web.TakeUpload(c, h.Limits.Lists, func() (err error) {
		if file, err = sentClassList(c); err != nil {
			return web.BrokenUpload(err)
		}
		shown.Typed = c.FormValue("text")
		// The order that was chosen for one file says nothing of the next.
		if c.FormValue(carriedField) == "" {
			shown.Order = c.FormValue("order")
		}
		return nil
	}, func() error {
		list, err := readClassList(file, sentOptions(c))
		shown.Readings = readingsOf(list, file)
		if len(list.People) > night.MaxPeople {
			return refusal.New(refusal.Invalid, "web.night.list-too-long", "Count", len(list.People), "Most", night.MaxPeople)
		}
		shown.Rows, shown.Passed, shown.PassedSheets = rowsOf(list.People), passedOf(list.Skipped), list.SkippedSheets
		return withoutAdvice(err, list.Open)
	})
	web.Drain(body)
	return h.classListPage(c, n, shown, err)
}

// withoutAdvice drops what a program is told to do about an open question, since the page offers the choices.
func withoutAdvice(err error, open roster.Question) error {
	if open == "" {
		return err
	}
	return refusal.Reword(err, "web.night.list-unclear."+string(open))
}

func readClassList(file []byte, options roster.Options) (roster.List, error) {
	list, err := roster.Read(file, options)
	if err != nil {
		return list, refusal.From(refusal.Invalid, err)
	}
	return list, nil
}

func (h *Handlers) useClassList(c echo.Context, n *models.Night) error {
	edits := editsOf(c.Request().PostForm)
	if err := h.saveClassList(c, n, edits); err != nil {
		return h.classListPage(c, n, edits.preview(), err)
	}
	return toConsole(c, n)
}

func (h *Handlers) saveClassList(c echo.Context, n *models.Night, edits listEdits) error {
	if err := h.Limits.Lists.Spend(c); err != nil {
		return err
	}
	if err := edits.fault(); err != nil {
		return err
	}
	if edits.adds {
		return h.Nights.AddToClassList(c.Request().Context(), n.ID, edits.names())
	}
	return h.Nights.SetClassList(c.Request().Context(), n.ID, edits.names())
}
