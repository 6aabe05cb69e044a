package night

// Player is someone who has joined.
type Player struct {
	ID, Name, MatchID  string
	Rank, Points, Wins int
	Opponents          float64
	// Table is zero for someone with no seat in the latest round, and Place until their match ends.
	Table, Place, Earned int
	// Away is set when their page has fallen silent, and Released when their name awaits a new device.
	Away, Released bool
}
