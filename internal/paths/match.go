package paths

// The lists of a visitor's own matches.
const (
	OwnMatches    = "/matches"
	HiddenMatches = OwnMatches + "?hidden=true"
	// NextMatch leads to the match that has waited longest for the visitor.
	NextMatch = "/next"
)

// OwnMatchesPage is a page, from 1, of the visitor's listed or hidden matches.
func OwnMatchesPage(page int, hidden bool) string {
	if hidden {
		return withNumber(HiddenMatches, "page", page)
	}
	return withNumber(OwnMatches, "page", page)
}

// WaitingCount answers with how many matches call for the visitor.
const WaitingCount = "/waiting.json"

// Waiting is WaitingCount, leaving out a match if one is named.
func Waiting(besideID string) string {
	if besideID == "" {
		return WaitingCount
	}
	return with(WaitingCount, "beside", besideID)
}

// PlayNow starts a match against bots.
func PlayNow(gameID string) string { return "/play/" + gameID }

// NewMatch is the form for a match with friends.
func NewMatch(gameID string) string { return "/new/" + gameID }

// SeatLink gives a seat to whoever opens it.
func SeatLink(token string) string { return "/s/" + token }

// AsSeat names the seat that a shared device shows or speaks for. A negative seat names none.
func AsSeat(address string, seat int) string {
	if seat < 0 {
		return address
	}
	return withNumber(address, "as", seat)
}

// AtVersion names the version of the board that a pick or a hint belongs to.
func AtVersion(address string, version int) string { return withNumber(address, "v", version) }

// Match is a match's id. Its methods give the match's pages and forms.
type Match string

// AnyMatch gives the patterns of a match's routes.
const AnyMatch Match = ":id"

// Below is for callers that are handed the end of an address. Others use the method of that name.
func (m Match) Below(suffix string) string { return "/m/" + string(m) + suffix }

// PassTo shows a shared device to another of its seats, in a game without secrets.
func (m Match) PassTo(seat int) string { return withNumber(m.Page(), "pass", seat) }

// ReplayAt is the replay after a number of moves.
func (m Match) ReplayAt(move int) string { return withNumber(m.Replay(), "move", move) }

// ReplayFrom is ReplayAt in a view: "all", "public" or a seat's number.
func (m Match) ReplayFrom(move int, view string) string { return with(m.ReplayAt(move), "view", view) }

// Autoplay makes a replay go on by itself, without scripts.
func Autoplay(replay string) string { return with(replay, "play", "1") }

// Exits offers the ways to leave, hide or delete the match.
func (m Match) Exits() string { return OwnMatches + "/" + string(m) }

// Page is the board, or the lobby.
func (m Match) Page() string { return m.Below("") }

// Stream pushes each new board.
func (m Match) Stream() string { return m.Below("/stream") }

// Log is the whole log.
func (m Match) Log() string { return m.Below("/log") }

// Scene is the chart after an earlier move, for a page's script.
func (m Match) Scene() string { return m.Below("/scene") }

// ScenePrefix lacks only the version.
func ScenePrefix(scene string) string { return with(scene, "v", "") }

// Picks is what the next taps would show, for a page's script.
func (m Match) Picks() string { return m.Below("/picks") }

// Hint previews a bot's move.
func (m Match) Hint() string { return m.Below("/hint") }

// Links shows the links to watch and to play.
func (m Match) Links() string { return m.Below("/links") }

// Resign asks, and then resigns.
func (m Match) Resign() string { return m.Below("/resign") }

// Chat shows the whole chat, and writes a message.
func (m Match) Chat() string { return m.Below("/chat") }

// Before turns the chat back to the messages before the one with this stamp.
func Before(chat string, stamp int) string { return withNumber(chat, "before", stamp) }

// Heard marks the chat as read.
func (m Match) Heard() string { return m.Below("/heard") }

// Settings is the page of a seat's and a host's settings.
func (m Match) Settings() string { return m.Below("/settings") }

// Replay is the replay at its start.
func (m Match) Replay() string { return m.Below("/replay") }

// Review shows where the match turned.
func (m Match) Review() string { return m.Below("/review") }

// Dice checks the dice against the seed.
func (m Match) Dice() string { return m.Below("/dice") }

// Room leads from a night's match back to its room or console.
func (m Match) Room() string { return m.Below("/room") }

// Moves makes a move.
func (m Match) Moves() string { return m.Below("/moves") }

// Undo takes a move back.
func (m Match) Undo() string { return m.Below("/undo") }

// Curtain changes whose hand a shared device shows.
func (m Match) Curtain() string { return m.Below("/curtain") }

// Rematch offers or accepts another match.
func (m Match) Rematch() string { return m.Below("/rematch") }

// Join takes an open seat.
func (m Match) Join() string { return m.Below("/join") }

// Hide takes the match off the visitor's list, or puts it back.
func (m Match) Hide() string { return m.Below("/hide") }

// Return takes a seat back from its stand-in.
func (m Match) Return() string { return m.Below("/return") }

// Confirm confirms an invitation's address.
func (m Match) Confirm() string { return m.Below("/confirm") }

// Pause stops or starts the clocks.
func (m Match) Pause() string { return m.Below("/pause") }

// Pace votes for another pace.
func (m Match) Pace() string { return m.Below("/pace") }

// Mute hides or shows the chat.
func (m Match) Mute() string { return m.Below("/mute") }

// Name renames a seat.
func (m Match) Name() string { return m.Below("/name") }

// Orders sets a seat's standing orders.
func (m Match) Orders() string { return m.Below("/orders") }

// Seats changes who sits in a seat of the lobby.
func (m Match) Seats() string { return m.Below("/seats") }

// Address gives a seat its mail address.
func (m Match) Address() string { return m.Below("/address") }

// Invite sends a seat's invitation elsewhere.
func (m Match) Invite() string { return m.Below("/invite") }

// PlayOn starts a new match from a move of the replay.
func (m Match) PlayOn() string { return m.Below("/play-on") }

// NewLink mails a seat a new link.
func (m Match) NewLink() string { return m.Below("/new-link") }

// Reissue gives a seat a new link, and ends its old ones.
func (m Match) Reissue() string { return m.Below("/reissue") }

// Cancel calls off a match that has not begun.
func (m Match) Cancel() string { return m.Below("/cancel") }

// Decline declines an invitation.
func (m Match) Decline() string { return m.Below("/decline") }

// Leave gives up a seat.
func (m Match) Leave() string { return m.Below("/leave") }

// Delete deletes the match.
func (m Match) Delete() string { return m.Below("/delete") }
