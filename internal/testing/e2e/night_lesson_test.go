package e2e

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

// schoolLesson is a class of thirty with twelve tablets. It counts everyone's points for itself.
type schoolLesson struct {
	t                *testing.T
	server           *apptest.Server
	teacher, screen  *browsertest.Page
	tablets          []*tablet
	join             string
	pupils           []string
	points, finished map[string]int
}

type tablet struct {
	*browsertest.Page
	pupils []string
}

func (device *tablet) resign() {
	visit(device.Page, `a[href$="/resign"]`)
	visit(device.Page, "main form button")
}

// exportClassList writes thirty names as a school's system does, among other things.
func exportClassList(t *testing.T) (file string, pupils []string) {
	firsts := strings.Fields("Zoë José Sam Mei Amara Oliver Priya Noah Fatima Lucas Ingrid Kwame Sofia Yusuf Maximiliane")
	lasts := strings.Fields("Müller Núñez O'Neil Chen Okafor Smith Featherstonehaugh")
	export := "Class register 7B;;;\r\n;;;\r\nNo.;Surname;First name;Login\r\n"
	for i := range 30 {
		first, last := firsts[i%len(firsts)], lasts[i%len(lasts)]
		pupils, export = append(pupils, first+" "+last), export+fmt.Sprintf("%d;%s;%s;s%d\r\n", i+1, last, first, 4100+i)
	}
	file = filepath.Join(t.TempDir(), "7B.csv")
	must(t, os.WriteFile(file, []byte(export+"Total: 30;;;\r\n"), 0o600))
	return file, pupils
}

func (l *schoolLesson) open(device browsertest.Device, address string) *browsertest.Page {
	page := browsertest.Open(l.t, device, address)
	page.Forgive("net::ERR_") // The server is restarted under it.
	return page
}

func tapName(page *browsertest.Page, name string) {
	visit(page, fmt.Sprintf("#pick-name [value=%q]", name))
}

func (l *schoolLesson) handOut(pupils ...string) *tablet {
	device := &tablet{l.open(browsertest.Phone, l.join), pupils}
	tapName(device.Page, pupils[0])
	for _, partner := range pupils[1:] {
		visit(device.Page, "#add-partner")
		tapName(device.Page, partner)
	}
	l.tablets = append(l.tablets, device)
	return device
}

func (l *schoolLesson) everyTabletShows(selector, text string) {
	l.t.Helper()
	for _, device := range l.tablets {
		device.WaitText(selector, text)
	}
}

func (l *schoolLesson) backToConsole() { visitText(l.teacher, "a", "Back to the console") }

// tables groups the tablets by the match that each shows.
func (l *schoolLesson) tables() (tables [][]*tablet) {
	at := map[string]int{}
	for _, device := range l.tablets {
		device.Wait(`#board[data-status="playing"][data-stream]`)
		match := idIn(device.URL())
		if _, known := at[match]; !known {
			at[match], tables = len(tables), append(tables, nil)
		}
		tables[at[match]] = append(tables[at[match]], device)
	}
	return tables
}

func (l *schoolLesson) score(device *tablet, points int) {
	for _, pupil := range device.pupils {
		l.points[pupil] += points
		l.finished[pupil]++
	}
}

// giveUpInTurn has all but the last of a table resign, so each beats those who went before.
func (l *schoolLesson) giveUpInTurn(table []*tablet) {
	for beaten, device := range table {
		if beaten < len(table)-1 {
			device.resign()
		}
		l.score(device, int(math.Round(10*float64(beaten)/float64(len(table)-1))))
	}
}

func TestAWholeLessonWithThirtyPupils(t *testing.T) {
	t.Parallel()
	l := &schoolLesson{t: t, server: apptest.Start(t), points: map[string]int{}, finished: map[string]int{}}
	l.openTheRoom()
	l.letTheClassIn()
	l.teachTheGame()
	l.startTheWrongGame()
	l.playWithALatecomerAndARestart()
	l.playUntilTheBell()
	l.checkResults()
}

func (l *schoolLesson) openTheRoom() {
	l.teacher = l.open(browsertest.Laptop, onPlainHTTP(l.server.URL))
	visit(l.teacher, `a[href="/host"]`)
	visit(l.teacher, "main form button")
	l.join = onPlainHTTP(l.teacher.Text("#join-url"))
	l.screen = l.open(wallScreen, l.teacher.Property("a[target=projector]", "href"))
	l.screen.StopPainting()

	var file string
	file, l.pupils = exportClassList(l.t)
	visitText(l.teacher, "#door a", "Class list")
	l.teacher.Rod.MustElement("#file").MustSetFiles(file)
	visit(l.teacher, "#class-list button")
	visit(l.teacher, "#use-names")
	l.teacher.WaitText("#people", "0 of 30 are here")
}

// letTheClassIn leaves out the last three pupils, of whom one will come late.
func (l *schoolLesson) letTheClassIn() {
	for i, rest := 0, l.pupils[:27]; len(rest) > 0; i++ {
		size := 2
		if i < 3 {
			size = 3
		}
		l.handOut(rest[:size]...)
		rest = rest[size:]
	}
	l.screen.WaitText("#welcome", "27 players")

	// One pair adds an absentee by mistake, and another pupil is then sent home.
	pair := l.tablets[10]
	visit(pair.Page, "#add-partner")
	pair.Audit("lesson-device")
	tapName(pair.Page, l.pupils[29])
	listed := browsertest.Eval[[]string](pair.Page, `[...document.querySelectorAll("#names bdi")].map((name) => name.textContent)`)
	visit(pair.Page, fmt.Sprintf("#names li:nth-child(%d) button", 1+slices.Index(listed, l.pupils[29])))
	visit(l.teacher, "#to-register")
	visit(l.teacher, fmt.Sprintf(`form[aria-label=%q] [value=away]`, l.pupils[0]))
	l.tablets[0].pupils = l.tablets[0].pupils[1:]
	l.backToConsole()

	visit(l.teacher, "#to-crews")
	visit(l.teacher, "#share-out button")
	visit(l.teacher, "#save-crews")
	l.teacher.WaitText("#people", "26 of 30 are here")
	l.teacher.Shot("lesson-gathered")
	l.screen.Shot("lesson-welcome")
	pair.Audit("lesson-room")
}

