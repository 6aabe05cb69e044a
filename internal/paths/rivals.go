package paths

import "strconv"

// The pages on which people find each other.
const (
	// Tables lists the open tables, and the matches to watch.
	Tables = "/tables"
	// Rivals lists the visitor's opponents, and Blocked those whom they block.
	Rivals  = "/rivals"
	Blocked = Rivals + "/blocked"
	// History lists the visitor's finished matches.
	History = Profile + "/history"
	// Ranked puts the visitor on the leaderboards, or takes them off.
	Ranked = Profile + "/ranked"
)

// AtPage is a page, from 1, of any list.
func AtPage(list string, page int) string { return withNumber(list, "page", page) }

// OfGame narrows a list to one game.
func OfGame(list, gameID string) string { return with(list, "game", gameID) }

// OpenTable is NewMatch with its seats open to anyone.
func OpenTable(gameID string) string { return with(NewMatch(gameID), "open", "true") }

// Leaders is a game's leaderboard.
func Leaders(gameID string) string { return "/leaders/" + gameID }

// Listing opens a lobby to anyone, or closes it.
func (m Match) Listing() string { return m.Below("/listing") }

// Bots gives bots all the seats that are open to anyone.
func (m Match) Bots() string { return m.Below("/bots") }

// Watching says whether a seat's person lets anyone watch.
func (m Match) Watching() string { return m.Below("/watching") }

// Player is the address of the person in a seat. Its methods give their page and forms.
type Player string

// AnyPlayer gives the patterns of those routes.
var AnyPlayer = Player(AnyMatch.Below("/players/:seat"))

// PlayerAt is the person in a match's seat.
func PlayerAt(matchID string, seat int) Player {
	return Player(Match(matchID).Below("/players/" + strconv.Itoa(seat)))
}

// Page shows the visitor's record against them.
func (p Player) Page() string { return string(p) }

// Challenge sets a table for the two.
func (p Player) Challenge() string { return p.Page() + "/challenge" }

// Block blocks them.
func (p Player) Block() string { return p.Page() + "/block" }

// Report tells the server's owner of them.
func (p Player) Report() string { return p.Page() + "/report" }
