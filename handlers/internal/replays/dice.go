package replays

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/msg"
	"quarterdeck/models"
	replayview "quarterdeck/views/replay"
)

func (h *Handlers) verifyFile(c echo.Context, sent upload) error {
	check, status := checkDice(sent.file, sent.hash), http.StatusOK
	if check.Failure != "" {
		status = http.StatusUnprocessableEntity
	}
	return web.Render(c, status, replayview.CheckedFile(h.Browsers.Visitor(c), check))
}

func (h *Handlers) showDice(v *visit.Visit) error {
	var check *replayview.DiceCheck
	if v.Match.Status == models.Over {
		err := withWholeLog(v, func() error {
			file, err := h.Tables.Export(v.Ctx(), v.Match)
			if err == nil {
				check = checkDice(file, v.Match.SeedHash())
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return web.Render(v, http.StatusOK, replayview.FairDice(h.Browsers.Visitor(v), v.View(), check))
}

func checkDice(file *matchfile.File, noted string) *replayview.DiceCheck {
	verdict, err := file.Verify(noted)
	if err != nil {
		fault := matchfile.Explain(err)
		return &replayview.DiceCheck{Failure: fault.Error(), Says: msg.Of(fault)}
	}
	return &replayview.DiceCheck{Verdict: verdict}
}
