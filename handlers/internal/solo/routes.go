package solo

import (
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	r.Page(paths.Solo, h.showHome)
	r.Page(paths.Ladder(":game"), h.showLadder)
	r.Keyed(paths.Ladder(":game"), h.challenge, web.ToMatch)

	r.Page(paths.Puzzle(":game"), h.showPuzzle)
	r.Page(paths.AnyDayPuzzle.Page(), h.showPuzzle)
	r.Repeatable(paths.AnyDayPuzzle.Page(), h.tryPuzzle)
	r.Repeatable(paths.AnyDayPuzzle.Help(), h.help)

	r.Page(paths.PuzzleProjector(":game"), h.projectToday)
	r.Page(paths.AnyDayPuzzle.Projector(), h.project)
	r.Repeatable(paths.AnyDayPuzzle.Projector(), h.tryProjected)
}
