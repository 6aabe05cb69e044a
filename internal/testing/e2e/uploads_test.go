package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/services"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/internal/testing/pgtest"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/rules/game"
)

// longFile is a match of Skyrose between rich players who seldom end a turn. It is forked half way.
func longFile(t testing.TB, moves int) *matchfile.File {
	file := &matchfile.File{
		Format: 1, Game: "skyrose", Seats: 4, Seed: "harbour", Rules: 1, Options: map[string]any{"rounds": 100.0}, Dice: []int{1, 2, 3},
		Position: []byte(`{"players":[{"money":900000},{"money":900000},{"money":900000},{"money":900000}]}`),
	}
	m, err := file.Play()
	if err != nil {
		t.Fatal(err)
	}
	for rng := rand.New(rand.NewPCG(1, 2)); m.Ply() < moves; {
		seat := m.Waiting()[0]
		move := m.Ask(seat, nil).Random(rng)
		if m.Check(seat, "buy axe") == nil && move.String() == "end" && rng.IntN(8) > 0 {
			move, _ = m.Game.Parse("buy axe")
		}
		if _, err := m.Apply(seat, move); err != nil {
			t.Fatal(err)
		}
		if file.Moves = append(file.Moves, matchfile.Entry{Seat: seat, Move: move.String()}); m.Ply() == moves/2 {
			file.Forks, m = []matchfile.Fork{{After: m.Ply(), Seed: "second"}}, m.Fork(0, "second")
		}
	}
	return file
}

func TestALongFileKeepsFewStatesAndShowsEveryOne(t *testing.T) {
	t.Parallel()
	running := tabletest.Start(t, services.Settings{})
	file := longFile(t, 2000)
	match, err := running.Origins.Open(t.Context(), file)
	must(t, err)
	replay, err := file.Start()
	must(t, err)
	kept := 0
	for !replay.Done() {
		_, err := replay.Step()
		must(t, err)
		version := replay.Match.Ply()
		state, err := running.Store.State(t.Context(), match.ID, version)
		must(t, err)
		if kept += len(state); version%13 != 0 && (version < 995 || version > 1015) {
			continue
		}
		shown, err := running.Tables.StateAt(t.Context(), match, version)
		must(t, err)
		if asJSON(t, shown.View(game.AllSeeing)) != asJSON(t, replay.Match.View(game.AllSeeing)) {
			t.Fatalf("move %d shows another state than the file leads to", version)
		}
	}
	if kept > 2<<20 {
		t.Errorf("it stored %d bytes of states", kept)
	}
}

func TestALongFileIsReplayedExportedAndPlayedOn(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	file := longFile(t, 1500)
	page := upload(server.Visitor(), "/open", asJSON(t, file)).OK()
	id := strings.Split(page.URL.Path, "/")[2]
	server.Restart()
	if asJSON(t, exported(t, server, id)) != asJSON(t, file) {
		t.Error("the opened file exports as another")
	}
	for _, move := range []string{"901", "902"} {
		step := server.Visitor().Open("/m/" + id + "/replay?move=" + move)
		wantWords(t, step.Words("#count"), move+" / 1500")
		step.Submit("#play-on button").OK()
	}
}

func TestSlowSendersHoldUpOnlyLargeUploads(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	server := apptest.Start(t)
	const small = `{"format":1,"game":"black-bones","seats":2}`
	for range 4 {
		line, err := net.Dial("tcp", server.Addr())
		must(t, err)
		defer line.Close()
		_, err = fmt.Fprint(line, "POST /open HTTP/1.1\r\nHost: localhost\r\nContent-Type: multipart/form-data; boundary=b\r\nContent-Length: 4000000\r\n\r\n",
			"--b\r\nContent-Disposition: form-data; name=file; filename=slow.json\r\n\r\n", strings.Repeat(" ", 1000))
		must(t, err)
	}
	var page *apptest.Page
	apptest.Eventually(t, "a fifth large upload to be turned away", func() bool {
		page = upload(server.Visitor(), "/open", small+strings.Repeat(" ", 300<<10))
		return page.Status == http.StatusTooManyRequests && page.Header.Get("Retry-After") != ""
	})
	upload(server.Visitor(), "/open", small).OK()
	wantWords(t, page.Words("#notice"), "busy with other files")
}

func TestClassListsHaveALimitAndARate(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	wantWords(t, n.call(http.MethodPost, "/roster", strings.Repeat("Zoë Müller\n", 2000), http.StatusUnprocessableEntity).Body,
		"that makes 2000 people, and the limit for a game night is 500")
	n.call(http.MethodPost, "/roster", strings.Repeat("Zoë Müller\n", 500), http.StatusOK)
	night := apptest.Decode[struct{ Expected []string }](t, n.call(http.MethodGet, "", "", http.StatusOK), http.StatusOK)
	if len(night.Expected) != 500 || !slices.Contains(night.Expected, "Zoë Müller 500") {
		t.Errorf("the night expects %d people", len(night.Expected))
	}
	host := n.server.Visitor()
	host.Open(n.Host)
	form := host.Open("/n/"+n.Code+"/list").Form("#class-list button", "text", "Ann")
	page := form.Send()
	for sent := 3; page.Status == http.StatusOK && sent < 100; sent++ {
		page = form.Send()
	}
	wantWords(t, page.Words("#notice"), "many class lists")
	n.call(http.MethodPost, "/roster", "Ann", http.StatusTooManyRequests)
}

func BenchmarkOpenLongFile(b *testing.B) {
	running := tabletest.Start(b, services.Settings{})
	text, err := json.Marshal(longFile(b, 10_000))
	b.ReportAllocs()
	for err == nil && b.Loop() {
		var file *matchfile.File
		if file, err = matchfile.ReadUpload(text); err == nil {
			_, err = running.Origins.Open(b.Context(), file)
		}
	}
	if err != nil {
		b.Fatal(err)
	}
}

func TestALongFileOpensOnPostgresAndMovesThere(t *testing.T) {
	t.Parallel()
	file, before, db := asJSON(t, longFile(t, 1500)), apptest.StartOn(t, ""), pgtest.Database(t)
	moved := upload(before.Visitor(), "/open", file).OK().URL.Path
	before.Kill()
	if result := apptest.Run(t, "", "move-to-postgres", "--data", before.Data, "--db", db); result.Status != 0 {
		t.Fatal(result.Stderr)
	}
	visitor := apptest.StartOn(t, db).Visitor()
	for _, replay := range []string{moved, upload(visitor, "/open", file).OK().URL.Path} {
		for _, move := range []string{"901", "902"} {
			wantWords(t, visitor.Open(replay+"?move="+move).Words("#count"), move+" / 1500")
		}
	}
}
