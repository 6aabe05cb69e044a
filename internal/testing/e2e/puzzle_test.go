package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/daily"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/puzzle"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules/cannonfodder"
)

// Its puzzles are the quicker to mine.
var fodderPuzzle = paths.Puzzle(cannonfodder.Game.ID)

func typeMove(page *apptest.Page, move string) *apptest.Page {
	return page.Submit("#typed-move button", "typed", move).OK()
}

// puzzleToday waits out the last minute of a day, so that midnight cannot fall within a test.
func puzzleToday() daily.Day {
	today := daily.DayOf(time.Now().Add(time.Minute))
	time.Sleep(time.Until(today.Start()))
	return today
}

func puzzleOn(day daily.Day) paths.DayPuzzle {
	return paths.PuzzleOn(cannonfodder.Game.ID, day.String())
}

// solutionOn gives the two moves that the command prints for a day.
func solutionOn(t *testing.T, day daily.Day) (first, second string) {
	t.Helper()
	mined, err := puzzle.Mine(t.Context(), cannonfodder.Game, day.String(), 0)
	must(t, err)
	return mined.Solution[0].Move, mined.Solution[1].Move
}

func solveOn(t *testing.T, v *apptest.Visitor, day daily.Day) *apptest.Page {
	t.Helper()
	first, second := solutionOn(t, day)
	return typeMove(typeMove(v.Open(puzzleOn(day).Page()), first), second)
}

func TestAPuzzleExplainsAMissCountsItOnceAndIsKeptAndErased(t *testing.T) {
	t.Parallel()
	today, server := puzzleToday(), apptest.Start(t)
	first, second := solutionOn(t, today)
	v := server.Visitor()
	start := v.Open(fodderPuzzle)
	wantWords(t, typeMove(start, "dance").Words("#remark"), "cannot be played")
	for range 2 {
		wantWords(t, typeMove(start, "redraw").Words("#remark"), "Not that way", "Rigger still afloat")
	}
	// The first tab's form comes again, with a move that would now be a miss.
	typeMove(start, first)
	if again := typeMove(start, "end"); again.Value("#board", "data-version") != "1" || again.Value("#board", "data-verdict") != "right" {
		t.Errorf("a stale form was judged: %s", again.Words("#remark"))
	}

	server.Restart()
	solved := typeMove(v.Open(fodderPuzzle), second)
	share := solved.Value("#share", "value")
	wantWords(t, share, "after 1 wrong try", "Streak: 1 day", server.URL+fodderPuzzle)
	if strings.Contains(share, first) || strings.Contains(share, second) {
		t.Errorf("%q gives a move away", share)
	}
	if other := server.Visitor().Open(solved.URL.RequestURI()); other.Has("#solved") || other.Value("#board", "data-version") != "0" {
		t.Error("the address of a solved puzzle solved it for someone else")
	}
	var data struct {
		Puzzles []struct {
			Moves []string
			Wrong [][]string `json:"wrong_tries"`
		}
	}
	must(t, json.Unmarshal([]byte(v.Open(paths.ProfileData).Body), &data))
	if got, want := fmt.Sprint(data.Puzzles), fmt.Sprintf("[{[%s %s] [[redraw]]}]", first, second); got != want {
		t.Errorf("the download has %s, want %s", got, want)
	}
	v.Open(paths.Profile).Submit(`form[action$="/delete"] button`).OK()
	server.AwaitErased(first + "," + second)
	if v.Open(fodderPuzzle).Has("#solved") {
		t.Error("the puzzle is still solved after the profile was deleted")
	}
}

func TestAStreakTakesYesterdaysPuzzleButNoOlderOneAndNoHelp(t *testing.T) {
	t.Parallel()
	today, server := puzzleToday(), apptest.Start(t)
	v := server.Visitor()
	first, second := solutionOn(t, today-1)
	typeMove(v.Open(puzzleOn(today-1).Page()), first)
	// This is how things stand just after midnight.
	resumed := v.Open(fodderPuzzle)
	if resumed.URL.Path != puzzleOn(today-1).Page() || !resumed.Has("#to-today") {
		t.Fatalf("a half-solved puzzle gave way to %s", resumed.URL)
	}
	typeMove(resumed, second)
	if late := solveOn(t, v, today-2); !late.Has("#solved") || late.Has("#streak") {
		t.Errorf("an old puzzle says %q", late.Words("#solved"))
	}
	wantWords(t, solveOn(t, v, today).Words("#solved"), "first try", "Streak: 2 days")

	helped := server.Visitor()
	if helped.Open(paths.WithAnswer(fodderPuzzle)).Has("#play-it") {
		t.Error("the address alone showed a move")
	}
	page := helped.Open(fodderPuzzle).Submit("#stuck button").Submit("#play-it").Follow("#hint").Submit("#play-it")
	wantWords(t, page.Words("main"), "Solved with help", "to start a streak")

	for _, day := range []daily.Day{today + 1, today - daily.OpenDays} {
		if status := v.Get(puzzleOn(day).Page()).Status; status != http.StatusNotFound {
			t.Errorf("the puzzle of %s answered %d", day, status)
		}
	}
}

func TestTheProjectorCountsForNobody(t *testing.T) {
	t.Parallel()
	today, host := puzzleToday(), apptest.Start(t).Visitor()
	first, second := solutionOn(t, today)
	console := host.Open(paths.NewNight).Submit("main form button").OK()
	wantWords(t, console.Value("#puzzle", "href"), paths.PuzzleProjector(blackBones))
	page := typeMove(host.Open(paths.PuzzleProjector(cannonfodder.Game.ID)), "redraw")
	wantWords(t, page.Words("#remark"), "Not that way")
	if page = typeMove(typeMove(page, first), second); !page.Has("#solved") || page.Follow("#start-again").Has("#solved") {
		t.Errorf("the projector says %q", page.Words("main"))
	}
	wantWords(t, solveOn(t, host, today).Words("#solved"), "first try")
}

func TestAPuzzleIsSolvedByTappingAndALadderLeadsToATable(t *testing.T) {
	t.Parallel()
	// What is stored stands, so the test can set a puzzle in which the rival has an answer.
	const fixed = `{"file":{"format":1,"game":"black-bones","seats":2,"rules":2,"moves":[],"position":{"round":3,"ships":[
		{"at":"a1","ball":true,"hand":["retry"]},{"at":"c4","hits":2,"hand":["armor"]}]}},"seat":0,"solution":[[0,"sail c1"],[0,"fire n"],[1,"armor"],[0,"retry 1"]]}`
	today, server := puzzleToday(), apptest.Start(t)
	editDatabase(t, server, "INSERT INTO daily_puzzles VALUES ('black-bones', ?1, ?2), ('black-bones', ?1 + 1, ?2)", int(today), fixed)
	server.Restart()
	page := browsertest.Open(t, browsertest.Phone, server.URL+paths.Puzzle(blackBones))
	page.WaitText("#secrets", "holds an Armor")
	page.Tap(browsertest.MoveButton("end"))
	page.Wait(".coach-missed")
	page.Audit("audit-puzzle")
	player := page.Player(nil)
	player.Play("sail c1")
	player.Play("fire n")
	page.WaitText("#remark", "shrugs off")
	player.Play("retry 1")
	page.WaitText("#streak", "1 day")
	page.Audit("audit-puzzle-solved")
	page.Loads(func() { page.Tap(`#solved a[href^="/ladder/"]`) })
	page.Audit("audit-ladder")
	page.Loads(func() { page.Tap("#next-captain button") })
	page.WaitText(".seats", "Pip Puddle")
}
