package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

func TestAPIListsEveryGame(t *testing.T) {
	type listing struct {
		Games []struct {
			ID, Name string
			Min      int `json:"min_seats"`
			Max      int `json:"max_seats"`
			Options  []struct{ Key string }
		}
	}
	games := apptest.Decode[listing](t, apptest.Start(t).API().Call(http.MethodGet, "/games", "", nil), http.StatusOK).Games
	if len(games) != len(rules.Games) {
		t.Fatalf("got %+v", games)
	}
	if got := fmt.Sprint(games[0]); got != "{black-bones Black Bones 2 4 [{map}]}" {
		t.Errorf("the first game is %s", got)
	}
}

func TestAPICreatesAMatchThatStartsAtOnce(t *testing.T) {
	server := apptest.Start(t)
	request := apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, {Bot: "easy"}, bob}, Pace: "mail"}
	match := server.API().Create(request)
	if match.URL != server.URL+"/m/"+match.ID || len(match.ID) < 20 || len(match.Seats) != 3 {
		t.Fatalf("got %+v", match)
	}
	for number, seat := range match.Seats {
		isBot := number == 1
		if seat.Seat != number || (isBot && seat.Token+seat.URL != "") || (!isBot && seat.URL != server.URL+"/s/"+seat.Token) {
			t.Errorf("seat %d is %+v", number, seat)
		}
		// The id is public, so it does not count towards a token's strength.
		if !isBot && len(strings.ReplaceAll(seat.Token, match.ID, "")) < 20 {
			t.Errorf("the token %s is too short", seat.Token)
		}
	}

	fields := apptest.Decode[map[string]json.RawMessage](t, server.API().Call(http.MethodGet, "/matches/"+match.ID, "", nil), http.StatusOK)
	want := map[string]string{
		"id": `"` + match.ID + `"`, "game": `"black-bones"`, "version": "0", "status": `"playing"`,
		"seat": "null", "waiting": "[0]", "moves": "[]", "winners": "[]",
	}
	for name, value := range want {
		if string(fields[name]) != value {
			t.Errorf("a spectator's %s is %s, want %s (among %v)", name, fields[name], value, slices.Sorted(maps.Keys(fields)))
		}
	}
	if view := match.View(0); *view.Seat != 0 || !slices.Contains(view.Moves, "end") || slices.Contains(view.Moves, "resign") {
		t.Errorf("seat %d has the moves %v", *view.Seat, view.Moves)
	}
	if view := match.View(2); *view.Seat != 2 || len(view.Moves) > 0 {
		t.Errorf("seat %d has the moves %v", *view.Seat, view.Moves)
	}
}

func TestAPIPlaysEveryGameToItsEndAndExportsIt(t *testing.T) {
	needs.Time(t)
	server := apptest.Start(t)
	for _, g := range rules.Games {
		match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: slices.Repeat([]apptest.Seat{ann}, max(g.MinSeats, 2))})
		wantRefusal(t, export(server, match), http.StatusConflict, "over")
		finishAndReplay(t, server, match)
	}
}

func export(server *apptest.Server, match *apptest.Match) *apptest.Response {
	return server.API().Call(http.MethodGet, "/matches/"+match.ID+"/export", "", nil)
}

// finishAndReplay plays a match out, and checks that its file replays to the same end.
func finishAndReplay(t *testing.T, server *apptest.Server, match *apptest.Match) {
	t.Helper()
	view := match.View(apptest.Spectator)
	for view.Status != "over" {
		view = answerTogether(t, server, match)
	}
	file := export(server, match)
	if moves := apptest.Decode[struct{ Moves []any }](t, file, http.StatusOK).Moves; len(moves) != view.Version {
		t.Errorf("%s: the file has %d moves at version %d", view.Game, len(moves), view.Version)
	}
	var replayed struct{ Position json.RawMessage }
	output := apptest.Run(t, file.Body, "replay", "-")
	if err := json.Unmarshal([]byte(output.Stdout), &replayed); err != nil {
		t.Fatalf("%s: replay gave %+v", view.Game, output)
	}
	if stored := asJSON(t, server.Secrets(match.ID).View(game.AllSeeing)); string(replayed.Position) != stored {
		t.Errorf("%s ended as %s, but replays as %s", view.Game, stored, replayed.Position)
	}
}

// answerTogether has every seat that is asked answer from one version. Each
// answer must count, unless another has changed its question.
func answerTogether(t *testing.T, server *apptest.Server, match *apptest.Match) (view apptest.View) {
	t.Helper()
	before := server.Secrets(match.ID)
	for i, prompt := range before.Prompts() {
		now := before
		if i > 0 {
			now = server.Secrets(match.ID)
		}
		if still, _ := now.PromptFor(prompt.Seat); still == prompt {
			move := now.Ask(prompt.Seat, nil).Easy(seed.Rand(t))
			view = apptest.Decode[apptest.View](t, match.Post(int(prompt.Seat), before.Ply(), move.String()), http.StatusOK)
		}
	}
	return view
}

func TestAPIStreamsEveryChangeToEachViewer(t *testing.T) {
	match := duel(apptest.Start(t))
	match.Play(0, "  END ")
	streams := map[int]*apptest.Stream{0: match.Events(0), 1: match.Events(1), apptest.Spectator: match.Events(apptest.Spectator)}
	for version := 1; version <= 3; version++ {
		for seat, stream := range streams {
			if got, want := stream.NextView(), match.View(seat); got.Version != version || asJSON(t, got) != asJSON(t, want) {
				t.Fatalf("seat %d was sent %s, want %s", seat, asJSON(t, got), asJSON(t, want))
			}
		}
		match.Play(version%2, "end")
	}
}

func TestAPIAcceptsAResignationAtAnyTime(t *testing.T) {
	match := duel(apptest.Start(t))
	view := match.Play(1, "resign")
	if view.Status != "over" || !slices.Equal(view.Winners, []int{0}) || len(view.Waiting)+len(view.Moves) > 0 {
		t.Errorf("got %+v", view)
	}
	wantRefusal(t, match.Post(0, view.Version, "end"), http.StatusConflict, "over")
}

func TestBotsPlayEachOtherUnwatched(t *testing.T) {
	match := apptest.Start(t).API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{{Bot: "easy"}, {Bot: "random"}}})
	apptest.Eventually(t, "the match to end", func() bool { return match.View(apptest.Spectator).Status == "over" })
}
