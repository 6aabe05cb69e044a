package e2e

import (
	"net/http"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
)

func walkRivals(w *walk) {
	zoe, jose, owner := w.visitor(), w.visitor(), w.visitor()
	owner.Open(ownerLink(w.t, w.Server))
	w.read(w.read(openTable(zoe, "Zoë")).Submit("#bot-instead"))
	w.read(w.read(openTable(zoe, "Zoë", "pace", "mail")).Submit("#unlist"))
	lobby := openTable(zoe, "Zoë", "watch", "true")
	table := w.read(w.read(w.read(jose.Open(paths.Tables)).Follow("#open-tables a")).Submit("#join button", "name", "José"))
	w.read(w.read(table.Follow("#watch-ask a")).Submit("#watching button"))
	table.Submit("#say button", "message", "Olé").OK()
	w.read(w.read(lobby.Reload().Follow("#players")).Submit("#report button", "reason", "chat"))
	w.read(owner.Open(paths.Home))
	w.read(jose.Open(paths.Match(idIn(table.URL.Path)).Resign()).Submit("main form button"))

	challenge := w.read(w.read(zoe.Open(paths.Rivals)).Submit("#rivals button"))
	w.read(w.read(jose.Open(challenge.URL.Path)).Submit("#decline button"))
	w.read(challenge.Reload())
	w.read(w.read(w.read(table.Reload().Follow("#players")).Submit(`form[action$="/block"] button`)).Submit("#blocks button"))
	w.read(w.read(zoe.Open(paths.Leaders(blackBones))).Submit("#ranked button"))
	w.read(zoe.Open(paths.OfGame(paths.History, blackBones)))

	console := w.read(owner.Open(paths.Owner))
	w.read(owner.Open(paths.OwnerReports))
	w.read(owner.Open(paths.Finding("é")))
	w.read(w.read(console.Follow(`#reports a[href*="/matches/"]`)).Submit(doing("remove-message")))
	w.read(w.read(w.read(console.Follow(`#reports a[href*="/people/"]`)).Submit(doing("ban"))).Submit(doing("remove-name")))
	w.read(console.Submit("#reports button"))
	w.read(jose.Open(paths.Profile))

	invitations := w.read(owner.Open(paths.Invitations).Submit("[name=places]"))
	w.read(zoe.Open(invitations.Value("#invitation-0", "value"))).Submit("#accept").OK()
	w.read(invitations.Submit("[name=token]"))
}

func walkLeagues(w *walk) {
	host, jose := w.visitor(), w.visitor()
	lobby := w.read(w.read(host.Open(paths.NewLeague(blackBones))).Submit("#create", "name", "Zoë", "format", "knockout", "address", annAt))
	w.read(w.read(host.Open(w.office.Await(annAt, "", 1).Link())).Submit("#confirm button"))
	w.read(lobby.Submit("#invite", "invited", bobAt)).Submit("[name=bot]").OK()
	w.read(w.read(jose.Open(w.office.Await(bobAt, "", 1).Link())).Submit("#join button", "name", "José"))
	league := paths.League(idIn(w.read(lobby.Reload().Submit("#start")).URL.Path))
	w.office.Await(annAt, "", 1)
	w.AwaitEmptyOutbox()
	w.read(jose.Open(league.Page()).Submit(`form[action$="/withdraw"] button`))
	w.read(host.Open(league.Matches()))
	w.read(host.Open(paths.Leagues))
	if page := host.Open(league.Next()); page.Has("[data-own-match]") {
		w.read(host.Open(paths.Match(idIn(page.Value("[data-own-match]", "href"))).Resign()).Submit("main form button"))
	}
	over := w.read(host.Open(league.Page()))
	w.readMail(annAt)
	w.readMail(bobAt)
	w.read(over.Submit(`form[action$="/delete"] button`))

	request := map[string]any{"name": "Été", "game": blackBones, "format": "round-robin", "people": []any{pseudoSeat("Zoë", "zoe@example.org"), pseudoSeat("José", ""), pseudoSeat("René", "")}}
	apptest.Decode[createdLeague](w.t, w.API().Call(http.MethodPost, "/leagues", "", request), http.StatusCreated)
	w.read(w.visitor().Open(w.office.Await("zoe@example.org", "", 1).Link()))
	w.readMail("zoe@example.org")
}

func walkPush(w *walk, pushes *apptest.PushService) {
	zoe, jose := w.visitor(), w.visitor()
	lobby := openTable(zoe, "Zoë", "pace", "mail", "first", "0")
	device := pushes.Subscribe(zoe)
	jose.Open(lobby.URL.Path).Submit("#join button", "name", "José").OK()
	w.check("a push", device.Await(1).Title, device.Await(1).Body)
	zoe.Open(paths.PushWorker)
	w.read(w.read(zoe.Open(paths.Push)).Submit("#devices button"))
}