func (l *schoolLesson) teachTheGame() {
	visit(l.teacher, "#teach")
	visit(l.teacher, `[value="black-bones"]`)
	l.everyTabletShows("header", "1 of")
	quick := l.tablets[1]
	visitText(quick.Page, "#more a", "Skip")
	l.teacher.WaitText("#step-2", quick.pupils[2])
	l.teacher.WaitText("#step-1", l.tablets[2].pupils[0])
	l.teacher.Audit("lesson-steps")
	l.screen.Audit("lesson-steps-wall")
	visit(l.teacher, `form[action$="/teach"] button`)
	l.everyTabletShows("#prompt", "You are in!")
}

func (l *schoolLesson) startTheWrongGame() {
	startRoundOf(l.teacher, "skyrose")
	l.everyTabletShows("h1", "Skyrose")
	visit(l.teacher, "#discard-round")
	visit(l.teacher, "#discard button")
	l.tablets[0].WaitText("#prompt", "This round does not count")
	l.tablets[0].Shot("lesson-discarded")
	l.teacher.WaitText("#next-round", "Set up round 1")
}

func (l *schoolLesson) playWithALatecomerAndARestart() {
	// These are not in the room when the round starts.
	l.tablets[1].Go(onPlainHTTP(l.server.URL) + "/rules/black-bones")
	l.tablets[1].Audit("lesson-rules")
	visit(l.tablets[2].Page, `a[href="/"]`)
	startRoundOf(l.teacher, blackBones)
	l.everyTabletShows("#board.game-black-bones #log", "log")
	wantReadable(l.t, l.screen, "#wall bdi", 26)
	l.screen.Audit("lesson-wall")

	late := l.handOut(l.pupils[27])
	l.teacher.WaitText("#latecomers", l.pupils[27])
	visit(l.teacher, "#latecomers button")
	late.WaitText(".seats", "Rigger")

	l.server.Restart()
	for _, table := range l.tables() {
		if table[0] == late {
			late.resign()
			l.score(late, 0)
			continue
		}
		first := table[slices.IndexFunc(table, func(device *tablet) bool { return device.Board().Asked })]
		first.Player(nil).Play("end")
		table[0].WaitVersion(1)
		l.giveUpInTurn(table)
	}
	l.screen.WaitText("#prompt", "Standings after round 1")
	wantReadable(l.t, l.screen, ".leaders bdi", 27)
	l.screen.Shot("lesson-standings")
	l.teacher.Use(browsertest.Phone)
	l.teacher.Audit("lesson-console-between")
}

// playUntilTheBell has the teacher, now on a phone, end a round in which one table has finished.
func (l *schoolLesson) playUntilTheBell() {
	// This one is watching its last match again.
	visitText(l.tablets[3].Page, "#waiting a", "Replay it")
	visit(l.teacher, "#next-round")
	visit(l.teacher, `a[href$="cannon-fodder"]`)
	l.teacher.Fill("#minutes", "10")
	l.teacher.Audit("lesson-round-form")
	visit(l.teacher, "#round button")
	l.everyTabletShows("#board.game-cannon-fodder #round-clock", "The round ends in")
	if !browsertest.Eval[bool](l.tablets[0].Page, `document.querySelector("#round-clock .countdown").getBoundingClientRect().bottom < innerHeight`) {
		l.t.Error("a pupil has to scroll to the countdown")
	}
	l.tablets[0].Audit("lesson-table")
	l.teacher.Audit("lesson-console-playing")
	wantReadable(l.t, l.screen, "#wall bdi", 27)
	l.screen.Shot("lesson-wall-of-seven")

	tables := l.tables()
	l.giveUpInTurn(tables[0])
	for _, table := range tables[1:] {
		if len(table) == 1 {
			// A bot could yet score a hit, so this result is settled by hand too.
			table[0].resign()
			l.score(table[0], 0)
			continue
		}
		l.score(table[0], 5)
		l.score(table[1], 5)
	}
	endRound(l.teacher)
	visit(l.teacher, "[name=podium]")
	l.screen.Wait("#podium")
	l.screen.Audit("lesson-podium")
}

func (l *schoolLesson) checkResults() {
	text := browsertest.Eval[string](l.teacher, `fetch(document.querySelector("#standings a[download]").href).then((answer) => answer.text())`)
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	must(l.t, err)
	wantHead := "Rank,Name,Points,Wins,Opponents' points,Played,Round 1 (Black Bones) place,Round 1 (Black Bones) points," +
		"Round 2 (Cannon Fodder) place,Round 2 (Cannon Fodder) points,Crew"
	if head := strings.Join(rows[0], ","); head != wantHead {
		l.t.Errorf("the columns are %s", head)
	}
	var got, want []string
	for _, row := range rows[1:] {
		got = append(got, fmt.Sprintf("%s: %s points from %s", row[1], row[2], row[5]))
	}
	for _, pupil := range l.pupils[:28] {
		want = append(want, fmt.Sprintf("%s: %d points from %d", pupil, l.points[pupil], l.finished[pupil]))
	}
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		l.t.Errorf("the results are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
