package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
)

// The source's own check, in internal/testing/wording, finds the keys that are unused.
func TestEveryPageAndMailIsMadeOfMessages(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	routes, pushes := newRouteMap(t), apptest.StartPushService(t)
	walks := map[string]func(*walk){
		"a newcomer": walkNewcomer, "a lobby": walkLobby, "seat links": walkSeatLinks, "one device": walkOneDevice, "by mail": walkByMail,
		"signing in": walkSigningIn, "a game night": walkNight, "files": walkFiles, "playing alone": walkSolo,
		"rivals and the owner": walkRivals, "leagues": walkLeagues, "push": func(w *walk) { walkPush(w, pushes) },
	}
	for _, g := range rules.Games {
		walks[g.ID] = func(w *walk) { walkGame(w, g) }
	}
	finished := 0
	for name, take := range walks {
		t.Run(name, func(t *testing.T) {
			take(&walk{startPostal(t, "--rate-limit=off", "--push-origin", pushes.URL), t, routes, map[string]bool{}})
			finished++
		})
	}
	if untaken := routes.untaken(); finished == len(walks) && len(untaken) > 0 {
		t.Errorf("no walk asks for %q", untaken)
	}
}

func walkNewcomer(w *walk) {
	v := w.visitor()
	for _, address := range []string{"/nowhere", paths.Match("gone").Page(), paths.SeatLink("gone"), paths.SignInLink("gone"), paths.Room("GONE"), paths.NextMatch, paths.Lesson(blackBones), paths.ClaimWifi("gone"), paths.Wifi} {
		w.read(v.Get(address))
	}
	w.read(v.Parse(v.Do(http.MethodPost, paths.Wifi, "")))
	home := v.Open(paths.Home)
	var manifest struct{ Description string }
	must(w.t, json.Unmarshal([]byte(v.Open(home.Value("link[rel=manifest]", "href")).Body), &manifest))
	w.check("the manifest", manifest.Description)
	w.look(v, home).press()
}

// setPseudoTable submits the new-match form as Zoë, who starts.
func setPseudoTable(v *apptest.Visitor, gameID string, fields ...string) *apptest.Page {
	return v.Open(paths.NewMatch(gameID)).Submit("main form button", append([]string{"name", "Zoë", "first", "0"}, fields...)...).OK()
}

func walkLobby(w *walk) {
	host, friend := w.visitor(), w.visitor()
	lobby := setPseudoTable(host, blackBones, "seat-1", "friend", "seat-2", "friend")
	w.read(friend.Open(lobby.URL.Path)).Submit("main form button", "name", "José").OK()
	w.look(friend, friend.Open(lobby.URL.Path))
	w.look(host, lobby.Reload()).press()

	lobby = setPseudoTable(host, blackBones, "seat-1", "friend")
	w.read(lobby.Submit(`form[action$="/cancel"] button`))
}

func walkSeatLinks(w *walk) {
	host, friend := w.visitor(), w.visitor()
	at := paths.Match(idIn(setPseudoTable(host, blackBones, "seat-1", "friend").URL.Path))
	friend.Open(at.Page()).Submit("main form button", "name", "José").OK()
	link := friend.Open(at.Links()).Value("#seat-link", "value")
	w.read(host.Open(at.Settings()).Submit(`form[action$="/reissue"] button`))
	w.look(friend, friend.Get(link)).press()

	at = paths.Match(idIn(setPseudoTable(host, blackBones, "seat-1", "friend").URL.Path))
	friend.Open(at.Page()).Submit("main form button", "name", "José").OK()
	w.read(w.read(host.Open(friend.Open(at.Links()).Value("#seat-link", "value"))).Submit("main form[method=post] button"))
}

func walkOneDevice(w *walk) {
	v := w.visitor()
	w.look(v, setPseudoTable(v, blackBones, "seat-1", "local", "name-1", "José")).press()
	w.look(v, setPseudoTable(v, "skyrose", "seat-1", "local")).press()
}

func pseudoSeat(name, address string) map[string]string {
	return map[string]string{"name": name, "email": address, "lang": msg.Pseudo.Tag()}
}

func (w *walk) create(request map[string]any) *apptest.Match {
	return w.API().Adopt(apptest.Decode[apptest.Match](w.t, w.API().Call(http.MethodPost, "/matches", "", request), http.StatusCreated))
}

func walkByMail(w *walk) {
	request := map[string]any{"game": blackBones, "pace": "mail", "decision_seconds": 3600, "seats": []any{pseudoSeat("Zoë", annAt), pseudoSeat("José", bobAt)}}
	match := w.create(request)
	zoe, jose := w.visitor(), w.visitor()
	w.read(w.read(zoe.Open(w.office.Await(annAt, "", 1).Link())).Submit(`form[action$="/confirm"] button`))
	w.skipAhead(w.t, 45*time.Minute)
	w.office.Await(annAt, "", 2)
	w.skipAhead(w.t, 15*time.Minute)
	standIn := w.office.Await(annAt, "", 3)
	w.look(w.visitor(), w.visitor().Open(match.URL)).press()
	w.look(jose, jose.Open(w.office.Await(bobAt, "", 1).Link()))
	w.read(w.read(jose.Open(standIn.Link())).Submit("main form button"))
	w.look(zoe, zoe.Open(standIn.Link())).press()

	host, guest := w.visitor(), w.visitor()
	table := setPseudoTable(host, "cannon-fodder", "seat-1", "mail", "address-1", "guest@example.org", "pace", "mail")
	w.look(host, table).press()
	setPseudoTable(host, blackBones, "seat-1", "mail", "address-1", "declines@example.org", "pace", "mail")
	invitation := w.read(guest.Open(w.office.Await("declines@example.org", "", 1).Link()))
	w.read(w.read(guest.Open(paths.Match(idIn(invitation.URL.Path)).Exits())).Submit(`form[action$="/decline"] button`))
	choices := w.read(guest.Open(strings.Trim(w.office.Await("declines@example.org", "", 1).Header.Get("List-Unsubscribe"), "<>")))
	w.read(w.read(choices.Submit("button[name=choose]")).Submit("button[name=List-Unsubscribe]"))
	for _, address := range []string{annAt, bobAt, "guest@example.org", "declines@example.org", typed["address"]} {
		w.readMail(address)
	}
}

