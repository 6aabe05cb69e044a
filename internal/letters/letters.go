// Package letters turns each mail of the outbox into a letter, from how things stand at the moment of sending.
package letters

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"quarterdeck/internal/league"
	"quarterdeck/internal/mail"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/notice"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/picture"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	pictureWidth = 480
	// A mail tells the end of what happened. The page has the rest.
	maxNews      = 20
	maxNewsMoves = 40
)

// Views words and draws what a letter tells, in the language of the context.
type Views interface {
	SignIn(ctx context.Context, link notice.SignIn) (notice.Worded, error)
	Match(ctx context.Context, match notice.Match) (notice.Worded, error)
	League(ctx context.Context, league notice.League) (notice.Worded, error)
	Push(ctx context.Context, match notice.Match) (title, body string)
	// Board returns an SVG.
	Board(ctx context.Context, match notice.Match, public game.Public) (string, error)
}

// Writer is the site's mail.Writer and push.Writer.
type Writer struct {
	Store   *models.Store
	Tables  *table.Service
	Clocks  *clocks.Service
	Mail    *mailing.Service
	Leagues *league.Service
	Views   Views
	BaseURL func() string
}

// Write words a mail, or returns nil if it is out of date or not wanted.
func (w *Writer) Write(ctx context.Context, queued *models.Mail) (*mail.Letter, error) {
	mailbox, err := w.Store.Mailbox(ctx, queued.Address)
	if err != nil {
		return nil, unlessGone(err)
	}
	if !mailbox.Wants(queued.Kind) {
		return nil, unlessGone(w.Mail.Unwanted(ctx, queued))
	}
	reader := notice.Reader{Zone: Zone(mailbox.Zone), Unsubscribe: w.BaseURL() + paths.Mailbox(mailbox.Token)}
	write := w.aboutMatch
	if queued.Kind == models.SignInMail {
		write = w.signIn
	} else if queued.LeagueID != "" {
		write = w.aboutLeague
	}
	letter, err := write(ctx, queued, reader)
	if err != nil {
		return nil, unlessGone(err)
	}
	return letter, nil
}

// inLanguage gives the context its reader's language: that of the profile at the
// address, else the fallback, which is its holder's, the seat's or the request's, else English.
func (w *Writer) inLanguage(ctx context.Context, address, fallback string) (context.Context, error) {
	profile, err := w.Store.ProfileByAddress(ctx, address)
	if err != nil && !errors.Is(err, models.ErrNotFound) {
		return ctx, err
	}
	language, known := msg.Find(profile.Lang)
	if !known {
		language, _ = msg.Find(fallback) // It gives English for a language that is not served.
	}
	return msg.With(ctx, language), nil
}

func newLetter(ctx context.Context, queued *models.Mail, reader notice.Reader, words notice.Worded) *mail.Letter {
	return &mail.Letter{
		ID: queued.ID, To: queued.Address, Unsubscribe: reader.Unsubscribe,
		Language: msg.In(ctx).Tag(), Subject: words.Subject, Text: words.Text, HTML: words.HTML,
	}
}

// Bounce shows a match's players, or a league's host, that one of its addresses takes no mail.
func (w *Writer) Bounce(ctx context.Context, queued *models.Mail, reason string) error {
	if queued.LeagueID != "" {
		return unlessGone(w.Leagues.Bounce(ctx, queued, reason))
	}
	return unlessGone(w.Mail.Bounce(ctx, queued, reason))
}

// Paused lets the pages say that mail is held up.
func (w *Writer) Paused(paused bool) { w.Mail.SetPaused(paused) }

// Delayed holds the clocks that wait for a match's mail.
func (w *Writer) Delayed(ctx context.Context, matchID string) error {
	return unlessGone(w.Mail.Delayed(ctx, matchID))
}

// Gone lets them run again.
func (w *Writer) Gone(ctx context.Context, matchID string) error {
	return unlessGone(w.Mail.Gone(ctx, matchID))
}

// unlessGone drops the error of something that was deleted while its mail waited.
func unlessGone(err error) error {
	if table.IsGone(err) {
		return nil
	}
	return err
}

func (w *Writer) signIn(ctx context.Context, queued *models.Mail, reader notice.Reader) (*mail.Letter, error) {
	link, err := w.Store.SignIn(ctx, queued.SignIn)
	if err != nil {
		return nil, err
	}
	if ctx, err = w.inLanguage(ctx, queued.Address, queued.Lang); err != nil {
		return nil, err
	}
	words, err := w.Views.SignIn(ctx, notice.SignIn{Reader: reader, Link: w.BaseURL() + paths.SignInLink(link.Token), Code: link.Code, Left: time.Until(link.Expires.Time())})
	return newLetter(ctx, queued, reader, words), err
}

