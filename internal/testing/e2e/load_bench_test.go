package e2e

import (
	"bufio"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/pgtest"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

const (
	loadMatches = 100
	loadLasts   = 5 * time.Second
)

// pair is a two-seat match that both seats follow, by page or by API. A copy of
// the match, dealt from the same seed, chooses the moves.
type pair struct {
	match    *apptest.Match
	shadow   *game.Match
	seedHash string
	browsers []*apptest.Visitor
	streams  []*apptest.Stream
}

func dealPair(server *apptest.Server, api *apptest.API, gameID string, byPage bool) *pair {
	p := &pair{match: api.Create(apptest.NewMatch{Game: gameID, Rules: latestRules(gameID), Seats: []apptest.Seat{ann, bob}})}
	p.shadow = server.Secrets(p.match.ID)
	p.shadow.Quiet, p.seedHash = true, p.match.View(apptest.Spectator).SeedHash
	for seat, link := range p.match.Seats {
		if !byPage {
			p.streams = append(p.streams, p.match.Events(seat))
			continue
		}
		browser := reading(server.Visitor(), *benchLanguage)
		browser.Do(http.MethodGet, link.URL, "")
		p.browsers, p.streams = append(p.browsers, browser), append(p.streams, browser.Stream(p.match.URL+"/stream"))
	}
	return p
}

var versionMark = regexp.MustCompile(`(?:data-version="|"version":)(\d+)`)

// versionIn reads the version of a board or a match view.
func versionIn(event string) int {
	version, _ := strconv.Atoi(versionMark.FindStringSubmatch(event)[1])
	return version
}

// move returns once the mover has its answer and both seats have been pushed the result.
func (p *pair) move(b *testing.B) {
	seat, version := p.shadow.Waiting()[0], p.shadow.Ply()
	move := p.shadow.Ask(seat, nil).Random(game.Stream(p.seedHash, "load", version))
	var answer *apptest.Response
	if p.browsers == nil {
		answer = p.match.Post(int(seat), version, move.String())
	} else {
		form := url.Values{"version": {strconv.Itoa(version)}, "move": {move.String()}}.Encode()
		answer = p.browsers[seat].Do(http.MethodPost, p.match.URL+"/moves", form,
			"Content-Type", "application/x-www-form-urlencoded", "HX-Request", "true", "Accept-Encoding", "gzip")
	}
	if _, err := p.shadow.Apply(seat, move); err != nil || answer.Status != http.StatusOK {
		b.Fatalf("%s: status %d, error %v", move, answer.Status, err)
	}
	for _, stream := range p.streams {
		for pushed := 0; pushed <= version; {
			pushed = versionIn(stream.NextAsSent())
		}
	}
}

// BenchmarkLoad plays 100 random matches at once for five seconds, with every
// move on disk and pushed to both seats. The load shares the server's cores.
func BenchmarkLoad(b *testing.B) {
	for _, g := range rules.Games {
		b.Run("page/"+g.ID, func(b *testing.B) { load(b, "", g.ID, true) })
	}
	b.Run("api/"+blackBones, func(b *testing.B) { load(b, "", blackBones, false) })
	b.Run("page-postgres/"+blackBones, func(b *testing.B) { load(b, pgtest.Database(b), blackBones, true) })
}

func load(b *testing.B, db, gameID string, byPage bool) {
	for b.Loop() {
		server := apptest.StartOn(b, db, append(metricsFlags, "--rate-limit", "off")...)
		pairs, waits := make([]*pair, loadMatches), make([][]time.Duration, loadMatches)
		for i := range pairs {
			pairs[i] = dealPair(server, server.API(), gameID, byPage)
		}
		cpu, began := metric(b, server, "process_cpu_seconds_total"), time.Now()
		together(loadMatches, func(i int) {
			for p := pairs[i]; time.Since(began) < loadLasts; {
				if p.shadow.Over() {
					p = dealPair(server, server.API(), gameID, byPage)
				}
				sent := time.Now()
				p.move(b)
				waits[i] = append(waits[i], time.Since(sent))
			}
		})
		all := slices.Sorted(slices.Values(slices.Concat(waits...)))
		b.ReportMetric(float64(len(all))/time.Since(began).Seconds(), "moves/s")
		b.ReportMetric((metric(b, server, "process_cpu_seconds_total")-cpu)*1000/float64(len(all)), "server-cpu-ms/move")
		b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
		server.Kill()
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkStreams holds 10,000 compressed page streams: 1,000 spectators of one
// match, and two for each of 4,500 others. Then it moves in the crowded match.
func BenchmarkStreams(b *testing.B) {
	const crowd, others, moves = 1000, 4500, 10
	for b.Loop() {
		server := apptest.Start(b, append(metricsFlags, "--rate-limit", "off")...)
		api := server.API()
		watch := func(match *apptest.Match, count int) {
			for range count {
				socket := rawStream(b, server, "/m/"+match.ID+"/stream", "Accept-Encoding: gzip\r\n")
				if status, err := bufio.NewReaderSize(socket, 16).ReadString('\n'); err != nil || !strings.Contains(status, "200") {
					b.Fatalf("a stream began with %q (%v)", status, err)
				}
			}
		}
		featured := duel(server)
		watch(featured, crowd)
		for range others {
			watch(api.Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}}), 2)
		}
		last := server.Visitor().Stream(featured.URL + "/stream")
		last.Next()
		renders := metric(b, server, "quarterdeck_shared_renders_total")
		for turn := range moves {
			featured.Play(turn%2, "end")
			last.Next()
		}
		b.ReportMetric((metric(b, server, "quarterdeck_shared_renders_total")-renders)/moves, "renders/move")
		streams := metric(b, server, "quarterdeck_streams")
		b.ReportMetric(streams, "streams")
		b.ReportMetric(metric(b, server, "go_memstats_stack_inuse_bytes")/1000/streams, "stack-KB/stream")
		b.ReportMetric(residentMB(b, server), "MB")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkStoredSize lets easy bots finish two-seat matches, and divides the growth of a backup: before they
// are packed, and after. It then times the steps of their replays.
func BenchmarkStoredSize(b *testing.B) {
	const matches = 30
	eachGame(b, func(b *testing.B, server *apptest.Server, request apptest.NewMatch) {
		size := func() int64 {
			file := b.TempDir() + "/copy.db"
			result := apptest.Run(b, "", "backup", file, "--data", server.Data)
			info, err := os.Stat(file)
			if err != nil {
				b.Fatal(result, err)
			}
			return info.Size()
		}
		var (
			finished      []*apptest.Match
			moves         int
			loose, packed float64
		)
		for b.Loop() {
			// The server is then not due to pack for longer than the bots take.
			awaitPacked(b, server)
			before := size()
			for range matches {
				match := finishedByBots(b, server, request.Game, request.Rules)
				finished, moves = append(finished, match), moves+match.View(apptest.Spectator).Version
			}
			if countRows(b, server, "matches WHERE NOT packed") != matches {
				b.Fatal("the bots took so long that some matches are packed already")
			}
			loose += float64(size() - before)
			awaitPacked(b, server)
			packed += float64(size() - before)
		}
		b.ReportMetric(loose/1000/float64(len(finished)), "loose-KB/match")
		b.ReportMetric(packed/1000/float64(len(finished)), "packed-KB/match")
		b.ReportMetric(float64(moves)/float64(len(finished)), "moves/match")
		timeReplays(b, server, finished)
	})
}

func timeReplays(b *testing.B, server *apptest.Server, matches []*apptest.Match) {
	var times []time.Duration
	visitor := server.Visitor()
	for _, match := range matches {
		for step, last := 0, match.View(apptest.Spectator).Version; step <= last; step += 5 {
			began := time.Now()
			if page := visitor.Do(http.MethodGet, match.URL+"/replay?move="+strconv.Itoa(step), ""); page.Status != http.StatusOK {
				b.Fatalf("a replay gave %d", page.Status)
			}
			times = append(times, time.Since(began))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms/step")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms/step")
}

// BenchmarkManyStored compares medians between databases of 10,000 and 100,000
// matches. Each is a copy of a five-move match with a guest of its own, and one in
// ten is unfinished and listed, as an open table or to watch. The two servers take turns, so that noise falls on both.
func BenchmarkManyStored(b *testing.B) {
	for b.Loop() {
		servers, browsers := map[int]*apptest.Server{}, map[int]*apptest.Visitor{}
		for _, count := range []int{10_000, 100_000} {
			servers[count] = apptest.Start(b, "--rate-limit", "off")
			browsers[count] = fillDatabase(b, servers[count], count)
		}
		for what, measure := range map[string]func(*apptest.Server, *apptest.Visitor) func(){
			"start": func(s *apptest.Server, v *apptest.Visitor) func() {
				s.Terminate()
				return func() { s.Restart(); v.Do(http.MethodGet, "/healthz", "") }
			},
			"home": func(_ *apptest.Server, v *apptest.Visitor) func() { return func() { v.Do(http.MethodGet, "/", "") } },
			"move": func(s *apptest.Server, _ *apptest.Visitor) func() {
				match := duel(s)
				return func() { match.Post(0, 0, "end") }
			},
		} {
			times := map[int][]time.Duration{}
			for range 41 {
				for count, server := range servers {
					work := measure(server, browsers[count])
					began := time.Now()
					work()
					times[count] = append(times[count], time.Since(began))
				}
			}
			for count, all := range times {
				slices.Sort(all)
				b.ReportMetric(all[len(all)/2].Seconds()*1000, fmt.Sprintf("%s-ms@%d", what, count))
			}
		}
		for count, server := range servers {
			b.ReportMetric(residentMB(b, server), fmt.Sprintf("MB@%d", count))
		}
	}
	b.ReportMetric(0, "ns/op")
}

// fillDatabase returns a browser that has matches, a rival and a league on its home page.
func fillDatabase(b *testing.B, server *apptest.Server, count int) *apptest.Visitor {
	browser, model := server.Visitor(), duel(server)
	for range 10 {
		setTable(browser, "friend")
	}
	played, _ := strangers(browser, server.Visitor())
	resign(played)
	browser.Open(paths.NewLeague(blackBones)).Submit("#create").OK()
	server.Visitor().Open(model.Seats[0].URL)
	for turn := range 4 {
		model.Play(turn%2, "end")
	}
	model.Play(0, game.Resign)
	script := fmt.Sprintf(`CREATE TEMP TABLE ids AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		SELECT printf('%%025d', i) AS new_id, i FROM n;
		INSERT INTO profiles (id, name, created) SELECT new_id, 'Guest', 0 FROM ids;`, count)
	for _, table := range [][3]string{
		{"matches", "id", `, status = CASE i % 20 WHEN 0 THEN 'lobby' WHEN 10 THEN 'playing' ELSE status END,
			public = i % 20 = 10, listed_until = CASE i % 20 WHEN 0 THEN updated + 86400000 + i ELSE 0 END`},
		{"seats", "match_id"}, {"moves", "match_id"}, {"holds", "match_id", ", profile_id = new_id"},
	} {
		script += fmt.Sprintf(`CREATE TEMP TABLE copies AS SELECT * FROM ids CROSS JOIN %[1]s WHERE %[2]s = '%[4]s';
			UPDATE copies SET %[2]s = new_id %[3]s;
			ALTER TABLE copies DROP COLUMN new_id; ALTER TABLE copies DROP COLUMN i;
			INSERT INTO %[1]s SELECT * FROM copies; DROP TABLE copies;`, table[0], table[1], table[2], model.ID)
	}
	script += "INSERT INTO results SELECT new_id, new_id, 'black-bones', 2, 2, 'lost', TRUE, 22, 8, i FROM ids WHERE i % 10 <> 0;"
	editDatabase(b, server, script)
	server.Restart()
	return browser
}
