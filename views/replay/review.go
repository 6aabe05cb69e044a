package replay

import (
	"fmt"
	"math"

	"quarterdeck/internal/msg"
	"quarterdeck/views/match"
	"quarterdeck/views/ui"
)

// Review is how a finished match swung. Its View is as the match ended.
type Review struct {
	*match.View
	// Last is the number of moves.
	Last   int
	Points []Chances
	Turns  []*TurningPoint
	// Scaled is the seat whose band is the lowest, so that the plot's scale gives its chance.
	Scaled int
}

// Chances holds each seat's chance of winning after a move, in thousandths.
type Chances struct {
	Move    int
	Chances []int
}

// Percent rounds a chance to whole per cent. Halves go to the even side, so that two chances add up to 100.
func Percent(thousandths int) int { return int(math.RoundToEven(float64(thousandths) / 10)) }

func percent(thousandths int) msg.Msg {
	return msg.New("replay.review.percent", "Number", Percent(thousandths))
}

// The plot is drawn in units that stretch to any size: a move across, and a
// thousandth down. Its marks and lettering are placed in per cent, and do not stretch.

func (r *Review) plotBox() string { return fmt.Sprintf("0 0 %d 1000", max(r.Last, 1)) }

func (r *Review) across(move int) string {
	return fmt.Sprintf("%.2f%%", 100*float64(move)/float64(max(r.Last, 1)))
}

func down(thousandths int) string { return fmt.Sprintf("%.1f%%", float64(1000-thousandths)/10) }

// seatOf is whose band this is. Bands are stacked from the bottom.
func (r *Review) seatOf(band int) int { return (r.Scaled + band) % len(r.Names) }

// edge is the line above the first bands.
func (r *Review) edge(bands int) string {
	var line []ui.Point
	for _, point := range r.Points {
		line = append(line, ui.Point{X: point.Move, Y: 1000 - r.stacked(point, bands)})
	}
	if r.Last == 0 {
		line = append(line, ui.Point{X: 1, Y: 1000 - r.stacked(r.Points[0], bands)})
	}
	return ui.Points(line)
}

// outline covers all below a band's upper edge. Earlier bands are painted over it.
func (r *Review) outline(band int) string {
	return fmt.Sprintf("0,1000 %s%d,1000", r.edge(band+1), max(r.Last, 1))
}

func (r *Review) stacked(point Chances, bands int) (sum int) {
	for band := range bands {
		sum += point.Chances[r.seatOf(band)]
	}
	return min(sum, 1000)
}

// widest is where a seat's emblem fits best in its band, away from the plot's sides.
func (r *Review) widest(band int) (x, y string, fits bool) {
	best, room := r.Points[0], 0
	for i := 1; i+1 < len(r.Points); i++ {
		point, low, high := r.Points[i], 0, 1000
		for _, near := range r.Points {
			if gap := near.Move - point.Move; max(gap, -gap)*20 <= r.Last {
				low, high = max(low, r.stacked(near, band)), min(high, r.stacked(near, band+1))
			}
		}
		if inside := point.Move*12 >= r.Last && point.Move*12 <= 11*r.Last; inside && high-low > room {
			best, room, y = point, high-low, down((low+high)/2)
		}
	}
	return r.across(best.Move), y, room >= 140
}

func (r *Review) plotSummary() string {
	swings := make([]msg.Msg, len(r.Names))
	first, last := r.Points[0].Chances, r.Points[len(r.Points)-1].Chances
	for seat, name := range r.Names {
		swings[seat] = msg.New("replay.review.swing", "Name", name, "First", percent(first[seat]), "Last", percent(last[seat]))
	}
	return r.T("replay.review.summary", "Swings", msg.And(swings))
}

// turnURL shows the board as the player faced it.
func (r *Review) turnURL(turn *TurningPoint) string {
	return r.Paths().ReplayFrom(turn.Move-1, ViewName(turn.Seat))
}

// crowding counts the turning points in an unbroken run of close ones before the i-th.
func (r *Review) crowding(i int) int {
	if i == 0 || (r.Turns[i].Move-r.Turns[i-1].Move)*9 > r.Last {
		return 0
	}
	return 1 + r.crowding(i-1)
}

// toldLines is how many lines of the log a turning point quotes.
const toldLines = 4

// story tells what a turning point's move did.
func (t *TurningPoint) story() msg.Msg {
	lines := make([]msg.Msg, min(len(t.Lines), toldLines))
	for i := range lines {
		lines[i] = msg.Verbatim(t.Lines[i])
	}
	return msg.Sentences(lines...)
}
