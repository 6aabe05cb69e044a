package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

func TestTheSameFormTwiceAndThenFromAnOldTabMovesOnce(t *testing.T) {
	server := apptest.Start(t)
	match := duel(server)
	form := server.Visitor().Open(match.Seats[0].URL).Form(endTurn)
	statuses := make([]int, 2)
	together(2, func(i int) { statuses[i] = form.Send().Status })
	if slices.Sort(statuses); !slices.Equal(statuses, []int{http.StatusOK, http.StatusConflict}) {
		t.Errorf("a double click was answered %v", statuses)
	}

	match.Play(1, "end") // Now the old form's move is legal again.
	page := form.Send()
	wantWords(t, page.Words("#notice"), "moved on")
	if page.Status != http.StatusConflict || page.Value("#board", "data-version") != "2" || !page.Has(endTurn) {
		t.Errorf("the old tab got %d and version %s", page.Status, page.Value("#board", "data-version"))
	}
	page.Submit(endTurn).OK()
}

func TestThirtyWhoJoinAtOnceTakeEachSeatOnce(t *testing.T) {
	server := apptest.Start(t)
	lobby := setTable(server.Visitor(), "friend", "friend", "friend")
	forms, pages := make([]*apptest.Form, 30), make([]*apptest.Page, 30)
	for i := range forms {
		forms[i] = server.Visitor().Open(lobby.URL.Path).Form("#join button", "name", fmt.Sprintf("Guest %02d", i))
	}
	together(len(forms), func(i int) { pages[i] = forms[i].Send() })

	players, seated := lobby.Reload().Words(".seats"), 0
	for i, page := range pages {
		if listed := strings.Contains(players, fmt.Sprintf("Guest %02d", i)); listed != (page.Status == http.StatusOK) {
			t.Errorf("guest %d got %d, and the players are %s", i, page.Status, players)
		} else if listed {
			seated++
		} else {
			wantWords(t, page.Words("#notice"), "taken")
		}
	}
	if seated != 3 {
		t.Errorf("%d guests got one of the 3 seats", seated)
	}
}

func TestFiftyWritersLoseNoMove(t *testing.T) {
	const moves = 10
	server := apptest.Start(t)
	matches := make([]*apptest.Match, 50)
	for i := range matches {
		matches[i] = duel(server)
	}
	together(len(matches), func(i int) {
		for version := range moves {
			if answer := matches[i].Post(version%2, version, "end"); answer.Status != http.StatusOK {
				t.Errorf("a move was answered %d: %s", answer.Status, answer.Body)
			}
		}
	})
	server.Restart()
	for _, match := range matches {
		if version := match.View(0).Version; version != moves {
			t.Errorf("a match kept %d of its %d moves", version, moves)
		}
	}
}

func TestAClassBehindOneAddressIsNeverLimited(t *testing.T) {
	server := apptest.Start(t)
	for range 35 {
		pupil := server.Visitor()
		page := pupil.Open("/").Submit(`form[action^="/play/"] button`).OK()
		for range 3 {
			pupil.Stream(page.Reload().Value("#board", "data-stream")).Next()
		}
	}
}

func TestAFloodOfMatchesMeetsANamedLimitUnlessItIsOff(t *testing.T) {
	server := apptest.Start(t)
	flood := func() (refusal *apptest.Response) {
		api, answers := server.API(), make([]*apptest.Response, 20)
		together(len(answers), func(i int) {
			for range 50 {
				answers[i] = api.Call(http.MethodPost, "/matches", "", apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}})
				if answers[i].Status != http.StatusCreated {
					return
				}
			}
		})
		if i := slices.IndexFunc(answers, func(answer *apptest.Response) bool { return answer.Status != http.StatusCreated }); i >= 0 {
			return answers[i]
		}
		return nil
	}
	refusal := flood()
	if refusal == nil {
		t.Fatal("1,000 matches at once met no limit")
	}
	wantRefusal(t, refusal, http.StatusTooManyRequests, "limit")
	server.Restart("--rate-limit", "off")
	if refusal := flood(); refusal != nil {
		t.Errorf("with limits off: %d %s", refusal.Status, refusal.Body)
	}
}
