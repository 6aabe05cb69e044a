package handlers

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/names"
	"quarterdeck/internal/night"
	"quarterdeck/internal/roster"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/views"
)

func (s *site) showClassList(c echo.Context, n *models.Night) error {
	return s.classListPage(c, n, views.ClassList{}, nil)
}

func (s *site) classListPage(c echo.Context, n *models.Night, list views.ClassList, refusal error) error {
	return s.showHostPage(c, n, refusal, func(visitor views.Visitor, console views.Console, reason string) templ.Component {
		list.Refusal = reason
		return views.ClassListForm(visitor, console, list)
	})
}

func (s *site) previewClassList(c echo.Context, n *models.Night) error {
	file, err := sentClassList(c)
	if err != nil {
		return s.classListPage(c, n, views.ClassList{}, unreadableBody(err))
	}
	shown := views.ClassList{Typed: c.FormValue("text"), Order: c.FormValue("order")}
	list, err := roster.Read(file, roster.Order(shown.Order))
	switch {
	case err != nil:
		err = table.Refuse(table.Invalid, "%v", err)
	case len(list.People) > night.MaxPeople:
		err = table.Refuse(table.Invalid, "the list has %d names, and the limit for a game night is %d", len(list.People), night.MaxPeople)
	default:
		shown.Read, shown.Skipped = names.Distinct(namesOn(list)), list.Skipped
	}
	return s.classListPage(c, n, shown, err)
}

// sentClassList is the chosen file, or else the pasted text. It never touches the disk.
func sentClassList(c echo.Context) ([]byte, error) {
	limitBody(c, roster.MaxBytes)
	err := c.Request().ParseForm()
	if err == nil {
		err = c.Request().ParseMultipartForm(roster.MaxBytes)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return nil, err
	}
	file, _, err := c.Request().FormFile("file")
	if err != nil {
		return []byte(c.FormValue("text")), nil
	}
	defer file.Close()
	return io.ReadAll(file)
}

func (s *site) useClassList(c echo.Context, n *models.Night) error {
	return s.Nights.SetClassList(c.Request().Context(), n.ID, strings.FieldsFunc(c.FormValue("names"), func(r rune) bool { return r == '\n' || r == '\r' }))
}

func (s *site) apiSetRoster(c echo.Context, n *models.Night) error {
	limitBody(c, roster.MaxBytes)
	file, err := io.ReadAll(c.Request().Body)
	if err != nil {
		return unreadableBody(err)
	}
	list, err := roster.Read(file, roster.Order(c.QueryParam("order")))
	if err != nil {
		return table.Refuse(table.Invalid, "%v", err)
	}
	if err := s.Nights.SetClassList(c.Request().Context(), n.ID, namesOn(list)); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"people": list.People})
}

func namesOn(list roster.List) []string {
	names := make([]string, len(list.People))
	for i, person := range list.People {
		names[i] = person.Name
	}
	return names
}
