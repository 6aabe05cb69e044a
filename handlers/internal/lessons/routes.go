package lessons

import (
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	r.Page(paths.Lesson(":game"), h.showLesson)
	r.Page(paths.AnyLessonStep, h.showLesson)
	r.Repeatable(paths.AnyLessonStep, h.tryLesson)
}
