// Package views keeps the names of the release for the programs that use them.
// The pages are in the packages below it, one for each feature.
package views

import (
	"net/url"
	"time"

	"github.com/a-h/templ"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/notice"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/account"
	"quarterdeck/views/boards"
	"quarterdeck/views/forms"
	"quarterdeck/views/layout"
	"quarterdeck/views/learn"
	"quarterdeck/views/mail"
	"quarterdeck/views/match"
	"quarterdeck/views/night"
	"quarterdeck/views/replay"
	"quarterdeck/views/site"
	"quarterdeck/views/ui"
)

// Who can take a seat.
const (
	SitterMe     = forms.SitterMe
	SitterFriend = forms.SitterFriend
	SitterMail   = forms.SitterMail
	SitterLocal  = forms.SitterLocal
	SitterBot    = forms.SitterBot
	SitterNone   = forms.SitterNone
)

// Account is account.Account.
type Account = account.Account

// Link is forms.Link.
type Link = forms.Link

// Visitor is layout.Visitor.
type Visitor = layout.Visitor

// LessonPlace is learn.Place.
type LessonPlace = learn.Place

// AtNight is match.AtNight.
type AtNight = match.AtNight

// Guest is match.Guest.
type Guest = match.Guest

// Invitation is match.Invitation.
type Invitation = match.Invitation

// LogLine is match.LogLine.
type LogLine = match.LogLine

// Player is match.Player.
type Player = match.Player

// Settings is match.Settings.
type Settings = match.Settings

// SlowPlay is match.SlowPlay.
type SlowPlay = match.SlowPlay

// Table is match.View.
type Table = match.View

// ClassList is night.ClassList.
type ClassList = night.ClassList

// Console is night.Console.
type Console = night.Console

// Door is night.Door.
type Door = night.Door

// NightLimits is night.Limits.
type NightLimits = night.Limits

// Night is night.Night.
type Night = night.Night

// NightPlayer is night.Player.
type NightPlayer = night.Player

// Projector is night.Projector.
type Projector = night.Projector

// NightSeat is night.Seat.
type NightSeat = night.Seat

// NightTable is night.Table.
type NightTable = night.Table

// Chances is replay.Chances.
type Chances = replay.Chances

// DiceCheck is replay.DiceCheck.
type DiceCheck = replay.DiceCheck

// TurningPoint is replay.TurningPoint.
type TurningPoint = replay.TurningPoint

// MailForm is site.MailForm.
type MailForm = site.MailForm

// Lesson is learn.Lesson, with the names that its fields were released with.
type Lesson struct {
	LessonPlace
	Table   *Table
	Verdict lesson.Verdict
	Remark  string
	Shown   bool
}

func (l *Lesson) current() *learn.Lesson {
	return &learn.Lesson{Place: l.LessonPlace, View: l.Table, Verdict: l.Verdict, Remark: l.Remark, Shown: l.Shown}
}

// Replay is replay.Replay, with the names that its fields were released with.
type Replay struct {
	*Table
	Move, Last       int
	Viewers          []game.Seat
	As               game.Seat
	Finished, Opened bool
	Playing          bool
	Link             Link
	Turn             *TurningPoint
}

// URL is the address of another move in the same view.
func (r *Replay) URL(move int) string { return r.current().URL(move) }

func (r *Replay) current() *replay.Replay {
	return &replay.Replay{
		View: r.Table, Move: r.Move, Last: r.Last, Viewers: r.Viewers, As: r.As,
		Finished: r.Finished, Opened: r.Opened, Playing: r.Playing, Link: r.Link, Turn: r.Turn,
	}
}

// Review is replay.Review, with the names that its fields were released with.
type Review struct {
	*Table
	Last   int
	Points []Chances
	Turns  []*TurningPoint
}

func (r *Review) current() *replay.Review {
	return &replay.Review{View: r.Table, Last: r.Last, Points: r.Points, Turns: r.Turns}
}

// Home is site.Home with all the matches on one page.
func Home(visitor Visitor, matches []models.HeldMatch, nights []models.OwnNight) templ.Component {
	return site.Home(visitor, site.Front{Matches: account.MatchList{Matches: matches, Page: 1}, Nights: nights})
}

// ConfirmSignIn is account.WelcomeAboard for a mailed link.
func ConfirmSignIn(visitor Visitor, address string) templ.Component {
	return account.WelcomeAboard(visitor, account.Welcome{As: address})
}

// CheckYourMail is account.CheckYourMail.
func CheckYourMail(visitor Visitor, words string) templ.Component {
	return account.CheckYourMail(visitor, words)
}

// DeadSeatLink is account.DeadSeatLink.
func DeadSeatLink(visitor Visitor, matchID, address, refusal string, mailOff bool) templ.Component {
	return account.DeadSeatLink(visitor, matchID, address, refusal, mailOff)
}

