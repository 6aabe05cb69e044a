package nights

import (
	"io"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/roster"
	"quarterdeck/models"
)

// rosterAnswer has only its people where there is nothing more to tell.
type rosterAnswer struct {
	People          []rosterPerson `json:"people"`
	Doubtful        []rosterRow    `json:"doubtful,omitempty"`
	Skipped         []rosterRow    `json:"skipped,omitempty"`
	SkippedSheets   []string       `json:"skipped_sheets,omitempty"`
	DoubtfulColumns []int          `json:"doubtful_columns,omitempty"`
	Encoding        string         `json:"encoding,omitempty"`
}

type rosterPerson struct {
	Name  string `json:"name"`
	Email string `json:"email"`
}

type rosterRow struct {
	Line   int           `json:"line"`
	Text   string        `json:"text"`
	Reason roster.Reason `json:"reason,omitempty"`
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
	}, func() error {
		options, err := askedOptions(c)
		if err != nil {
			return err
		}
		if list, err = readClassList(file, options); err != nil {
			return err
		}
		// A program has no preview in which to mend a name, and must not lose a person.
		if err := list.Fault(); err != nil {
			return refusal.From(refusal.Invalid, err)
		}
		return h.Nights.SetClassList(c.Request().Context(), n.ID, list.Names())
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, answerOf(list))
}

func askedOptions(c echo.Context) (options roster.Options, err error) {
	// Programs have always had an unknown column left out, so they are told of it and not asked.
	options = roster.Options{Order: roster.Order(c.QueryParam("order")), Encoding: c.QueryParam("encoding"), LeaveUnclear: true}
	if sheet := c.QueryParam("sheet"); sheet != "" {
		if options.Sheet, err = strconv.Atoi(sheet); err != nil || options.Sheet < 1 {
			return options, refusal.Errorf(refusal.Invalid, "sheet: %.40q is not a number from 1 up", sheet)
		}
	}
	return options, nil
}

func answerOf(list roster.List) rosterAnswer {
	answer := rosterAnswer{SkippedSheets: list.SkippedSheets}
	for _, person := range list.People {
		answer.People = append(answer.People, rosterPerson{person.Name, person.Email})
		if person.Doubtful {
			answer.Doubtful = append(answer.Doubtful, rosterRow{Line: person.Line, Text: person.Name})
		}
	}
	for _, row := range list.Skipped {
		if row.Why != roster.Heading {
			answer.Skipped = append(answer.Skipped, rosterRow{row.Line, row.Text, row.Why})
		}
	}
	for _, column := range list.Unclear {
		answer.DoubtfulColumns = append(answer.DoubtfulColumns, column+1)
	}
	if encoding := list.Encodings.Chosen(); encoding != roster.Western {
		answer.Encoding = encoding
	}
	return answer
}
