package replays

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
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

func (h *Handlers) showOpen(c echo.Context) error {
	return web.Render(c, http.StatusOK, replayview.OpenFile(h.Browsers.Visitor(c), "", ""))
}

// withUpload shows the form again, with the cause, if the file or the handler fails.
func (h *Handlers) withUpload(handler func(echo.Context, upload) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		var sent upload
		err := web.TakeUpload(c, h.Limits.Files, func() error { return sent.receive(c) }, func() (err error) {
			if sent.file, err = matchfile.ReadUpload(sent.text); err != nil {
				return refusal.From(refusal.Invalid, matchfile.Explain(err))
			}
			sent.text = nil
			return handler(c, sent)
		})
		if err == nil {
			return nil
		}
		sent = upload{hash: sent.hash}
		web.Drain(c.Request().Body)
		status, shown := web.Classify(c, err)
		reason := web.Language(c).T("web.replay.file-refused", "Reason", shown)
		return web.Render(c, status, replayview.OpenFile(h.Browsers.Visitor(c), sent.hash, reason))
	}
}

// receive reads the parts as they come, so that nothing is put on disk.
func (u *upload) receive(c echo.Context) error {
	parts, err := c.Request().MultipartReader()
	if err != nil {
		return web.BrokenUpload(err)
	}
	for range 4 {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return web.BrokenUpload(err)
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
		return refusal.New(refusal.Invalid, "web.replay.no-file")
	}
	return nil
}

func (u *upload) receiveFile(part io.Reader, stated int64) error {
	text := bytes.NewBuffer(u.text[:0])
	text.Grow(int(min(stated, matchfile.MaxSize)) + 2*bytes.MinRead)
	if _, err := text.ReadFrom(io.LimitReader(part, matchfile.MaxSize+1)); err != nil {
		return web.BrokenUpload(err)
	}
	if u.text = text.Bytes(); len(u.text) > matchfile.MaxSize {
		return web.WithStatus(http.StatusRequestEntityTooLarge, matchfile.ErrTooLarge)
	}
	return nil
}

func (h *Handlers) openFile(c echo.Context, sent upload) error {
	if err := h.Browsers.MayCreate(c); err != nil {
		return err
	}
	match, err := h.Origins.Open(c.Request().Context(), sent.file)
	if err != nil {
		return err
	}
	return web.SeeOther(c, paths.Match(match.ID).Replay())
}
