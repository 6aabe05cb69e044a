package e2e

import (
	"net/http"
	"path"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

func boneTown() apptest.NewMatch {
	return apptest.NewMatch{Game: "bone-town", Seats: []apptest.Seat{ann, bob}}
}

// openedMatch is the address of a seeded match between easy bots, as far as the given move.
func openedMatch(t *testing.T, server *apptest.Server, gameID string, moves int) (address string, last int) {
	t.Helper()
	file := &matchfile.File{Format: 1, Game: gameID, Rules: latestRules(gameID), Seats: 2, Seed: "harbour"}
	play, err := file.Play()
	must(t, err)
	for rng := game.Stream("harbour", "bots", 0); !play.Over() && play.Ply() < moves; {
		seat := play.Waiting()[0]
		played, err := play.Apply(seat, play.Ask(seat, nil).Easy(rng))
		must(t, err)
		file.Moves = append(file.Moves, matchfile.Entry{Seat: seat, Move: played.Move.String()})
	}
	return server.URL + path.Dir(upload(server.Visitor(), "/open", asJSON(t, file)).OK().URL.Path), play.Ply()
}

func exported(t *testing.T, server *apptest.Server, id string) *matchfile.File {
	t.Helper()
	file, err := matchfile.Read(strings.NewReader(server.API().Call(http.MethodGet, "/matches/"+id+"/export", "", nil).Body))
	must(t, err)
	return file
}

func wantVerified(t *testing.T, file *matchfile.File) {
	t.Helper()
	if result := apptest.Run(t, asJSON(t, file), "verify", "-"); result.Status != 0 || !strings.Contains(result.Stdout, "followed from the seed") {
		t.Errorf("verify: %+v", result)
	}
}

func TestAReplayStepsThroughEveryViewWithoutScripts(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	match.Play(0, "end")
	match.Play(1, "end")
	match.Play(0, "resign")
	page := server.Visitor().Open(match.URL).Follow(`.finale a:contains("Replay")`)
	for _, step := range []struct{ link, at string }{{"#step-next", "1"}, {"#step-last", "3"}, {"#step-next", "3"}, {"#step-back", "2"}, {"#step-first", "0"}} {
		if page = page.Follow(step.link); page.Value("#board", "data-version") != step.at {
			t.Errorf("%s led to %s, want move %s", step.link, page.URL, step.at)
		}
	}
	wantWords(t, page.Follow("#start-playing").Body, "replay?move=2&amp;view=all&amp;play=1")
	wantWords(t, page.Submit("#scrub button", "move", "3").Words("#prompt"), "Bob wins!")

	page = page.Submit("#scrub button", "move", "2")
	cards := func(view string) int { return page.Follow("#view-" + view).Find("#controls .card").Length() }
	if all, first, second := cards("all"), cards("0"), cards("1"); first == 0 || second == 0 || all != first+second || cards("public") != 0 {
		t.Errorf("cards shown: %d in all, %d and %d to the seats, %d to a spectator", all, first, second, cards("public"))
	}
}

func TestAReplayKeepsSecretsUntilTheMatchIsOver(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	match.Play(0, "end")
	player, stranger := server.Visitor(), server.Visitor()
	player.Open(match.Seats[0].URL)
	for visitor, refused := range map[*apptest.Visitor][]string{player: {"all", "1", "1&as=1", "-2"}, stranger: {"all", "0", "0&as=0"}} {
		for _, view := range refused {
			wantAnswer(t, visitor.Get(match.URL+"/replay?view="+view).Response, http.StatusForbidden, "only from your own seat")
		}
		page := visitor.Open(match.URL + "/replay?move=1")
		live := visitor.Open(match.URL)
		if got, want := page.Words("#controls .card-name"), live.Words("#controls .card-name"); got != want || page.Has("#play-on") {
			t.Errorf("the replay shows the cards %q, and the board %q", got, want)
		}
		if got, want := page.Find("#log li").Length(), live.Find("#log li").Length(); got != want {
			t.Errorf("the replay's log has %d lines, and the board's %d", got, want)
		}
		early := visitor.Do(http.MethodPost, match.URL+"/play-on", "move=0&seat=1&others=local", "Content-Type", "application/x-www-form-urlencoded")
		wantAnswer(t, early, http.StatusConflict, "once it is over")
	}
}

func TestEveryGameCanBePlayedOnAndItsFileStillReplays(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	server := apptest.Start(t)
	for _, g := range rules.Games {
		opened, _ := openedMatch(t, server, g.ID, 12)
		id, visitor := idIn(opened), server.Visitor()
		// The second round plays on from a match that was itself played on.
		for _, from := range []int{9, 2} {
			source := exported(t, server, id)
			page := visitor.Open("/m/"+id+"/replay?move="+strconv.Itoa(from)).Submit("#play-on button", "seat", "1", "others", "local").OK()
			id = idIn(page.URL.Path)
			begun := server.Secrets(id)
			source.Moves = source.Moves[:begun.Ply()]
			then, err := source.Play()
			must(t, err)
			if asJSON(t, begun.View(1)) != asJSON(t, then.View(1)) {
				t.Errorf("%s: the seat's own view changed", g.ID)
			}
			post := func(seat game.Seat, form, body string) {
				address := "/m/" + id + "/" + form + "?as=" + strconv.Itoa(int(seat))
				if answer := visitor.Do(http.MethodPost, address, body, "Content-Type", "application/x-www-form-urlencoded"); answer.Status != http.StatusOK {
					t.Fatalf("%s: %s answered %d", g.ID, body, answer.Status)
				}
			}
			for version := range 3 {
				if play := server.Secrets(id); !play.Over() {
					seat := play.Waiting()[0]
					post(seat, "moves", "version="+strconv.Itoa(version)+"&move="+server.Advice(id, int(seat)))
				}
			}
			if !server.Secrets(id).Over() {
				post(0, "resign", "")
			}
			file := exported(t, server, id)
			replayed, err := file.Play()
			must(t, err)
			if asJSON(t, replayed.View(game.AllSeeing)) != asJSON(t, server.Secrets(id).View(game.AllSeeing)) {
				t.Errorf("%s: the file of a match played on from move %d ends elsewhere", g.ID, from)
			}
			wantVerified(t, file)
		}
	}
}

func TestPlayingOnShufflesWhatWasHidden(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	match.Play(0, "resign")
	page, deals := server.Visitor().Open(match.URL+"/replay"), map[string]bool{}
	deals[asJSON(t, server.Secrets(match.ID).View(game.AllSeeing))] = true
	for range 2 {
		fork := page.Reload().Submit("#play-on button", "seat", "0").OK()
		deals[asJSON(t, server.Secrets(idIn(fork.URL.Path)).View(game.AllSeeing))] = true
	}
	if len(deals) != 3 {
		t.Errorf("only %d different deals", len(deals))
	}
	wantAnswer(t, page.Submit("#play-on button", "move", "1").Response, http.StatusUnprocessableEntity, "was over by then")
	wantAnswer(t, page.Submit("#play-on button", "seat", "7").Response, http.StatusUnprocessableEntity, "still playing")
}

func TestAReviewWaitsForTheEndAndOutlivesItsServer(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match, visitor := duel(server), server.Visitor()
	match.Play(0, "end")
	wantAnswer(t, visitor.Get(match.URL+"/review").Response, http.StatusConflict, "once it is over")
	match.Play(0, "resign")
	page := visitor.Open(match.URL + "/review")
	if !page.Has("progress") {
		t.Error("the first visit shows no progress bar")
	}
	apptest.Eventually(t, "the review", func() bool { return page.Reload().Has("#plot") })
	server.Restart()
	wantWords(t, page.Reload().Value("#plot [role=img]", "aria-label"), "to 0% and Bob from", "to 100%")
}

func TestEveryGameDrawsItsReplayFromEveryView(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	server := apptest.Start(t)
	visitor := server.Visitor()
	for _, g := range rules.Games {
		address, last := openedMatch(t, server, g.ID, 2000)
		for move := range last + 1 {
			view := []string{"all", "0", "1", "public", "all"}[move%5]
			page := visitor.Do(http.MethodGet, address+"/replay?view="+view+"&move="+strconv.Itoa(move), "")
			if page.Status != http.StatusOK || strings.Contains(page.Body, `<button name="move"`) {
				t.Fatalf("%s, move %d, view %s: status %d, or a move is offered", g.ID, move, view, page.Status)
			}
		}
	}
}
