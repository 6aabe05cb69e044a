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
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/roster"
	"quarterdeck/models"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

func (s *site) showClassList(c echo.Context, n *models.Night) error {
	return s.classListPage(c, n, nightview.ClassList{}, nil)
}

func (s *site) classListPage(c echo.Context, n *models.Night, list nightview.ClassList, refused error) error {
	return s.showHostPage(c, n, refused, func(visitor layout.Visitor, console nightview.Console, reason string) templ.Component {
		list.Refusal = reason
		return nightview.ClassListForm(visitor, console, list)
	})
}

func (s *site) previewClassList(c echo.Context, n *models.Night) error {
	var (
		file  []byte
		shown nightview.ClassList
		body  = c.Request().Body
	)
	err := takeUpload(c, s.limits.lists, func() (err error) {
		if file, err = sentClassList(c); err != nil {
			return brokenUpload(err)
		}
		shown.Typed, shown.Order = c.FormValue("text"), c.FormValue("order")
		return nil
	}, func() error {
		list, err := readClassList(file, shown.Order)
		if len(list.People) > night.MaxPeople {
			return refusal.Errorf(refusal.Invalid, "the list has %d names, and the limit for a game night is %d", len(list.People), night.MaxPeople)
		}
		if err == nil {
			shown.Read, shown.Skipped = names.Distinct(namesOn(list)), list.Skipped
		}
		return err
	})
	drain(body)
	return s.classListPage(c, n, shown, err)
}

func readClassList(file []byte, order string) (roster.List, error) {
	list, err := roster.Read(file, roster.Order(order))
	if err != nil {
		return list, refusal.Errorf(refusal.Invalid, "%v", err)
	}
	return list, nil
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
	if err := s.limits.lists.spend(c); err != nil {
		return err
	}
	return s.Nights.SetClassList(c.Request().Context(), n.ID, strings.FieldsFunc(c.FormValue("names"), func(r rune) bool { return r == '\n' || r == '\r' }))
}

func (s *site) apiSetRoster(c echo.Context, n *models.Night) error {
	var (
		file []byte
		list roster.List
	)
	limitBody(c, roster.MaxBytes)
	err := takeUpload(c, s.limits.lists, func() (err error) {
		if file, err = io.ReadAll(c.Request().Body); err != nil {
			return unreadableBody(err)
		}
		return nil
	}, func() (err error) {
		if list, err = readClassList(file, c.QueryParam("order")); err != nil {
			return err
		}
		return s.Nights.SetClassList(c.Request().Context(), n.ID, namesOn(list))
	})
	if err != nil {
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
