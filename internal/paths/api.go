package paths

import "strconv"

// APIPrefix starts the address of everything that answers programs.
const APIPrefix = "/api/"

// The collections of the API.
const (
	APIGames   = APIPrefix + "v1/games"
	APIMatches = APIPrefix + "v1/matches"
	APINights  = APIPrefix + "v1/nights"
)

// APIMatch is a match's id. Its methods give the match's addresses in the API.
type APIMatch string

// AnyAPIMatch gives the patterns of those addresses.
const AnyAPIMatch APIMatch = ":id"

// View is the match as the caller may see it.
func (m APIMatch) View() string { return APIMatches + "/" + string(m) }

// Moves makes a move.
func (m APIMatch) Moves() string { return m.View() + "/moves" }

// Undo takes a move back.
func (m APIMatch) Undo() string { return m.View() + "/undo" }

// Events pushes each new view.
func (m APIMatch) Events() string { return m.View() + "/events" }

// Export downloads the match file.
func (m APIMatch) Export() string { return m.View() + "/export" }

// ExportWithNames downloads the match file with its players' names.
func (m APIMatch) ExportWithNames() string { return m.Export() + "?names=true" }

// APINight is a night's code. Its methods give the night's addresses in the API.
type APINight string

// AnyAPINight gives the patterns of those addresses.
const AnyAPINight APINight = ":code"

// View shows, changes or deletes the night.
func (n APINight) View() string { return APINights + "/" + string(n) }

// Roster sets the class list.
func (n APINight) Roster() string { return n.View() + "/roster" }

// Rounds starts a round.
func (n APINight) Rounds() string { return n.View() + "/rounds" }

// AnyAPIRound is the pattern of APINight.Round.
var AnyAPIRound = AnyAPINight.Rounds() + "/:number"

// Round discards a round, counted from 1.
func (n APINight) Round(number int) string { return n.Rounds() + "/" + strconv.Itoa(number) }

// EndRound ends the round.
func (n APINight) EndRound() string { return n.View() + "/rounds/end" }

// Results downloads the standings.
func (n APINight) Results() string { return n.View() + "/results.csv" }
