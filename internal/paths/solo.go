package paths

// Solo lists the daily puzzles and the ladders.
const Solo = "/solo"

// Ladders is the part of that page that lists the ladders.
const Ladders = Solo + "#ladders"

// Ladder is a game's ladder of captains. Posting a captain to it starts a match.
func Ladder(gameID string) string { return "/ladder/" + gameID }

// Puzzle is today's puzzle.
func Puzzle(gameID string) string { return "/puzzles/" + gameID }

// PuzzleProjector is today's puzzle on a big screen.
func PuzzleProjector(gameID string) string { return DayPuzzle(Puzzle(gameID)).Projector() }

// DayPuzzle is the address of one day's puzzle, which its moves are posted to.
type DayPuzzle string

// AnyDayPuzzle is the pattern of PuzzleOn.
var AnyDayPuzzle = PuzzleOn(":game", ":day")

// PuzzleOn takes a date such as 2027-03-14.
func PuzzleOn(gameID, date string) DayPuzzle { return DayPuzzle(Puzzle(gameID) + "/" + date) }

// Page shows the visitor's own attempt.
func (p DayPuzzle) Page() string { return string(p) }

// Help gives up the streak's day for a look at the moves.
func (p DayPuzzle) Help() string { return string(p) + "/help" }

// Projector shows the puzzle on a big screen, and stores nothing.
func (p DayPuzzle) Projector() string { return string(p) + "/projector" }

// WithLine names the moves that have been made in a puzzle. An empty line names none.
func WithLine(address, line string) string {
	if line == "" {
		return address
	}
	return with(address, "line", line)
}
