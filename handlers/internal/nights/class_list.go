package nights

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/names"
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
	r.Keyed(n.UseClassList(), h.asHost(h.thenConsole(h.useClassList)), h.toConsoleOf)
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
		shown.Typed, shown.Order = c.FormValue("text"), c.FormValue("order")
		return nil
	}, func() error {
		list, err := readClassList(file, shown.Order)
		if len(list.People) > night.MaxPeople {
			return refusal.New(refusal.Invalid, "web.night.list-too-long", "Count", len(list.People), "Most", night.MaxPeople)
		}
		if err == nil {
			shown.Read, shown.Skipped = names.Distinct(namesOn(list)), list.Skipped
		}
		return err
	})
	web.Drain(body)
	return h.classListPage(c, n, shown, err)
}

func readClassList(file []byte, order string) (roster.List, error) {
	list, err := roster.Read(file, roster.Order(order))
	if err != nil {
		return list, refusal.From(refusal.Invalid, err)
	}
	return list, nil
}

// sentClassList is the chosen file, or else the pasted text. It never touches the disk.
func sentClassList(c echo.Context) ([]byte, error) {
	web.LimitBody(c, roster.MaxBytes)
	err := c.Request().ParseForm()
	if err == nil {
		err = c.Request().ParseMultipartForm(roster.MaxBytes)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return nil, err
	}
	file, _, err := c.Request().FormFile("file")
	if errors.Is(err, http.ErrMissingFile) || errors.Is(err, http.ErrNotMultipart) {
		return []byte(c.FormValue("text")), nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

func (h *Handlers) useClassList(c echo.Context, n *models.Night) error {
	if err := h.Limits.Lists.Spend(c); err != nil {
		return err
	}
	return h.Nights.SetClassList(c.Request().Context(), n.ID, strings.FieldsFunc(c.FormValue("names"), func(r rune) bool { return r == '\n' || r == '\r' }))
}

func namesOn(list roster.List) []string {
	names := make([]string, len(list.People))
	for i, person := range list.People {
		names[i] = person.Name
	}
	return names
}

func (h *Handlers) apiSetRoster(c echo.Context, n *models.Night) error {
	var (
		file []byte
		list roster.List
	)
	web.LimitBody(c, roster.MaxBytes)
	err := web.TakeUpload(c, h.Limits.Lists, func() (err error) {
		if file, err = io.ReadAll(c.Request().Body); err != nil {
			return web.UnreadableBody(err)
		}
		return nil
	}, func() (err error) {
		if list, err = readClassList(file, c.QueryParam("order")); err != nil {
			return err
		}
		return h.Nights.SetClassList(c.Request().Context(), n.ID, namesOn(list))
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"people": list.People})
}