// MailChoices is account.MailChoices.
func MailChoices(visitor Visitor, mailbox *models.Mailbox, done string) templ.Component {
	return account.MailChoices(visitor, mailbox, done)
}

// Profile is account.Profile.
func Profile(visitor Visitor, a Account) templ.Component { return account.Profile(visitor, a) }

// SignIn is account.SignIn.
func SignIn(visitor Visitor, address, refusal string) templ.Component {
	return account.SignIn(visitor, address, refusal)
}

// Chart is boards.Chart.
func Chart(g *game.Game, setup game.Setup, names []string, public game.Public) templ.Component {
	return boards.Chart(g, setup, names, public)
}

// BoardOf is boards.Of.
func BoardOf(g *game.Game) *ui.Board { return boards.Of(g) }

// OptionField is forms.OptionField.
func OptionField(key string) string { return forms.OptionField(key) }

// SeatField is forms.SeatField.
func SeatField(field string, seat int) string { return forms.SeatField(field, seat) }

// Problem is layout.Problem for a reason that is an English clause.
func Problem(visitor Visitor, heading, reason string) templ.Component {
	return layout.Problem(visitor, heading, ui.Capitalised(reason)+".")
}

// LessonBoard is learn.Board.
func LessonBoard(l *Lesson) templ.Component { return learn.Board(l.current()) }

// LessonEnd is learn.End.
func LessonEnd(visitor Visitor, place LessonPlace) templ.Component {
	return learn.End(visitor, place)
}

// LessonPage is learn.Page.
func LessonPage(visitor Visitor, l *Lesson) templ.Component {
	return learn.Page(visitor, l.current())
}

// Board is match.Board.
func Board(t *Table) templ.Component { return match.Board(t) }

// Links is match.Links.
func Links(visitor Visitor, t *Table, watch, seat Link) templ.Component {
	return match.Links(visitor, t, watch, seat)
}

// Match is match.Page.
func Match(visitor Visitor, t *Table) templ.Component { return match.Page(visitor, t) }

// Resign is match.Resign.
func Resign(visitor Visitor, t *Table) templ.Component { return match.Resign(visitor, t) }

// TableSettings is match.SettingsPage.
func TableSettings(visitor Visitor, t *Table, s Settings) templ.Component {
	return match.SettingsPage(visitor, t, s)
}

// WholeLog is match.WholeLog.
func WholeLog(visitor Visitor, t *Table) templ.Component { return match.WholeLog(visitor, t) }

// WriteMessage is match.WholeChat with the messages that the table holds.
func WriteMessage(visitor Visitor, t *Table, typed string) templ.Component {
	return match.WholeChat(visitor, t, match.ChatPage{Messages: t.Chat, Latest: true, Typed: typed})
}

// ChooseGame is night.ChooseGame.
func ChooseGame(visitor Visitor, c Console) templ.Component {
	return night.ChooseGame(visitor, c)
}

// ClassListForm is night.ClassListForm.
func ClassListForm(visitor Visitor, c Console, list ClassList) templ.Component {
	return night.ClassListForm(visitor, c, list)
}

// ConsoleBoard is night.ConsoleBoard.
func ConsoleBoard(c Console) templ.Component { return night.ConsoleBoard(c) }

// ConsolePage is night.ConsolePage.
func ConsolePage(visitor Visitor, c Console, refusal string) templ.Component {
	return night.ConsolePage(visitor, c, refusal)
}

// DeleteNight is night.Delete.
func DeleteNight(visitor Visitor, c Console) templ.Component { return night.Delete(visitor, c) }

// EndRound is night.EndRound.
func EndRound(visitor Visitor, c Console) templ.Component { return night.EndRound(visitor, c) }

// EnterCode is night.EnterCode.
func EnterCode(visitor Visitor, typed, refusal string) templ.Component {
	return night.EnterCode(visitor, typed, refusal)
}

// JoinNight is night.Join.
func JoinNight(visitor Visitor, n *Night, door Door) templ.Component {
	return night.Join(visitor, n, door)
}

// NewNight is night.New.
func NewNight(visitor Visitor, limits NightLimits, typed, refusal string) templ.Component {
	return night.New(visitor, limits, typed, msg.English.Tag(), refusal)
}

// NightPerson is night.Person.
func NightPerson(visitor Visitor, c Console, player NightPlayer, seat *NightSeat, refusal string) templ.Component {
	return night.Person(visitor, c, player, seat, refusal)
}

// ProjectorBoard is night.ProjectorBoard.
func ProjectorBoard(p Projector) templ.Component { return night.ProjectorBoard(p) }

