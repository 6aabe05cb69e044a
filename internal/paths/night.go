package paths

import (
	"net/url"
	"strconv"
	"strings"
)

// The pages of game nights that need no code.
const (
	NewNight  = "/host"
	EnterCode = "/j"
	// Presence is where a page tells that its visitor is still there, and hears where they are wanted. As a link, it leads to their room.
	Presence = "/here"
)

// WithNight tells Presence which night is meant. Without an id it is the one that the visitor has been at today.
func WithNight(address, nightID string) string {
	if nightID == "" {
		return address
	}
	return with(address, "night", nightID)
}

// HostLink makes whoever opens it a host of the night.
func HostLink(token string) string { return "/h/" + token }

// Projector is the page for the room's big screen.
func Projector(token string) string { return "/p/" + token }

// Room is where a night's players join and wait.
func Room(code string) string { return EnterCode + "/" + code }

// Device is a night's code. Its methods give the pages of the names on one device.
type Device string

// AnyDevice gives the patterns of those routes.
const AnyDevice Device = ":code"

// Names shows who is on the device, and adds someone.
func (d Device) Names() string { return Room(string(d)) + "/names" }

// NotMe takes a name off the device.
func (d Device) NotMe() string { return Room(string(d)) + "/not-me" }

// WithNames makes a match's way to its Room lead to the Device's Names.
func WithNames(room string) string { return with(room, "to", "names") }

// StreamOf pushes the changes of a room, a console or a projector.
func StreamOf(page string) string {
	if path, query, has := strings.Cut(page, "?"); has {
		return path + "/stream?" + query
	}
	return page + "/stream"
}

// Console is a night's code. Its methods give the host's pages and forms.
type Console string

// AnyConsole gives the patterns of a console's routes.
const AnyConsole Console = ":code"

// Below is for callers that are handed the end of an address. Others use the method of that name.
func (c Console) Below(suffix string) string { return "/n/" + url.PathEscape(string(c)) + suffix }

// Round sets up a round of one game.
func (c Console) Round(gameID string) string { return c.ChooseGame() + "/" + gameID }

// Person renames, frees or removes one person.
func (c Console) Person(id string) string { return c.Below("/people/" + url.PathEscape(id)) }

// Page is the console itself.
func (c Console) Page() string { return c.Below("") }

// Results downloads the standings.
func (c Console) Results() string { return c.Below("/results.csv") }

// Settings shows and changes the night's settings.
func (c Console) Settings() string { return c.Below("/settings") }

// ClassList reads and previews a class list.
func (c Console) ClassList() string { return c.Below("/list") }

// UseClassList keeps a previewed class list.
func (c Console) UseClassList() string { return c.Below("/list/use") }

// ChooseGame picks the next round's game.
func (c Console) ChooseGame() string { return c.Below("/round") }

// EndRound asks, and then ends the round.
func (c Console) EndRound() string { return c.Below("/end") }

// Delete asks, and then deletes the night.
func (c Console) Delete() string { return c.Below("/delete") }

// Pause stops or starts every match of the round.
func (c Console) Pause() string { return c.Below("/pause") }

// Limit sets the round's time limit.
func (c Console) Limit() string { return c.Below("/limit") }

// Message shows a message to everyone.
func (c Console) Message() string { return c.Below("/message") }

// Seat seats latecomers.
func (c Console) Seat() string { return c.Below("/seat") }

// Release asks, and then frees every name for another device.
func (c Console) Release() string { return c.Below("/release") }

// Register lists who is here and who is away.
func (c Console) Register() string { return c.Below("/people") }

// Crews shows and changes the crews.
func (c Console) Crews() string { return c.Below("/crews") }

// Teach starts or ends a lesson.
func (c Console) Teach() string { return c.Below("/teach") }

// Replay puts a finished table on the projector, or takes it down.
func (c Console) Replay() string { return c.Below("/replay") }

// Rounds lists the rounds so far.
func (c Console) Rounds() string { return c.Below("/rounds") }

// AnyDiscard is the pattern of Console.Discard.
var AnyDiscard = AnyConsole.Rounds() + "/:number"

// Discard asks, and then discards a round or counts it again. A round keeps this number when others are discarded.
func (c Console) Discard(number int) string { return c.Rounds() + "/" + strconv.Itoa(number) }
