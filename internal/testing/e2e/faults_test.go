package e2e

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/models"
)

// crew keeps matches moving through the API, whatever happens to the server, and
// remembers the last version that each was told is on disk.
type crew struct {
	// first has the match that each member began with.
	first []*apptest.Match
	total atomic.Int64
	stop  func()

	mu           sync.Mutex
	acknowledged map[string]int
}

const crewsMatch = `{"game":"skyrose","seats":[{"name":"Ann"},{"name":"Bob"}],"options":{"rounds":40}}`

func startCrew(t *testing.T, server *apptest.Server, size int) *crew {
	c := &crew{acknowledged: map[string]int{}}
	var all sync.WaitGroup
	var stopped atomic.Bool
	for range size {
		match := apptest.Decode[apptest.Match](t, server.API().Call(http.MethodPost, "/matches", "", crewsMatch), http.StatusCreated)
		c.first, c.acknowledged[match.ID] = append(c.first, &match), 0
	}
	address := server.URL + "/api/v1/matches"
	for _, match := range c.first {
		all.Go(func() {
			for seat := 0; !stopped.Load(); seat = 1 - seat {
				match = c.play(address, match, seat)
			}
		})
	}
	c.stop = func() {
		stopped.Store(true)
		all.Wait()
	}
	return c
}

// play makes the seat's move if it can, and returns the match to go on with. One
// lasts some 400 moves, which a fast disk gets through before a test is over.
func (c *crew) play(address string, match *apptest.Match, seat int) *apptest.Match {
	view, ok := tryCall[apptest.View](http.MethodGet, address+"/"+match.ID, match.Token(seat), "")
	switch {
	case ok && view.Status == "over":
		if next, ok := tryCall[apptest.Match](http.MethodPost, address, "", crewsMatch); ok {
			return &next
		}
	case ok && len(view.Moves) > 0:
		body := fmt.Sprintf(`{"version":%d,"move":%q}`, view.Version, view.Moves[view.Version*7%len(view.Moves)])
		if view, ok = tryCall[apptest.View](http.MethodPost, address+"/"+match.ID+"/moves", match.Token(seat), body); ok {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.acknowledged[match.ID] = view.Version
			c.total.Add(1)
		}
	}
	return match
}

// tryCall takes a server that is down for an answer.
func tryCall[T any](method, address, token, body string) (answer T, ok bool) {
	request, _ := http.NewRequest(method, address, strings.NewReader(body))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		time.Sleep(10 * time.Millisecond)
		return answer, false
	}
	defer response.Body.Close()
	err = json.NewDecoder(response.Body).Decode(&answer)
	return answer, err == nil && response.StatusCode/100 == 2
}

func (c *crew) awaitMoves(t *testing.T, count int64) {
	t.Helper()
	goal := c.total.Load() + count
	apptest.Eventually(t, "more moves", func() bool { return c.total.Load() >= goal })
}

func (c *crew) versions() map[string]int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.acknowledged)
}

func wantKept(t *testing.T, server *apptest.Server, versions map[string]int) {
	t.Helper()
	for id, version := range versions {
		if stored := server.Secrets(id).Ply(); stored < version {
			t.Fatalf("version %d was acknowledged, and the database has %d", version, stored)
		}
	}
}

func TestTwentyKillsUnderLoadLoseNoAcknowledgedMove(t *testing.T) {
	needs.Time(t)
	server := apptest.Start(t)
	c := startCrew(t, server, 8)
	defer c.stop()
	for range 20 {
		c.awaitMoves(t, 10)
		server.Kill()
		// The crew would make a lost move again, so look at the files before it can.
		copied := *server
		copied.Data = t.TempDir()
		must(t, os.CopyFS(copied.Data, os.DirFS(server.Data)))
		wantKept(t, &copied, c.versions())
		server.Restart()
	}
}

func TestABackupTakenUnderLoadRestoresEvenOverACrashedDatabase(t *testing.T) {
	server := apptest.Start(t)
	player := server.Visitor()
	table := setTable(player, "local")
	c := startCrew(t, server, 4)
	c.awaitMoves(t, 20)
	before, file := c.versions(), filepath.Join(t.TempDir(), "copy.db")
	if result := apptest.Run(t, "", "backup", file, "--data", server.Data); result.Status != 0 {
		t.Fatalf("%+v", result)
	}
	later := duel(server)
	c.awaitMoves(t, 20)
	server.Kill()
	c.stop()

	copied, err := os.ReadFile(file)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(server.Data, models.FileName), copied, 0o600))
	server.Restart()
	wantKept(t, server, before)
	player.Open(table.URL.Path).Submit(unveil).Submit(endTurn).OK() // The cookie's key came along.
	if status := player.Get(later.URL).Status; status != http.StatusNotFound {
		t.Errorf("a match from after the backup answers %d", status)
	}
	for _, refused := range [][]string{{filepath.Join(server.Data, models.FileName), "--data", server.Data}, {file, "--data", t.TempDir()}} {
		wantWords(t, apptest.Run(t, "", append([]string{"backup"}, refused...)...).Stderr, "database")
	}
}

