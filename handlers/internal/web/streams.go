package web

import (
	"context"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/accounts"
)

// WhileSignedIn gives a stream's context, which ends when its browser stops being
// who it was. A stream that was opened with a token has no actor, and checks the token itself.
func (b *Browsers) WhileSignedIn(c echo.Context) (ctx context.Context, release func()) {
	if actor, known := c.Get(actorKey).(accounts.Actor); known {
		return b.Accounts.Follow(c.Request().Context(), actor)
	}
	return c.Request().Context(), func() {}
}

// MayHear reports whether a stream with that context may send anything more.
func (b *Browsers) MayHear(ctx context.Context, c echo.Context) bool {
	actor, known := c.Get(actorKey).(accounts.Actor)
	return !known || b.Accounts.MayHear(ctx, actor)
}
