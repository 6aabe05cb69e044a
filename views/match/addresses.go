package match

import "quarterdeck/internal/paths"

// Paths gives the addresses of the match.
func (v *View) Paths() paths.Match { return paths.Match(v.ID) }

// Href is a link to one of the match's pages. It keeps the seat that a shared
// device is showing, except in a game with secrets, where only the server knows that.
func (v *View) Href(page string) string {
	if v.HidesHands() {
		return page
	}
	return v.action(page)
}

// action is the address of a form, which on a shared device names the seat that it speaks for.
func (v *View) action(address string) string {
	if v.shared() {
		return paths.AsSeat(address, int(v.Viewer))
	}
	return address
}

// movesAction is where the board's buttons post.
func (v *View) movesAction() string {
	if v.curtained() {
		return v.action(v.Paths().Curtain())
	}
	return v.action(v.Paths().Moves())
}

// pickedSource is the address that draws this board again with its pick.
func (v *View) pickedSource() string {
	if v.Advice != "" {
		return v.HintPath
	}
	return v.PickURL(v.Pick)
}

// rulesPage describes the revision that this match is played by.
func (v *View) rulesPage() string {
	if v.hasLatestRules() {
		return paths.Rules(v.Board.Game.ID)
	}
	return paths.AtRevision(paths.Rules(v.Board.Game.ID), v.Setup.Revision)
}

func (v *View) hasLatestRules() bool { return v.Setup.Revision == v.Board.Game.Revision }

// offersLesson is false in an older match, since a lesson teaches the latest rules.
func (v *View) offersLesson() bool { return v.Newcomer && v.hasLatestRules() }
