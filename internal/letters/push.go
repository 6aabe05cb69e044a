package letters

import (
	"context"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/notice"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// WritePush words a push, or returns nil if it is out of date or its device no longer has the seat.
func (w *Writer) WritePush(ctx context.Context, queued *models.Mail, to *models.Subscription) (*notice.Push, error) {
	match, err := w.Tables.Peek(ctx, queued.MatchID)
	if err != nil || !mailing.PushStillNews(match, queued) {
		return nil, err
	}
	listeners, err := w.Mail.Listeners(ctx, match)
	if !slices.ContainsFunc(listeners, func(l models.Listener) bool { return l.SubscriptionID == to.ID && l.Seat == queued.Seat }) {
		return nil, err
	}
	profile, err := w.Store.Profile(ctx, to.ProfileID)
	if err != nil {
		return nil, err
	}
	language, known := msg.Find(profile.Lang)
	if !known {
		language, _ = msg.Find(to.Lang) // It gives English for a language that is not served.
	}
	// Unlike a mail's facts, these have no link to the seat.
	seat := game.Seat(queued.Seat)
	facts := notice.Match{Kind: queued.Kind, Game: match.Rules, Names: names.AllIn(language, match.Names()), Seat: seat, Waited: match.WaitsForPerson(seat)}
	facts.Inviter = inviterOf(match, facts)
	push := &notice.Push{Link: paths.Match(match.ID).Page(), Icon: paths.Picture("icon-192.png"), Language: language.Tag()}
	push.Title, push.Body = w.Views.Push(msg.With(ctx, language), facts)
	return push, nil
}
