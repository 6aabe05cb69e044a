package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/testing/apptest"
)

func seatNames(server *apptest.Server, id string) []string {
	plates := server.Visitor().Open("/m/" + id + "/replay").Find(".plate-name bdi")
	return plates.Map(func(_ int, name *goquery.Selection) string { return name.Text() })
}

// matchOf is the id of the match that a page belongs to.
func matchOf(page *apptest.Page) string { return strings.Split(page.OK().URL.Path, "/")[2] }

func wantSeatNames(t *testing.T, server *apptest.Server, page *apptest.Page, want ...string) {
	t.Helper()
	if got := seatNames(server, matchOf(page)); !slices.Equal(got, want) {
		t.Errorf("the seats are named %q, want %q", got, want)
	}
}

func TestAFileKeepsItsNamesOnlyIfAsked(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{{Name: "Zoë <b>"}, bob}})
	leaver := server.Visitor()
	leaver.Open(match.Seats[1].URL)
	match.Play(0, "resign")
	named := func() string { return server.Visitor().Open(match.URL + "/replay").Follow("#named-file").Body }

	opened := upload(server.Visitor(), "/open", named())
	wantSeatNames(t, server, opened, "Zoë <b>", "Bob")
	for _, id := range []string{match.ID, matchOf(opened)} {
		if body := server.API().Call(http.MethodGet, "/matches/"+id+"/export", "", nil).Body; strings.Contains(body, "names") || strings.Contains(body, "Bob") {
			t.Errorf("unasked, the export is %s", body)
		}
	}
	leaver.Open("/me").Submit(`form[action="/me/delete"] button`).OK()
	file, err := matchfile.Read(strings.NewReader(named()))
	must(t, err)
	if wantVerified(t, file); !slices.Equal(file.Names, []string{"Zoë <b>", "Former player"}) {
		t.Errorf("after a deletion the file names %q", file.Names)
	}
	wantAnswer(t, server.API().Call(http.MethodGet, "/matches/"+match.ID+"/export?names=maybe", "", nil), http.StatusBadRequest, "true or false")

	const head = `{"format":1,"game":"black-bones","seats":2,"names":`
	wantSeatNames(t, server, upload(server.Visitor(), "/open", head+`["", "  Ann   Lee "]}`), "Player 1", "Ann Lee")
	for names, words := range map[string]string{
		`["Ann"]`: "the names: the file has 1", `["Ann","` + strings.Repeat("b", 41) + `"]`: "name 2: ", "[\"Zo\xeb\",\"Bob\"]": "save the file as UTF-8",
	} {
		wantWords(t, upload(server.Visitor(), "/open", head+names+"}").Words("#notice"), words)
	}
}

func TestPupilsNamesStayAtTheirNight(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	phone, _ := n.share("Eve")
	n.share("Ann")
	n.startRound(blackBones)
	id := n.view().Tables[0].Match
	n.resign(phone)
	wantAnswer(t, n.server.API().Call(http.MethodGet, "/matches/"+id+"/export?names=true", "", nil), http.StatusForbidden, "game night")
	replay := n.server.Visitor().Open("/m/" + id + "/replay")
	if replay.Has("#named-file") || phone.Open("/m/"+id).Has("#named-file") {
		t.Error("a page offers the file with names")
	}
	fork := replay.Submit("#play-on button", "seat", "0", "others", "local").OK()
	if got := seatNames(n.server, idIn(fork.URL.Path)); got[1] != "Player 2" {
		t.Errorf("the match that was played on names %q", got)
	}
}

func TestPlayingOnLeavesEachNameAtItsSeat(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob, {Name: "Cy"}, {Bot: "easy"}}})
	annPhone := server.Visitor()
	annPhone.Open(match.Seats[0].URL)
	server.Visitor().Open(match.Seats[1].URL)
	for seat := range 3 {
		match.Play(2-seat, "resign")
	}
	bot := seatNames(server, match.ID)[3]
	playOn := func(seat, others string) *apptest.Page {
		return annPhone.Open(match.URL+"/replay").Submit("#play-on button", "seat", seat, "others", others)
	}
	// Bob's name is his profile's, and Cy's is nobody's.
	wantSeatNames(t, server, playOn("0", "local"), "Ann", "Player 2", "Cy", bot)
	got := seatNames(server, idIn(playOn("3", "bot-easy").OK().URL.Path))
	for _, fresh := range got[:2] {
		if slices.Contains([]string{"Ann", "Bob", "Cy", bot}, fresh) || got[0] == got[1] || got[2] != "Cy" || got[3] != "Ann" {
			t.Errorf("with Ann in the seat of %s, the names are %q", bot, got)
		}
	}
}

func TestNobodyPlaysOnInASunkShip(t *testing.T) {
	t.Parallel()
	const file = `{"format":1,"game":"black-bones","seats":3,"moves":[[0,"fire n"],[1,"take"]],
		"position":{"round":2,"rocks":[],"ships":[{"at":"a1","ball":true},{"at":"a4","hits":2,"hand":["laser"]},{"at":"e5"}]}}`
	start := upload(apptest.Start(t).Visitor(), "/open", file).OK()
	sunk := start.Follow("#view-1").Follow("#step-last")
	const seats = "#play-on [name=seat] option"
	if before, after := start.Values(seats, "value"), sunk.Values(seats, "value"); len(before) != 3 || !slices.Equal(after, []string{"0", "2"}) {
		t.Errorf("the seats on offer are %q, and after the sinking %q", before, after)
	}
	wantAnswer(t, sunk.Submit("#play-on button", "seat", "1").Response, http.StatusUnprocessableEntity, "still playing")
}
