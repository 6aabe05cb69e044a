package nights

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	h.registerRoom(r)
	h.registerConsole(r)
	h.registerClassList(r)
	h.registerAPI(r)
}

func (h *Handlers) registerRoom(r web.Router) {
	room, projector := paths.Room(":code"), paths.Projector(":token")
	r.Page(paths.EnterCode, h.enterCode)
	r.Page(room, h.showRoom)
	r.Repeatable(room, h.joinNight)
	r.Stream(paths.StreamOf(room), h.streamRoom)
	r.RepeatableUpload(paths.Presence, h.notePresence)
	r.Page(paths.Presence, h.backToNight)
	r.Page(paths.AnyDevice.Names(), h.asPlayer(h.showDevice))
	r.Keyed(paths.AnyDevice.Names(), h.asPlayer(h.addPartner), toRoom)
	r.Repeatable(paths.AnyDevice.NotMe(), h.asPlayer(h.notMe))
	r.Page(paths.AnyMatch.Room(), h.Visits.Handle(h.leaveMatch))
	r.Page(projector, h.showProjector)
	r.Stream(paths.StreamOf(projector), h.streamProjector)
}

func (h *Handlers) registerConsole(r web.Router) {
	n := paths.AnyConsole
	r.Page(paths.NewNight, h.showNewNight)
	r.Keyed(paths.NewNight, h.hostNight, h.toConsoleOf)
	r.Page(paths.HostLink(":token"), h.followHostLink)
	r.Stream(paths.StreamOf(n.Page()), h.asHost(h.streamConsole))
	for path, handler := range map[string]nightHandler{
		n.Page(): h.showConsole, n.Results(): h.sendResults, n.Settings(): h.showNightSettings,
		n.ChooseGame(): h.chooseGame, n.Round(":game"): h.showRoundForm, n.EndRound(): h.confirmEndRound, n.Delete(): h.confirmDeleteNight,
		n.Person(":person"): h.showPerson, n.Register(): h.showRegister, n.Release(): h.confirmReleaseAll, n.Crews(): h.showCrews,
		n.Teach(): h.chooseLesson, n.Rounds(): h.showRounds, paths.AnyDiscard: h.confirmDiscard,
		// Reloading the page of a refused form leads to the console.
		n.Pause(): toConsole, n.Limit(): toConsole, n.Message(): toConsole, n.Seat(): toConsole, n.Replay(): toConsole,
	} {
		r.Page(path, h.asHost(handler))
	}
	for path, handler := range map[string]nightHandler{
		n.Settings(): h.configureNight, n.Pause(): h.pauseNight, n.Limit(): h.limitRound, n.Message(): h.announce,
		n.Seat(): h.seatLatecomers, n.EndRound(): h.endRound, n.Release(): h.releaseAll,
		n.Teach(): h.teach, n.Replay(): h.showReplay, paths.AnyDiscard: h.discardRound,
	} {
		r.Keyed(path, h.asHost(h.thenConsole(handler)), h.toConsoleOf)
	}
	r.Keyed(n.Round(":game"), h.asHost(h.submitRound), h.toConsoleOf)
	r.Keyed(n.Person(":person"), h.asHost(h.changePerson), func(c echo.Context, _ string) error { return h.asHost(afterPersonChange)(c) })
	r.Keyed(n.Crews(), h.asHost(h.changeCrews), func(c echo.Context, _ string) error { return h.asHost(afterCrewsChange)(c) })
	r.Keyed(n.Delete(), h.asHost(h.deleteNight), web.BackTo(paths.Home))
}

func (h *Handlers) registerAPI(r web.Router) {
	n := paths.AnyAPINight
	r.API(http.MethodPost, paths.APINights, h.apiCreateNight)
	r.Read(n.View(), h.withHostToken(h.apiShowNight))
	r.API(http.MethodPatch, n.View(), h.withHostToken(h.apiConfigureNight))
	r.API(http.MethodDelete, n.View(), h.withHostToken(h.apiDeleteNight))
	r.API(http.MethodPost, n.Rounds(), h.withHostToken(h.apiStartRound))
	r.API(http.MethodPost, n.EndRound(), h.withHostToken(h.apiEndRound))
	r.API(http.MethodDelete, paths.AnyAPIRound, h.withHostToken(h.apiDiscardRound))
	r.Read(n.Results(), h.withHostToken(h.sendResults))
}
