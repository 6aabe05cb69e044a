package nights

import (
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/roster"
)

// carriedField brings back a file that a preview's page held, to be read another way.
const carriedField = "carried"

var carriedEncoding = base64.RawURLEncoding

// maxListForm is room for the largest file as a page carries it, and for the choices.
var maxListForm = int64(carriedEncoding.EncodedLen(roster.MaxBytes) + 16<<10)

// sentClassList is the chosen file, the carried one, or else the pasted text. It never touches the disk.
func sentClassList(c echo.Context) ([]byte, error) {
	file, err := sentFile(c)
	// The limit that a host is told of is the file's own.
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge || len(file) > roster.MaxBytes {
		return nil, &http.MaxBytesError{Limit: roster.MaxBytes}
	}
	return file, err
}

func sentFile(c echo.Context) ([]byte, error) {
	if err := web.ReadForm(c, maxListForm); err != nil {
		return nil, err
	}
	if carried := c.FormValue(carriedField); carried != "" {
		return carriedEncoding.DecodeString(carried)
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

// sentOptions takes the columns only from their own button, since another sheet or encoding has others.
func sentOptions(c echo.Context) roster.Options {
	options := roster.Options{Order: roster.Order(c.FormValue("order")), Encoding: c.FormValue("encoding")}
	options.Sheet, _ = strconv.Atoi(c.FormValue("sheet")) // Without a number, the sheet is worked out.
	if c.FormValue("columns") == "" {
		return options
	}
	for _, value := range c.Request().Form["column"] {
		if column, err := strconv.Atoi(value); err == nil && column >= 0 {
			options.Columns = append(options.Columns, column)
		}
	}
	return options
}