// editDatabase runs a statement on a stopped server's file.
func editDatabase(t testing.TB, server *apptest.Server, statement string, args ...any) {
	t.Helper()
	server.Kill()
	db, err := sql.Open("sqlite", filepath.Join(server.Data, models.FileName))
	if err == nil {
		defer db.Close()
		_, err = db.Exec(statement, args...)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// countRows reads a running server's SQLite database. The table may be followed by a condition.
func countRows(t testing.TB, server *apptest.Server, table string) (count int) {
	t.Helper()
	db, err := sql.Open("sqlite", "file:"+filepath.Join(server.Data, models.FileName)+"?mode=ro&_pragma=busy_timeout(10000)")
	if err == nil {
		defer db.Close()
		err = db.QueryRow("SELECT COUNT(*) FROM " + table).Scan(&count)
	}
	if err != nil {
		t.Fatal(err)
	}
	return count
}

func TestAPanicInAGameCostsOneMove(t *testing.T) {
	server := apptest.Start(t)
	match, other := duel(server), duel(server)
	state, err := server.Secrets(match.ID).Save()
	must(t, err)
	// Ending this turn lays the board again, from an edition that does not exist.
	broken := strings.NewReplacer(`"reset_due":false`, `"reset_due":true`, `"rules":1`, `"rules":99`).Replace(string(state))
	editDatabase(t, server, "UPDATE moves SET state = ? WHERE match_id = ?", models.Pack([]byte(broken)), match.ID)
	server.Restart()

	answer := match.Post(0, 0, "end")
	wantWords(t, answer.Body, "nothing has changed")
	apptest.Eventually(t, "the panic in the log", func() bool { return strings.Contains(server.Log(), "panic in a match") })
	if view := match.View(0); answer.Status != http.StatusInternalServerError || view.Version != 0 {
		t.Fatalf("the move gave %d, and the match is at version %d", answer.Status, view.Version)
	}
	match.Play(0, match.View(0).Moves[0])
	other.Play(0, "end")
}

func TestASecondServerOnTheSameFolderIsRefused(t *testing.T) {
	server := apptest.Start(t)
	second := apptest.Run(t, "", "serve", "--addr", "127.0.0.1:0", "--data", server.Data)
	wantWords(t, second.Stderr, "another Quarterdeck is already using", server.Data)
	duel(server).Play(0, "end")
}

func TestADatabaseFromANewerVersionIsRefusedUntouched(t *testing.T) {
	server := apptest.Start(t)
	// Out of WAL mode, as a backup is, even connecting to write would change it.
	editDatabase(t, server, "INSERT INTO migrations VALUES (9999, 0); PRAGMA journal_mode = DELETE")
	file := filepath.Join(server.Data, models.FileName)
	before, err := os.ReadFile(file)
	must(t, err)
	wantWords(t, apptest.Run(t, "", "serve", "--addr", "127.0.0.1:0", "--data", server.Data).Stderr, "a newer Quarterdeck", "9999")
	if after, err := os.ReadFile(file); err != nil || !bytes.Equal(before, after) {
		t.Errorf("the file changed (%v)", err)
	}
}

// rawStream asks for a stream on a socket of its own, and reads none of it.
func rawStream(t testing.TB, server *apptest.Server, path, headers string) *net.TCPConn {
	t.Helper()
	socket, err := net.Dial("tcp", server.Addr())
	if err == nil {
		t.Cleanup(func() { socket.Close() })
		_, err = io.WriteString(socket, "GET "+path+" HTTP/1.1\r\nHost: "+server.Addr()+"\r\n"+headers+"\r\n")
	}
	if err != nil {
		t.Fatal(err)
	}
	return socket.(*net.TCPConn)
}

func TestAStalledReaderDelaysNobodyAndCannotHoldUpAStop(t *testing.T) {
	needs.Time(t)
	server := apptest.Start(t)
	match := duel(server)
	must(t, rawStream(t, server, "/m/"+match.ID+"/stream", "").SetReadBuffer(1024))
	player := server.Visitor()
	mute := player.Open(match.Seats[0].URL).Form(`button:contains("Mute")`)
	watcher := server.Visitor().Stream(match.URL + "/stream")
	// Far more than the kernel buffers for one socket.
	for sent := len(watcher.Next()); sent < 8<<20; sent += len(watcher.Next()) {
		player.Do(http.MethodPost, "/m/"+match.ID+"/mute", mute.Fields.Encode(), "HX-Request", "true")
	}
	match.Play(0, "end")
	wantWords(t, watcher.Next(), `data-version="1"`)
	asked := time.Now()
	if status := server.Terminate(); status != 0 || time.Since(asked) > 5*time.Second {
		t.Errorf("the server exited with %d after %v", status, time.Since(asked))
	}
}
