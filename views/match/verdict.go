package match

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// Finale is what the end of a match shows beside its winners.
type Finale struct {
	// Move is game.Resign, game.Forfeit, game.Stop or game.TimeUp, unless the match
	// was played out. Seat made either of the first two.
	Move    string
	Seat    game.Seat
	Columns []Column
	Record  Record
	Climb   Climb
}

// Column is one of the game's facts.
type Column struct {
	Label  msg.Msg
	BySeat []int
}

// Record is how the viewer has fared against a level of Bots, or else against the Rival.
type Record struct {
	models.Rivalry
	Rival game.Seat
	Bots  msg.Msg
}

// The outcomes of a match for a browser. Each names a symbol in endings.svg, a tune in sounds.json and a style.
const (
	won       = "won"
	sharedWin = "shared"
	drawn     = "drawn"
	lost      = "lost"
	watched   = "watched"
	discarded = "discarded"
)

// causes does the same for each way to end but playing the match out.
var causes = map[string]string{game.Resign: "resigned", game.Forfeit: "clock", game.TimeUp: "clock", game.Stop: "stopped"}

// outcome takes a shared device to have won if any of its seats has.
func (v *View) outcome() string {
	switch winners := len(v.Winners); {
	case v.Night.Discarded:
		return discarded
	case winners > 1 && winners == len(v.Players):
		return drawn
	case len(v.Held) == 0 && winners > 0:
		return watched
	case !slices.ContainsFunc(v.Winners, v.holds):
		return lost
	case winners > 1:
		return sharedWin
	}
	return won
}

// cues lists the ending's tunes in order. The first also chooses its picture.
func (v *View) cues() []string {
	if cause := causes[v.Finale.Move]; cause != "" && !v.Night.Discarded {
		return []string{cause, v.outcome()}
	}
	return []string{v.outcome()}
}

// Verdict says who won, as a spectator is told.
func (v *View) Verdict() msg.Msg {
	switch winners := v.Winners; {
	case v.Night.Discarded:
		return msg.New("match.night.discarded")
	case len(winners) == 0:
		return msg.New("match.verdict.lost")
	case len(winners) == 1:
		return msg.New("match.verdict.winner", "Seat", winners[0])
	case len(winners) == len(v.Players):
		return msg.New("match.verdict.draw")
	}
	return msg.New("match.verdict.shared", "Seats", msg.And(v.Winners))
}

// ownVerdict is Verdict as the viewer is told, and a sentence to follow it if it does not name the winners.
func (v *View) ownVerdict() (verdict, winners msg.Msg) {
	if len(v.Held) != 1 {
		return v.Verdict(), msg.Msg{}
	}
	switch v.outcome() {
	case won:
		if v.Finale.Move == game.Forfeit {
			return msg.New("match.verdict.you-on-time"), msg.Msg{}
		}
		return msg.New("match.verdict.you"), msg.Msg{}
	case sharedWin:
		return msg.New("match.verdict.you-share"), v.whoWon()
	case lost:
		return v.defeat(), v.whoWon()
	}
	return v.Verdict(), msg.Msg{}
}

func (v *View) defeat() msg.Msg {
	switch {
	case v.gaveUp() && v.Finale.Move == game.Resign:
		return msg.New("match.verdict.you-resigned")
	case v.gaveUp():
		return msg.New("match.verdict.you-forfeited")
	case len(v.Winners) == 0:
		return v.Verdict()
	case len(v.Players) > 2:
		return msg.New("match.verdict.your-place", "Place", ui.Ordinal(v.Players[v.Held[0]].Rank))
	}
	return msg.New("match.verdict.you-lose")
}

// gaveUp reports whether the viewer's own resignation or forfeit ended the match.
func (v *View) gaveUp() bool {
	left := v.Finale.Move == game.Resign || v.Finale.Move == game.Forfeit
	return left && !v.Night.Discarded && len(v.Held) == 1 && v.Held[0] == v.Finale.Seat
}

// whoWon says nothing where the reason for the ending names the winner.
func (v *View) whoWon() msg.Msg {
	if len(v.Winners) == 0 {
		return msg.Msg{}
	}
	for phrase := range game.Phrases(v.Ending) {
		if len(v.Winners) == 1 && phrase.Seat == v.Winners[0] {
			return msg.Msg{}
		}
	}
	return msg.New("match.verdict.winners", "Seats", msg.And(v.Winners), "Count", len(v.Winners))
}

// recordLine says nothing to someone whose record does not have this match.
func (v *View) recordLine() msg.Msg {
	record := v.Finale.Record
	if record.Rivalry == (models.Rivalry{}) {
		return msg.Msg{}
	}
	counts := []msg.Msg{msg.New("match.record.won", "Count", record.Won), msg.New("match.record.lost", "Count", record.Lost)}
	if record.Drawn > 0 {
		counts = append(counts, msg.New("match.record.drawn", "Count", record.Drawn))
	}
	if record.Bots.IsZero() {
		return msg.New("match.record.person", "Rival", record.Rival, "Game", v.Board.Game, "Counts", msg.Series(counts))
	}
	return msg.New("match.record.bots", "Level", record.Bots, "Game", v.Board.Game, "Counts", msg.Series(counts))
}

// byRank lists the seats from first place to last.
func (v *View) byRank() []game.Seat {
	seats := v.SeatsWhere(func(game.Seat) bool { return true })
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return v.Players[a].Rank - v.Players[b].Rank })
	return seats
}
