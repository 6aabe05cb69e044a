package web

import (
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/address"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// GameOf is the game that the address names.
func GameOf(c echo.Context) (*game.Game, error) {
	g, err := rules.Find(c.Param("game"))
	if err != nil {
		return nil, refusal.From(refusal.Unknown, err)
	}
	return g, nil
}

// FormNumber reads a whole number. An empty field is zero.
func FormNumber(c echo.Context, field string) (int, error) {
	typed := strings.TrimSpace(c.FormValue(field))
	number, err := strconv.Atoi(typed)
	if err != nil && typed != "" {
		return 0, refusal.New(refusal.Invalid, "web.request.not-a-number", "Typed", msg.Quote(typed, 40))
	}
	return number, nil
}

// FormAddress reads a form's mail address.
func FormAddress(c echo.Context) (string, error) {
	mailbox, _, err := address.Parse(c.FormValue("address"))
	if err != nil {
		return "", refusal.From(refusal.Invalid, err)
	}
	return mailbox, nil
}

// CleanPick is a half-made move as the rules spell it, or "" if it is too long.
func CleanPick(pick string) string {
	if len(pick) > game.MaxMoveLength {
		return ""
	}
	return strings.Join(strings.Fields(strings.ToLower(pick)), " ")
}

// FormID reads an id or a token. Other text gives "", since PostgreSQL would refuse some of it.
func FormID(c echo.Context, field string) string {
	if id := c.FormValue(field); !strings.ContainsFunc(id, func(r rune) bool { return r < '0' || r > 'z' }) {
		return id
	}
	return ""
}