func (w *Writer) aboutMatch(ctx context.Context, queued *models.Mail, reader notice.Reader) (*mail.Letter, error) {
	match, err := w.Tables.Peek(ctx, queued.MatchID)
	// A match whose league has been deleted is no longer anyone's next.
	if err != nil || !mailing.StillNews(match, queued) || (queued.Kind == models.NextMatchMail && match.LeagueID == "") {
		return nil, err
	}
	chosen, err := w.Store.ChoiceAtSeat(ctx, match.ID, queued.Seat)
	if err != nil {
		return nil, err
	}
	if ctx, err = w.inLanguage(ctx, queued.Address, cmp.Or(chosen, match.Seats[queued.Seat].Lang)); err != nil {
		return nil, err
	}
	facts := w.facts(msg.In(ctx), match, queued, reader)
	if facts.League, err = w.leagueOf(ctx, match); err != nil {
		return nil, err
	}
	var png []byte
	if match.Play != nil {
		news, err := w.news(ctx, match, facts.Seat)
		if err != nil {
			return nil, err
		}
		facts.News, facts.MoreNews = news[max(0, len(news)-maxNews):], len(news) > maxNews
		if png = w.picture(ctx, match, facts); png != nil {
			facts.Picture = "cid:" + mail.PictureID
		}
	}
	words, err := w.Views.Match(ctx, facts)
	letter := newLetter(ctx, queued, reader, words)
	letter.Picture = png
	// A seat's first invitation opens its thread, and all else answers that.
	opening := fmt.Sprintf("%s.%d", match.ID, queued.Seat)
	letter.Thread = []string{match.ID, opening}
	if queued.Kind == models.InvitationMail && queued.Stamp == 1 {
		letter.ID, letter.Thread = opening, letter.Thread[:1]
	}
	return letter, err
}

// inviterOf names whoever set the table for the reader, if that is known.
func inviterOf(match *table.Snapshot, facts notice.Match) (name string) {
	for _, other := range match.Seats {
		// Whoever asks for a rematch from a mailed link is a guest, and not their seat's profile.
		accepted := facts.Rematch && !other.Open && other.Bot == "" && name == ""
		if accepted || (other.ProfileID != "" && other.ProfileID == match.CreatorID && other.Number != int(facts.Seat)) {
			name = facts.Names[other.Number]
		}
	}
	return name
}

func (w *Writer) facts(language *msg.Language, match *table.Snapshot, queued *models.Mail, reader notice.Reader) notice.Match {
	seat := game.Seat(queued.Seat)
	facts := notice.Match{
		Reader: reader, Kind: queued.Kind, Game: match.Rules, Setup: match.Setup(), Names: names.AllIn(language, match.Names()), Seat: seat, Link: w.BaseURL() + paths.SeatLink(match.MailToken(seat)),
		Confirmed: match.Seats[seat].Confirmed, Waited: match.WaitsForPerson(seat), Forfeits: match.Forfeits,
		Seated: match.Seats[seat].ProfileID != "", Limit: match.DecisionTime(), BeforeFirstMove: match.Marks[seat].Moved == 0,
		Rematch: match.Seats[seat].Open && !match.Challenge, Challenge: match.Seats[seat].Open && match.Challenge,
	}
	facts.Inviter = inviterOf(match, facts)
	if deadline := match.Deadline(seat); deadline != 0 && match.Paused == 0 {
		facts.Left = w.Clocks.Left(match, deadline)
	} else if match.Marks[seat].ClockHeld && facts.Waited {
		facts.Left = facts.Limit // The clock starts when this mail has gone.
	}
	if match.Play != nil {
		facts.Winners = match.Play.Winners()
		if match.Play.Over() {
			facts.Ending = match.Conclusion()
		}
	}
	return facts
}

// news is what happened since the reader's last move. A mail can be forwarded or
// previewed on a locked screen, so it tells only what is public.
func (w *Writer) news(ctx context.Context, match *table.Snapshot, seat game.Seat) ([]game.Event, error) {
	entries, err := w.Tables.Log(ctx, match, max(match.Marks[seat].Moved+1, match.Version-maxNewsMoves))
	var news []game.Event
	for _, entry := range entries {
		for _, event := range entry.Events {
			if event.VisibleTo(game.Spectator) {
				news = append(news, event)
			}
		}
	}
	return news, err
}

type pictureKey struct{ language *msg.Language }

// picture is nil if drawing fails: a notice without a picture beats none.
func (w *Writer) picture(ctx context.Context, match *table.Snapshot, facts notice.Match) []byte {
	png, err := table.Memo(match, pictureKey{msg.In(ctx)}, func() ([]byte, error) {
		// Other letters share the result, so this one's end does not cut it short.
		svg, err := w.Views.Board(context.WithoutCancel(ctx), facts, match.Play.Public())
		if err != nil {
			return nil, err
		}
		return picture.PNG([]byte(svg), pictureWidth)
	})
	if err != nil {
		slog.Error("drawing a board for a mail", "game", match.Game, "error", err)
	}
	return png
}
