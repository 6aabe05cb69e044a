package cannonfodder

import (
	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/grid"
)

// example is a small sea for the rules page. The rules themselves work out what
// the gold ship's move would do there.
func example(gold, purple fodder.Hull, move fodder.Move, rocks ...grid.Square) *picture {
	const sea = 7
	gold.HP, purple.HP = fodder.FullHP, fodder.FullHP
	plot := &fodder.Plot{Sea: sea, Rocks: grid.SetOf(rocks...), Hulls: [2]fodder.Hull{gold, purple}}
	pic := &picture{paper: paper{sea}, plot: plot}
	if move.Verb == fodder.Detonate {
		plot.Bombs[0].At = move.At
	}
	if move == (fodder.Move{}) {
		pic.arcs = pic.arcsOf(plot, 0)
	} else {
		pic.tries = []trial{try(*plot, 0, move)}
	}
	return pic
}

func hullAt(file, rank int, facing grid.Direction) fodder.Hull {
	return fodder.Hull{At: grid.At(file, rank), Facing: facing}
}

var (
	sidesFigure = example(hullAt(3, 2, grid.North), hullAt(5, 5, grid.West), fodder.Move{}, grid.At(1, 5))
	ramFigure   = example(hullAt(1, 3, grid.East), hullAt(4, 3, grid.North), fodder.Move{Verb: fodder.Play, Card: fodder.FullSpeed}, grid.At(5, 3), grid.At(2, 5))
	grapeFigure = example(fodder.Hull{At: grid.At(2, 3), Facing: grid.North, Load: fodder.Grapeshot}, hullAt(4, 4, grid.South),
		fodder.Move{Verb: fodder.Play, Card: fodder.Starboard}, grid.At(3, 3))
	bombFigure = example(hullAt(1, 5, grid.North), hullAt(4, 3, grid.West), fodder.Move{Verb: fodder.Detonate, At: grid.At(3, 3)}, grid.At(2, 2))
)

// newestNumbers are the decks and rocks of a match that starts now.
func newestNumbers() *fodder.Edition { return fodder.Numbers(fodder.Game.Revision) }
