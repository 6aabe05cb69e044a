package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules"
)

func TestAHintChangesNothingUntilItIsPlayed(t *testing.T) {
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}, Hints: new(true)})
	page := server.Visitor().Open(match.Seats[0].URL)
	before := match.View(0)
	hinted := page.Follow("#hint")
	move := hinted.Value("#play-it", "value")
	if !slices.Contains(before.Moves, move) || hinted.Value("#board", "data-picked") != move || hinted.Words("#prompt") == page.Words("#prompt") {
		t.Fatalf("the hint is %q: %s", move, hinted.Words("#prompt"))
	}
	if asJSON(t, match.View(0)) != asJSON(t, before) {
		t.Error("the hint changed the match")
	}
	server.Restart()
	if again := hinted.Reload().Value("#play-it", "value"); again != move {
		t.Errorf("asking again gave %q, not %q", again, move)
	}
	hinted.Submit("#play-it").OK()
	if version := match.View(0).Version; version != 1 {
		t.Errorf("playing the hint led to version %d", version)
	}
	if hinted.Reload().Has("#play-it") {
		t.Error("an old hint's address gave a hint for a new question")
	}
}

func TestAHintAgreesWithWhatTheBoardAdvises(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t, "--rate-limit=off")
	for id, verbs := range map[string][]string{"skyrose": {"board", "sail", "end", "land"}, "rattle-battle": {"send"}} {
		match := server.API().Create(apptest.NewMatch{Game: id, Rules: latestRules(id), Seats: []apptest.Seat{ann, bob}, Hints: new(true)})
		page := server.Visitor().Open(match.Seats[0].URL)
		for view := match.View(0); len(verbs) > 0; view = match.View(0) {
			if view.Version > 150 {
				t.Fatalf("%s never advised %q", id, verbs)
			}
			seat := view.Waiting[0]
			move := server.Advice(match.ID, seat)
			if advised, guided := server.Secrets(match.ID).Ask(0, nil).Guided(); seat == 0 && guided {
				lit := page.Reload()
				for picks := 0; picks < 5 && !lit.Has("button.btn-primary[name=move]"); picks++ {
					lit = lit.Follow("#table a.btn-primary")
				}
				move = page.Reload().Follow("#hint").Value("#play-it", "value")
				if want := lit.Value("button.btn-primary[name=move]", "value"); move != want {
					t.Fatalf("in %s the hint is %q, and the board advises %q", id, move, want)
				}
				verbs = slices.DeleteFunc(verbs, func(verb string) bool { return strings.HasPrefix(advised.String(), verb) })
			}
			match.Play(seat, move)
		}
	}
}

func TestAHintIsRefusedWhereItIsNotOffered(t *testing.T) {
	server := apptest.Start(t)
	through := func(hints *bool, seat int, seats ...apptest.Seat) func(*apptest.Visitor) *apptest.Page {
		return func(visitor *apptest.Visitor) *apptest.Page {
			match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: seats, Hints: hints})
			if seat == apptest.Spectator {
				return visitor.Open("/m/" + match.ID)
			}
			return visitor.Open(match.Seats[seat].URL)
		}
	}
	withFriend := func(hints string) func(*apptest.Visitor) *apptest.Page {
		return func(host *apptest.Visitor) *apptest.Page {
			lobby := host.Open("/new/"+blackBones).Submit("main form button", "name", "Ann", "first", "0", "hints", hints).OK()
			server.Visitor().Open(lobby.URL.Path).Submit(`form[action$="/join"] button`, "name", "Bob").OK()
			return lobby.Reload()
		}
	}
	for _, c := range []struct {
		sit    func(*apptest.Visitor) *apptest.Page
		status int
		words  string
	}{
		{withFriend(""), http.StatusForbidden, "rated match"},
		{withFriend("on"), http.StatusOK, ""},
		{through(nil, 0, ann, apptest.Seat{Bot: "easy"}), http.StatusOK, ""},
		{through(new(false), 0, ann, apptest.Seat{Bot: "easy"}), http.StatusForbidden, "off at this table"},
		{through(nil, 0, ann, bob), http.StatusForbidden, "off at this table"},
		{through(new(true), 1, ann, bob), http.StatusConflict, "nothing for you to decide"},
		{through(new(true), apptest.Spectator, ann, bob), http.StatusForbidden, "for the players"},
	} {
		visitor := server.Visitor()
		page, allowed := c.sit(visitor), c.status == http.StatusOK
		asked := visitor.Get(page.URL.Path + "/hint?as=0")
		if page.Has("#hint") != allowed || asked.Has("#play-it") != allowed || asked.Status != c.status {
			t.Errorf("%q: offered is %t, and asking answered %d", c.words, page.Has("#hint"), asked.Status)
		}
		wantWords(t, asked.Words("#notice"), c.words)
	}
}

func TestPlayNowGivesAHintOnEveryBoard(t *testing.T) {
	server := apptest.Start(t)
	for _, g := range rules.Games {
		t.Run(g.ID, func(t *testing.T) {
			page := browsertest.Open(t, browsertest.Phone, server.URL+"/rules/"+g.ID)
			page.Loads(func() { page.Tap(`form[action^="/play/"] button`) })
			// A question that needs no thought, such as a roll, has no hint.
			for board := page.WaitBoard("a question", func(b browsertest.Board) bool { return b.Asked }); !page.Has("#hint"); {
				page.Tap(browsertest.MoveButton(board.Moves[0]))
				board = page.WaitBoard("the next question", func(b browsertest.Board) bool { return b.Asked && b.Version > board.Version })
			}
			page.Tap("#hint")
			hinted := page.WaitBoard("the hint", func(b browsertest.Board) bool { return b.Picked != "" })
			for _, violation := range page.Violations() {
				t.Error(violation)
			}
			page.Shot("hint-" + g.ID)
			page.Tap("#play-it")
			page.WaitVersion(hinted.Version + 1)
		})
	}
}
