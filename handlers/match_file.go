package handlers

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	replayview "quarterdeck/views/replay"
)

// upload is the form that carries a match file.
type upload struct {
	// text is the file as it arrived, until it is decoded.
	text []byte
	file *matchfile.File
	// hash is the seed's hash as its sender noted it, if they did.
	hash string
}

func (s *site) showOpen(c echo.Context) error {
	return render(c, http.StatusOK, replayview.OpenFile(s.visitor(c), "", ""))
}

// withUpload shows the form again, with the cause, if the file or the handler fails.
func (s *site) withUpload(handler func(echo.Context, upload) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		var sent upload
		err := takeUpload(c, s.limits.files, func() error { return sent.receive(c) }, func() (err error) {
			if sent.file, err = matchfile.ReadUpload(sent.text); err != nil {
				return refusal.Errorf(refusal.Invalid, "%s", matchfile.Explain(err))
			}
			sent.text = nil
			return handler(c, sent)
		})
		if err == nil {
			return nil
		}
		sent = upload{hash: sent.hash}
		drain(c.Request().Body)
		status, reason := explain(c, err)
		return render(c, status, replayview.OpenFile(s.visitor(c), sent.hash, "the file was refused: "+reason))
	}
}

// receive reads the parts as they come, so that nothing is put on disk.
func (u *upload) receive(c echo.Context) error {
	parts, err := c.Request().MultipartReader()
	if err != nil {
		return brokenUpload(err)
	}
	for range 4 {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return brokenUpload(err)
		}
		if part.FormName() == "hash" {
			text, _ := io.ReadAll(io.LimitReader(part, 200)) // The next part reports a broken body.
			u.hash = string(text)
		} else if part.FormName() == "file" && part.FileName() != "" {
			if err := u.receiveFile(part, c.Request().ContentLength); err != nil {
				return err
			}
		}
	}
	if u.text == nil {
		return refusal.Errorf(refusal.Invalid, "choose a match file first")
	}
	return nil
}

func (u *upload) receiveFile(part io.Reader, stated int64) error {
	text := bytes.NewBuffer(u.text[:0])
	text.Grow(int(min(stated, matchfile.MaxSize)) + 2*bytes.MinRead)
	if _, err := text.ReadFrom(io.LimitReader(part, matchfile.MaxSize+1)); err != nil {
		return brokenUpload(err)
	}
	if u.text = text.Bytes(); len(u.text) > matchfile.MaxSize {
		return echo.NewHTTPError(http.StatusRequestEntityTooLarge, matchfile.ErrTooLarge.Error())
	}
	return nil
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
	return render(c, status, replayview.CheckedFile(s.visitor(c), check))
}

func (s *site) showDice(v *visit) error {
	var check *replayview.DiceCheck
	if v.match.Status == models.Over {
		err := v.withWholeLog(func() error {
			file, err := s.Tables.Export(v.ctx(), v.match)
			if err == nil {
				check = checkDice(file, v.match.SeedHash())
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return render(v, http.StatusOK, replayview.FairDice(s.visitor(v), v.table(), check))
}

func checkDice(file *matchfile.File, noted string) *replayview.DiceCheck {
	verdict, err := file.Verify(noted)
	if err != nil {
		return &replayview.DiceCheck{Failure: matchfile.Explain(err)}
	}
	return &replayview.DiceCheck{Verdict: verdict}
}