func walkSigningIn(w *walk) {
	phone, laptop := w.visitor(), w.visitor()
	setPseudoTable(phone, blackBones, "seat-1", "bot-easy")
	w.read(w.read(phone.Open(paths.SignIn).Submit("main form button", "address", annAt)).Submit("main form button", "code", "1"))
	w.read(w.read(laptop.Open(w.office.Await(annAt, "", 1).Link())).Submit("main form button"))
	w.look(laptop, laptop.Open(paths.Profile)).press()
	w.readMail(annAt)
}

func walkNight(w *walk) {
	host := w.visitor()
	console := host.Open(paths.NewNight).Submit("main form button", "name", "Soirée").OK()
	code := idIn(console.URL.Path)
	pupils := []*apptest.Visitor{w.visitor(), w.visitor(), w.visitor()}
	lookAround := func() {
		w.look(host, console.Reload())
		w.look(pupils[0], pupils[0].Open(paths.Room(code)))
	}
	lookAround()
	for i, pupil := range pupils {
		w.read(w.read(pupil.Open(paths.Room(code))).Submit("#join button", "name", fmt.Sprint("Élève ", i)))
	}
	w.read(w.visitor().Open(paths.Room(code)).Submit("#join button", "name", "Élève 0"))
	for range 2 {
		w.read(host.Open(paths.Console(code).Round(blackBones)).Submit("main form button.btn-primary"))
		lookAround()
		w.read(w.visitor().Open(paths.Room(code)).Submit("#join button", "name", "Zoë"))
		table := pupils[0].Open(paths.Room(code))
		w.read(host.Open(paths.Console(code).EndRound()).Submit("main form button"))
		w.look(pupils[0], table.Reload())
		lookAround()
	}
	w.read(host.Open(paths.Console(code).Round(blackBones)).Submit("main form button.btn-primary"))
	w.visitor().Open(paths.Room(code)).Submit("#join button", "name", "José")
	w.read(w.visitor().Open(host.Open(paths.Console(code).Settings()).Value("#host-link", "value")))
	w.read(pupils[1].Open(paths.Device(code).Names()).Submit("#add button", "name", "Léa"))
	w.look(pupils[1], pupils[1].Open(paths.Device(code).Names())).press()
	w.look(host, console.Reload()).press()
}

func walkFiles(w *walk) {
	v := w.visitor()
	const head = `{"format":1,"game":"black-bones","seats":2,`
	for _, content := range []string{"", "[]", "Zoë", head + `"moves":[[0,"end"],[0,"end"]]}`, head + `"moves":[[0,"resign"]]}`, head + `"moves":[[0,"end"]]}`} {
		w.look(v, upload(v, paths.OpenFile, content))
	}
	w.read(upload(v, paths.VerifyFile, ""))
}

// walkGame reads a game's own pages, and then plays a match of it to the end.
func walkGame(w *walk, g *game.Game) {
	v, chance := w.visitor(), seed.Rand(w.t)
	w.read(v.Open(paths.Rules(g.ID)))
	if boards.Of(g).HasRulesCard() {
		w.read(v.Open(paths.RulesCard(g.ID)))
	}
	if boards.Of(g).HasLessonPlan() {
		w.read(v.Open(paths.LessonPlan(g.ID)))
	}
	w.read(v.Open(paths.NewMatch(g.ID)))
	if taught := boards.Of(g).Lesson; taught != nil {
		for i, step := range taught.Steps {
			page := w.read(v.Open(paths.LessonStep(g.ID, i+1)))
			w.read(v.Parse(v.Do(http.MethodPost, page.URL.Path, "move="+step.Answer, "Content-Type", "application/x-www-form-urlencoded")))
		}
		w.read(v.Open(paths.LessonStep(g.ID, len(taught.Steps)+1)))
	}
	match := w.create(map[string]any{"game": g.ID, "hints": true, "seats": []any{map[string]string{"name": "Zoë"}, map[string]string{"name": "José"}}})
	players := []*apptest.Visitor{v, w.visitor()}
	for seat, player := range players {
		player.Open(match.Seats[seat].URL)
	}
	at := paths.Match(match.ID)
	w.read(v.Get(at.Hint()))
	for view := match.View(apptest.Spectator); view.Status != "over"; {
		seat := view.Waiting[0]
		page := w.read(players[seat].Open(at.Page()))
		for range 2 {
			if picks := page.Values("#moves a[data-pick]", "href"); len(picks) > 0 {
				page = w.read(players[seat].Open(picks[chance.IntN(len(picks))]))
			}
		}
		view = match.Play(seat, w.Advice(match.ID, seat))
	}
	w.read(v.Open(at.Log()))
	w.read(v.Open(at.Picks()))
	w.read(v.Open(at.Scene()))
	w.read(upload(v, paths.VerifyFile, asJSON(w.t, exported(w.t, w.Server, match.ID))))
	if g.ID == blackBones {
		apptest.Eventually(w.t, "the review", func() bool { return !w.read(v.Open(at.Review())).Has("progress") })
		w.look(v, v.Open(at.Page())).press()
	}
}