// ProjectorPage is night.ProjectorPage.
func ProjectorPage(visitor Visitor, p Projector) templ.Component {
	return night.ProjectorPage(visitor, p)
}

// Room is night.Room.
func Room(visitor Visitor, n *Night, you NightPlayer) templ.Component {
	return night.Room(visitor, n, you)
}

// RoomBoard is night.RoomBoard.
func RoomBoard(n *Night, you NightPlayer, matchID string) templ.Component {
	return night.RoomBoard(n, you, matchID)
}

// RoundForm is night.RoundForm.
func RoundForm(visitor Visitor, c Console, g *game.Game, sizes []int, form url.Values, refusal string) templ.Component {
	return night.RoundForm(visitor, c, g, sizes, form, refusal)
}

// NightSettings is night.Settings.
func NightSettings(visitor Visitor, c Console, host, projector Link) templ.Component {
	return night.Settings(visitor, c, host, projector)
}

// TableField is night.TableField.
func TableField(personID string) string { return night.TableField(personID) }

// Wifi is night.Wifi.
func Wifi(visitor Visitor, link Link, refusal string) templ.Component {
	return night.Wifi(visitor, link, refusal)
}

// ReplayBoard is replay.Board.
func ReplayBoard(r *Replay) templ.Component { return replay.Board(r.current()) }

// CheckedFile is replay.CheckedFile.
func CheckedFile(visitor Visitor, check *DiceCheck) templ.Component {
	return replay.CheckedFile(visitor, check)
}

// FairDice is replay.FairDice.
func FairDice(visitor Visitor, t *Table, check *DiceCheck) templ.Component {
	return replay.FairDice(visitor, t, check)
}

// OpenFile is replay.OpenFile.
func OpenFile(visitor Visitor, hash, refusal string) templ.Component {
	return replay.OpenFile(visitor, hash, refusal)
}

// ReplayPage is replay.Page.
func ReplayPage(visitor Visitor, r *Replay) templ.Component {
	return replay.Page(visitor, r.current())
}

// PlayOnSitters is replay.PlayOnSitters in English.
func PlayOnSitters() (choices []game.Choice) {
	for _, sitter := range replay.PlayOnSitters() {
		choices = append(choices, game.Choice{Value: sitter.Value, Label: sitter.Label.String()})
	}
	return choices
}

// ReviewPage is replay.ReviewPage.
func ReviewPage(visitor Visitor, r *Review) templ.Component {
	return replay.ReviewPage(visitor, r.current())
}

// ReviewUnderWay is replay.ReviewUnderWay.
func ReviewUnderWay(visitor Visitor, t *Table, percent int) templ.Component {
	return replay.ReviewUnderWay(visitor, t, percent)
}

// ViewName is replay.ViewName.
func ViewName(viewer game.Seat) string { return replay.ViewName(viewer) }

// NewMatch is site.NewMatch.
func NewMatch(visitor Visitor, board *ui.Board, form url.Values, refusal string, asks MailForm) templ.Component {
	return site.NewMatch(visitor, board, form, refusal, asks)
}

// Rules is site.Rules.
func Rules(visitor Visitor, board *ui.Board, matchID string) templ.Component {
	return site.Rules(visitor, board, matchID)
}

// Mail is a mail's words, from which both its parts are made.
type Mail = mail.Mail

// MailHTML is mail.HTML.
func MailHTML(m *Mail) templ.Component { return mail.HTML(m) }

// SignInMail carries a sign-in link.
func SignInMail(link string, left time.Duration) *Mail {
	return mail.SignIn(msg.English, notice.SignIn{Link: link, Left: left})
}

// MatchFacts is a notice.Match whose words are already in English.
type MatchFacts struct {
	Game                      *game.Game
	Names                     []string
	Seat                      game.Seat
	Colour, Link, Inviter     string
	Confirmed, Waited, Seated bool
	Left                      time.Duration
	Forfeits                  bool
	News                      []string
	Picture                   string
	Winners                   []game.Seat
	Ending                    string
}

// MatchMail words a mail about a match.
func MatchMail(kind models.MailKind, f MatchFacts) *Mail {
	var news []game.Event
	for _, line := range f.News {
		news = append(news, game.Event{Text: line})
	}
	return mail.Match{Tagline: BoardOf(f.Game).Pitch, Colour: msg.Verbatim(f.Colour), Match: notice.Match{
		Kind: kind, Game: f.Game, Names: f.Names, Seat: f.Seat, Link: f.Link, Inviter: f.Inviter,
		Confirmed: f.Confirmed, Waited: f.Waited, Seated: f.Seated, Left: f.Left, Forfeits: f.Forfeits,
		News: news, Picture: f.Picture, Winners: f.Winners, Ending: game.Conclusion{Ending: game.Ending{Reason: f.Ending}},
	}}.Mail(msg.English)
}
