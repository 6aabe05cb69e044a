package visit

import (
	"errors"
	"net/http"
	"slices"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	matchview "quarterdeck/views/match"
)

// Act does something for the seat that a form speaks for, and shows the outcome.
func (v *Visit) Act(submission func(table.Player) (*table.Snapshot, error)) error {
	player, err := v.FormPlayer()
	if err != nil {
		return v.Answer(v.Match, err)
	}
	if player.ByMail {
		v.finder.Addresses.NoteZone(v, v.Match.Seats[player.Seat].Address)
	}
	return v.Answer(submission(player))
}

// Answer shows the match after a form. A refusal is shown beside the board.
func (v *Visit) Answer(match *table.Snapshot, err error) error {
	if match == nil {
		return err
	}
	v.Match = match
	if v.HidesHands() {
		err = errors.Join(err, v.dropCachedPages())
	}
	if err != nil {
		status, reason := web.Explain(v, err)
		view := v.View()
		view.Refusal, view.Typed = reason, v.FormValue("typed")
		return v.Show(status, view)
	}
	if web.WantsFragment(v) {
		return v.ShowMatch()
	}
	return v.RedirectToMatch()
}

// dropCachedPages changes the cookie, upon which a browser throws away the pages that it kept for Back.
func (v *Visit) dropCachedPages() error { return v.finder.Cookies.Remember(v, "turn", secret.Text()) }

// ShowMatch shows the match as it stands, with the address's pick.
func (v *Visit) ShowMatch() error {
	if v.Match.Origin == models.Opened {
		return web.SeeOther(v, paths.Match(v.Match.ID).Replay())
	}
	if v.Match.HasClocks() {
		web.TellTime(v, v.finder.Clocks.Now())
	}
	pick := v.pick()
	if pick == "" && web.WantsFragment(v) && v.Match.Play != nil {
		return v.sendSharedBoard()
	}
	setup := v.checkPush()
	view := v.View()
	view.Pick, view.Mail.Push.Setup = pick, setup
	return v.Show(http.StatusOK, view)
}

// Show sends the board alone to htmx, and a whole page to a browser.
func (v *Visit) Show(status int, view *matchview.View) error {
	if view.Status == models.Lobby {
		view.Invitation.Name = v.finder.Browsers.OfferedName(v)
	}
	if v.addFinale(view); web.WantsFragment(v) {
		return web.Render(v, status, matchview.Board(view))
	}
	view.Newcomer = view.Board.Lesson != nil && v.isNewcomer()
	visitor := v.finder.Browsers.VisitorAt(v, v.Match.ID)
	if v.Match.NightID != "" && len(v.Held) > 0 {
		visitor.NightID = v.Match.NightID // It may be their first page of the day.
	}
	return web.Render(v, status, matchview.Page(visitor, view))
}

// isNewcomer reports whether the visitor plays in a match where they have yet to
// move, and has no recent finished match of its game.
func (v *Visit) isNewcomer() bool {
	if len(v.Held) == 0 || v.Match.Status == models.Over || v.Match.Marks[v.Held[0]].Moved > 0 {
		return false
	}
	const recent = 30
	matches, err := v.finder.Store.OwnMatches(v.Ctx(), v.Profile, models.MatchRange{Limit: recent})
	if err != nil {
		// The board matters more than the offer of a lesson.
		web.LogFailure(v, "looking for a visitor's earlier matches", err)
		return false
	}
	return !slices.ContainsFunc(matches, func(match models.HeldMatch) bool {
		return match.Game == v.Match.Game && match.Status == models.Over
	})
}

// RedirectToMatch leads to the board, as the seat that a shared device shows.
func (v *Visit) RedirectToMatch() error {
	return web.SeeOther(v, v.showing(paths.Match(v.Match.ID).Page(), v.Viewpoint().Viewer))
}
