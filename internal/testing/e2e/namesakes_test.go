package e2e

import (
	"net/http"
	"slices"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

func wantNames(t *testing.T, server *apptest.Server, id string, want ...string) {
	t.Helper()
	got := apptest.Decode[struct{ Names []string }](t, server.API().Call(http.MethodGet, "/matches/"+id, "", nil), http.StatusOK).Names
	if !slices.Equal(got, want) {
		t.Errorf("the seats are named %+q, want %+q", got, want)
	}
}

func TestTwoSeatsNeverShowOneName(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	create := func(seats ...apptest.Seat) string {
		return server.API().Create(apptest.NewMatch{Game: blackBones, Seats: seats}).ID
	}
	wantNames(t, server, create(ann, apptest.Seat{Name: "ann\u200d"}, apptest.Seat{Name: "O'Hare"}, apptest.Seat{Name: "O’Hare"}), "Ann", "ann 2", "O'Hare", "O’Hare 2")
	wantNames(t, server, create(ann, apptest.Seat{Bot: "easy"}, apptest.Seat{Name: "rigger"}), "Ann", "Swabby", "rigger")

	lobby := setTable(server.Visitor(), "friend", "friend", "friend")
	id, guest := idIn(lobby.URL.Path), server.Visitor()
	guest.Open(lobby.URL.Path).Submit(`form[action$="/join"] button`, "name", "ANN").OK()
	wantNames(t, server, id, "Ann", "ANN 2", "", "")
	guest.Open("/me").Submit("#name", "name", "Ａｎｎ").OK()
	wantNames(t, server, id, "Ann", "Ａｎｎ 2", "", "")
}

func TestASeatCannotBeRenamedToAnothersName(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	_, second := seated(server, match)
	wantPage(t, settingsOf(second).Submit("#name", "name", "\u200eANN"), http.StatusUnprocessableEntity, "The name Ann is already taken at this table")
	settingsOf(second).Submit("#name", "name", "BOB").OK()
	wantNames(t, server, match.ID, "Ann", "BOB")
}

func TestANameThatShowsNothingIsRefusedUnlessItWasStored(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	const filler = "\u3164"
	body := `{"game":"black-bones","seats":[{"name":"Ann"},{"name":"` + filler + `"}]}`
	wantRefusal(t, server.API().Call(http.MethodPost, "/matches", "", body), http.StatusUnprocessableEntity, "seats[1]: the name is empty")
	host := server.Visitor()
	form := host.Open("/new/" + blackBones)
	wantPage(t, form.Submit("main form button", "seat-1", "local", "name-1", filler), http.StatusUnprocessableEntity, "Seat 2: the name is empty")
	wantPage(t, hostNight(t, server).join(filler), http.StatusUnprocessableEntity, "name is empty")

	setTable(host, "bot-easy")
	editDatabase(t, server, "UPDATE profiles SET name = ?", filler)
	server.Restart()
	table := host.Open("/").Submit(`form[action="/play/` + blackBones + `"] button`).OK()
	wantNames(t, server, idIn(table.URL.Path), "Player 1", "Rigger")
}
