package mail

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/notice"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// In these notices, all that is not ours to word has an accent or no letter.
const link = "/1"

var (
	reader = notice.Reader{Zone: time.FixedZone("+01", 3600), Unsubscribe: "/2"}
	names  = []string{"Zoë", "José", "Åsa"}

	markup = regexp.MustCompile(`<img [^>]*alt="([^"]*)"[^>]*>|<[^>]*>`)
	word   = regexp.MustCompile(`\pL+`)
)

// matchNotices has each kind of mail, in each case that changes its words.
func matchNotices(g *game.Game, setup game.Setup) (notices []notice.Match) {
	plain := notice.Match{Reader: reader, Game: g, Setup: setup, Names: names, Link: link}
	add := func(kind models.MailKind, edit func(*notice.Match)) {
		match := plain
		match.Kind = kind
		edit(&match)
		notices = append(notices, match)
	}
	for bits := range 1 << 6 {
		add(models.InvitationMail, func(m *notice.Match) {
			m.Rematch, m.Seated, m.Confirmed, m.Waited = bits&1 != 0, bits&2 != 0, bits&4 != 0, bits&8 != 0
			if bits&16 != 0 {
				m.Inviter = names[1]
			}
			if bits&32 != 0 {
				m.Limit, m.Left = 72*time.Hour, time.Hour
			}
		})
	}
	add(models.InvitationMail, func(m *notice.Match) { m.Challenge, m.Inviter = true, names[1] })
	for _, kind := range []models.MailKind{models.TurnMail, models.ReminderMail, models.StandInMail, models.NewLinkMail} {
		for _, first := range []bool{false, true} {
			add(kind, func(m *notice.Match) {
				m.BeforeFirstMove, m.Forfeits, m.MoreNews, m.Left, m.Picture = first, first, true, time.Minute, link
				m.News = []game.Event{game.NewEvent("game.ending.stopped")}
			})
		}
	}
	for _, winners := range [][]game.Seat{nil, {0}, {1}, {0, 1}, {0, 1, 2}} {
		add(models.ResultMail, func(m *notice.Match) { m.Winners, m.Ending = winners, game.Ended("game.ending.stopped") })
	}
	return notices
}

func TestEveryMailIsWordedInItsReadersLanguage(t *testing.T) {
	ctx := msg.With(t.Context(), msg.Pseudo)
	var seen strings.Builder
	check := func(mail notice.Worded, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(mail.HTML, `<html lang="en-XA">`) {
			t.Errorf("%q does not name its language", mail.Subject)
		}
		read := mail.Subject + "\n" + mail.Text + html.UnescapeString(markup.ReplaceAllString(mail.HTML, " $1 "))
		seen.WriteString(read)
		for _, found := range word.FindAllString(read, -1) {
			if utf8.RuneCountInString(found) == len(found) {
				t.Fatalf("%q has no accent in:\n%s", found, read)
			}
		}
	}
	for _, code := range []string{"", "12345678"} {
		check(Views{}.SignIn(ctx, notice.SignIn{Reader: reader, Link: link, Code: code, Left: 15 * time.Minute}))
	}
	for _, g := range rules.Games {
		setup, err := g.NewSetup(g.MinSeats, nil) // It only gives the reader's colour.
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range matchNotices(g, setup) {
			check(Views{}.Match(ctx, match))
		}
	}
	wantWholeCatalogue(t, seen.String())
}

func TestAMailsTextHasNoSoftHyphen(t *testing.T) {
	g := rules.Games[0]
	setup, _ := g.NewSetup(g.MinSeats, nil) // It only gives the reader's colour.
	mail, err := Views{}.Match(t.Context(), notice.Match{
		Kind: models.TurnMail, Game: g, Setup: setup, Names: names, Link: link,
		News: []game.Event{game.NewEvent("text.verbatim", "Value", "Eisen\u00adhammer")},
	})
	if err != nil || !strings.Contains(mail.Text, "Eisenhammer") {
		t.Errorf("the mail says %q: %v", mail.Text, err)
	}
}

// wantWholeCatalogue fails on a message that no notice above has brought out.
func wantWholeCatalogue(t *testing.T, seen string) {
	t.Helper()
	const file = "messages/mail.en.toml"
	content, err := messageFiles.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	outlines, err := msg.Outlines(file, content)
	if err != nil || len(outlines) == 0 {
		t.Fatalf("the catalogue has %d messages: %v", len(outlines), err)
	}
	for key, outline := range outlines {
		var args []any
		for _, name := range outline.Arguments {
			args = append(args, name, "\x00")
		}
		if !regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(msg.Pseudo.T(key, args...)), "\x00", ".+")).MatchString(seen) {
			t.Errorf("no mail in this test says %s", key)
		}
	}
}
