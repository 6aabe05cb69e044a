// Package letters words each mail of the outbox, at the moment of sending.
package letters

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"quarterdeck/internal/mail"
	"quarterdeck/internal/picture"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views"
)

const (
	pictureWidth = 480
	// A mail tells the end of what happened. The page has the rest.
	maxNews      = 20
	maxNewsMoves = 40
)

// Writer is the site's mail.Writer.
type Writer struct {
	Store   *models.Store
	Tables  *table.Service
	BaseURL func() string
}

// Write words a mail, or returns nil if it is out of date or not wanted.
func (w *Writer) Write(ctx context.Context, queued *models.Mail) (*mail.Letter, error) {
	mailbox, err := w.Store.Mailbox(ctx, queued.Address)
	if err != nil {
		return nil, unlessGone(err)
	}
	if !mailbox.Wants(queued.Kind) {
		return nil, unlessGone(w.Tables.MailUnwanted(ctx, queued))
	}
	letter := &mail.Letter{ID: queued.ID, To: queued.Address, Unsubscribe: w.BaseURL() + "/u/" + mailbox.Token}
	var words *views.Mail
	if queued.Kind == models.SignInMail {
		words, err = w.signIn(ctx, queued)
	} else {
		words, err = w.aboutMatch(ctx, queued, Zone(mailbox.Zone), letter)
	}
	if words == nil {
		return nil, unlessGone(err)
	}
	words.Unsubscribe = letter.Unsubscribe
	var html strings.Builder
	if err := views.MailHTML(words).Render(ctx, &html); err != nil {
		return nil, err
	}
	letter.Subject, letter.Text, letter.HTML = words.Subject, words.Text(), html.String()
	return letter, nil
}

// Bounce shows a match's table that one of its addresses takes no mail.
func (w *Writer) Bounce(ctx context.Context, queued *models.Mail, reason string) error {
	return unlessGone(w.Tables.Bounce(ctx, queued, reason))
}

// Paused lets the pages say that mail is held up.
func (w *Writer) Paused(paused bool) { w.Tables.SetMailPaused(paused) }

// Delayed holds the clocks that wait for a match's mail.
func (w *Writer) Delayed(ctx context.Context, matchID string) error {
	return unlessGone(w.Tables.MailDelayed(ctx, matchID))
}

// Gone lets them run again.
func (w *Writer) Gone(ctx context.Context, matchID string) error {
	return unlessGone(w.Tables.MailGone(ctx, matchID))
}

// unlessGone drops the error of something that was deleted while its mail waited.
func unlessGone(err error) error {
	if errors.Is(err, models.ErrNotFound) || refusal.Is(err, refusal.Unknown) {
		return nil
	}
	return err
}

func (w *Writer) signIn(ctx context.Context, queued *models.Mail) (*views.Mail, error) {
	link, err := w.Store.SignIn(ctx, queued.SignIn)
	if err != nil {
		return nil, err
	}
	return views.SignInMailWithCode(w.BaseURL()+"/in/"+link.Token, link.Code, time.Until(link.Expires.Time())), nil
}

func (w *Writer) aboutMatch(ctx context.Context, queued *models.Mail, zone *time.Location, letter *mail.Letter) (*views.Mail, error) {
	match, err := w.Tables.Peek(ctx, queued.MatchID)
	if err != nil || !match.StillNews(queued) {
		return nil, err
	}
	seat := game.Seat(queued.Seat)
	// A seat's first invitation opens its thread, and all else answers that.
	opening := fmt.Sprintf("%s.%d", match.ID, queued.Seat)
	letter.Thread = []string{match.ID, opening}
	if queued.Kind == models.InvitationMail && queued.Stamp == 1 {
		letter.ID, letter.Thread = opening, letter.Thread[:1]
	}
	facts := views.MatchFacts{
		Game: match.Rules, Names: match.Names(), Seat: seat, Link: w.BaseURL() + "/s/" + match.MailToken(seat),
		Confirmed: match.Seats[seat].Confirmed, Waited: match.WaitsForPerson(seat), Forfeits: match.Forfeits,
		Seated: match.Seats[seat].ProfileID != "", Colour: views.BoardOf(match.Rules).Colours(match.Setup())[seat].Name,
		Limit: match.DecisionTime(), Zone: zone, Rematch: match.Seats[seat].Open, BeforeFirstMove: match.Marks[seat].Moved == 0,
	}
	for _, other := range match.Seats {
		// Whoever asks for a rematch from a mailed link is a guest, and not their seat's profile.
		accepted := facts.Rematch && !other.Open && other.Bot == "" && facts.Inviter == ""
		if accepted || (other.ProfileID != "" && other.ProfileID == match.CreatorID && other.Number != queued.Seat) {
			facts.Inviter = facts.Names[other.Number]
		}
	}
	if deadline := match.Deadline(seat); deadline != 0 && match.Paused == 0 {
		facts.Left = w.Tables.Left(match, deadline)
	} else if match.Marks[seat].ClockHeld && facts.Waited {
		facts.Left = facts.Limit // The clock starts when this mail has gone.
	}
	if match.Play != nil {
		facts.Winners = match.Play.Winners()
		if match.Play.Over() {
			facts.Ending = match.Play.Ending().Reason
		}
		if facts.News, err = w.news(ctx, match, seat); err != nil {
			return nil, err
		}
		if letter.Picture = boardPicture(match); letter.Picture != nil {
			facts.Picture = "cid:" + mail.PictureID
		}
	}
	return views.MatchMail(queued.Kind, facts), nil
}

// news is what happened since the reader's last move. A mail can be forwarded or
// previewed on a locked screen, so it tells only what is public.
func (w *Writer) news(ctx context.Context, match *table.Snapshot, seat game.Seat) ([]string, error) {
	entries, err := w.Tables.Log(ctx, match, max(match.Marks[seat].Moved+1, match.Version-maxNewsMoves))
	var news []string
	for _, entry := range entries {
		for _, event := range entry.Events {
			if event.VisibleTo(game.Spectator) {
				news = append(news, event.Text)
			}
		}
	}
	if len(news) > maxNews {
		news = append([]string{"The match's log has what came before these."}, news[len(news)-maxNews:]...)
	}
	return news, err
}

type pictureKey struct{}

// boardPicture is nil if drawing fails: a notice without a picture beats none.
func boardPicture(match *table.Snapshot) []byte {
	png, err := table.Memo(match, pictureKey{}, func() ([]byte, error) {
		var svg strings.Builder
		chart := views.Chart(match.Rules, match.Setup(), match.Names(), match.Play.Public())
		if err := chart.Render(context.Background(), &svg); err != nil {
			return nil, err
		}
		return picture.PNG([]byte(svg.String()), pictureWidth)
	})
	if err != nil {
		slog.Error("drawing a board for a mail", "game", match.Game, "error", err)
	}
	return png
}
