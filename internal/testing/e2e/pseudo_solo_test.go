package e2e

import (
	"quarterdeck/internal/paths"
	"quarterdeck/internal/puzzle"
	"quarterdeck/rules"
)

// refusedOrWrong holds, by game, a move that the rules refuse and one that no puzzle is solved by.
var refusedOrWrong = map[string][]string{blackBones: {"take", "end"}, "cannon-fodder": {"end", "redraw"}}

func walkSolo(w *walk) {
	v := w.visitor()
	for _, g := range puzzle.Games {
		for _, page := range []string{paths.Puzzle(g.ID), paths.PuzzleProjector(g.ID)} {
			shown := w.read(v.Open(page))
			for _, move := range refusedOrWrong[g.ID] {
				shown = w.read(typeMove(shown, move))
			}
			if shown.Has("#stuck") {
				w.read(shown.Submit("#stuck button"))
			}
			for shown = v.Open(page); !shown.Has("#solved"); {
				shown = w.read(shown.Follow("#hint").Submit("#play-it"))
			}
		}
	}
	w.read(v.Get(paths.Puzzle("skyrose")))
	w.read(v.Get(paths.PuzzleOn(blackBones, "2001-01-01").Page()))
	for _, g := range rules.Games {
		w.read(v.Open(paths.Ladder(g.ID)))
	}
	table := w.read(v.Open(paths.Solo)).Submit("#ladder-cannon-fodder button")
	w.read(v.Open(paths.Solo))
	w.read(v.Open(paths.Match(idIn(table.URL.Path)).Resign()).Submit("main form button"))
}
