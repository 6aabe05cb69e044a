package handlers

import (
	"errors"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/views"
)

// upload is the form that carries a match file.
type upload struct {
	file *matchfile.File
	// hash is the seed's hash as its sender noted it, if they did.
	hash string
}

func (s *site) showOpen(c echo.Context) error {
	return render(c, http.StatusOK, views.OpenFile(s.visitor(c), "", ""))
}

// withUpload shows the form again, with the cause, if the file or the handler fails.
func (s *site) withUpload(handler func(echo.Context, upload) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		var sent upload
		err := s.limits.files.spend(c)
		if err == nil {
			sent, err = readUpload(c)
		}
		if err == nil {
			err = handler(c, sent)
		}
		if err == nil {
			return nil
		}
		// A browser that is still sending shows a broken connection in place of the answer.
		_, _ = io.CopyN(io.Discard, c.Request().Body, 16*matchfile.MaxSize)
		status, reason := explain(c, err)
		return render(c, status, views.OpenFile(s.visitor(c), sent.hash, "the file was refused: "+reason))
	}
}

// readUpload reads the parts as they come, so that nothing is put on disk.
func readUpload(c echo.Context) (sent upload, err error) {
	parts, err := c.Request().MultipartReader()
	if err != nil {
		return sent, unreadableBody(err)
	}
	for range 4 {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return sent, unreadableBody(err)
		}
		if part.FormName() != "file" {
			text, _ := io.ReadAll(io.LimitReader(part, 200)) // The next part reports a broken body.
			if part.FormName() == "hash" {
				sent.hash = string(text)
			}
		} else if part.FileName() != "" {
			if sent.file, err = matchfile.ReadUpload(part); err != nil {
				return sent, refuseFile(err)
			}
		}
	}
	if sent.file == nil {
		return sent, table.Refuse(table.Invalid, "choose a match file first")
	}
	return sent, nil
}

func refuseFile(err error) error {
	if errors.Is(err, matchfile.ErrTooLarge) {
		return echo.NewHTTPError(http.StatusRequestEntityTooLarge, err.Error())
	}
	return table.Refuse(table.Invalid, "%v", err)
}

func (s *site) openFile(c echo.Context, sent upload) error {
	match, err := s.Tables.Open(c.Request().Context(), sent.file)
	if err != nil {
		return err
	}
	return seeOther(c, "/m/"+match.ID+"/replay")
}

func (s *site) verifyFile(c echo.Context, sent upload) error {
	check, status := checkDice(sent.file, sent.hash), http.StatusOK
	if check.Failure != "" {
		status = http.StatusUnprocessableEntity
	}
	return render(c, status, views.CheckedFile(s.visitor(c), check))
}

func (s *site) showDice(v *visit) error {
	var check *views.DiceCheck
	if v.match.Status == models.Over {
		file, err := s.Tables.Export(v.ctx(), v.match)
		if err != nil {
			return err
		}
		check = checkDice(file, v.match.SeedHash())
	}
	return render(v, http.StatusOK, views.FairDice(s.visitor(v), v.table(), check))
}

func checkDice(file *matchfile.File, noted string) *views.DiceCheck {
	verdict, err := file.Verify(noted)
	if err != nil {
		return &views.DiceCheck{Failure: err.Error()}
	}
	return &views.DiceCheck{Verdict: verdict}
}
