package paths

import "net/url"

// The pages of game nights that need no code.
const (
	NewNight  = "/host"
	EnterCode = "/j"
	// Presence is where a page tells that its visitor is still there.
	Presence = "/here"
)

// HostLink makes whoever opens it a host of the night.
func HostLink(token string) string { return "/h/" + token }

// Projector is the page for the room's big screen.
func Projector(token string) string { return "/p/" + token }

// Room is where a night's players join and wait.
func Room(code string) string { return EnterCode + "/" + code }

// StreamOf pushes the changes of a room, a console or a projector.
func StreamOf(page string) string { return page + "/stream" }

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

// Release frees every name for another device.
func (c Console) Release() string { return c.Below("/release") }
