package matches

import (
	"bytes"
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
)

// showPicks gives a page's script the boards that the viewer's next taps lead to.
func (h *Handlers) showPicks(v *visit.Visit) error {
	if !web.WantsFragment(v) {
		return v.RedirectToMatch()
	}
	picks, err := v.View().Picks(v.Ctx())
	if err != nil {
		return err
	}
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(picks); err != nil {
		return err
	}
	return web.Send(v, http.StatusOK, echo.MIMEApplicationJSON, body.Bytes(), func() []byte { return live.Gzip(body.Bytes()) })
}
