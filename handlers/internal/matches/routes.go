package matches

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	m, routes := paths.AnyMatch, visit.Router{Router: r, Finder: h.Visits}
	r.Page(paths.SeatLink(":token"), h.withSeatLink(h.followSeatLink))
	r.Repeatable(paths.SeatLink(":token"), h.withSeatLink(h.takeBothSeats))
	r.Stream(m.Stream(), h.Visits.Handle(h.streamMatch))

	routes.MatchPage(m.Page(), h.showMatch)
	routes.MatchPage(m.Log(), h.showLog)
	routes.MatchPage(m.Scene(), h.showScene)
	routes.MatchPage(m.Picks(), h.showPicks)
	routes.MatchPage(m.Hint(), h.showHint)
	routes.MatchPage(m.Links(), h.showLinks)
	routes.MatchPage(m.Settings(), h.showSettings)
	routes.MatchPage(m.Resign(), h.confirmResign)
	routes.MatchPage(m.Chat(), h.showChat)
	r.Keyed(m.Resign(), h.Visits.Handle(h.resign), h.Visits.ShowAgain)
	r.Keyed(m.Chat(), h.Visits.Handle(h.say), h.Visits.ShowAgain)

	routes.RepeatableForm(m.Moves(), h.makeMove)
	routes.RepeatableForm(m.Undo(), h.undo)
	routes.RepeatableForm(m.Curtain(), h.moveCurtain)
	routes.RepeatableForm(m.Rematch(), h.rematch)
	routes.RepeatableForm(m.Join(), h.joinMatch)
	routes.RepeatableForm(m.Return(), h.returnToSeat)
	routes.RepeatableForm(m.Confirm(), h.confirmMail)
	routes.RepeatableForm(m.Pause(), h.pause)
	routes.RepeatableForm(m.Pace(), h.votePace)
	routes.RepeatableForm(m.Mute(), h.mute)
	routes.RepeatableForm(m.Heard(), h.hear)
	routes.RepeatableForm(m.Name(), h.renameSeat)
	routes.RepeatableForm(m.Orders(), h.saveOrders)

	routes.RepeatableForm(m.Listing(), h.openToAnyone)
	routes.RepeatableForm(m.Watching(), h.letWatch)
	routes.KeyedForm(m.Bots(), h.seatBots, h.Visits.ShowAgain)
	routes.KeyedForm(m.Seats(), h.reseat, h.Visits.ShowAgain)
	routes.KeyedForm(m.Address(), h.saveAddress, h.Visits.ShowAgain)
	routes.KeyedForm(m.Invite(), h.reinvite, h.Visits.ShowAgain)
	routes.KeyedForm(m.NewLink(), h.mailNewLink, h.newLinkAsked)
	routes.KeyedForm(m.Reissue(), h.reissueSeat, toSettings)
	routes.KeyedForm(m.Cancel(), h.cancelMatch, web.BackTo(paths.Home))
}
