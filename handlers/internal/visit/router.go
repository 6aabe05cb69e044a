package visit

import (
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
)

// Router adds routes whose address names a match.
type Router struct {
	web.Router
	Finder *Finder
}

// MatchPage adds a page of a match.
func (r Router) MatchPage(path string, handler func(*Visit) error) {
	r.Page(path, r.Finder.Handle(handler))
}

// RepeatableForm adds a form with no page of its own. Reloading or bookmarking its refusal leads to the match.
func (r Router) RepeatableForm(path string, handler func(*Visit) error) {
	r.MatchPage(path, (*Visit).RedirectToMatch)
	r.Repeatable(path, r.Finder.Handle(handler))
}

// KeyedForm is RepeatableForm for one that is carried out once.
func (r Router) KeyedForm(path string, handler func(*Visit) error, again web.Repeat) {
	r.MatchPage(path, (*Visit).RedirectToMatch)
	r.Keyed(path, r.Finder.Handle(handler), again)
}

// ShowAgain answers the repeat of a form with the match.
func (f *Finder) ShowAgain(c echo.Context, _ string) error {
	// Handle would say of a failure that the form was not saved.
	v, err := f.addressed(c)
	if err != nil {
		return err
	}
	return v.Answer(v.Match, nil)
}
