package e2e

import (
	"bytes"
	"compress/gzip"
	"crypto/hmac"
	"crypto/sha256"
	"database/sql"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/models"
)

// keptDatabase is a database that an earlier version left, with a match of each game under way.
type keptDatabase struct {
	Matches []keptMatch
	Site    *keptSite
	File    []byte
}

type keptMatch struct {
	apptest.Match
	Version int
}

// keptSite is what that version's visitors held, and what it gave them. Links have no host.
type keptSite struct {
	// Cookies has each browser's, by a name for it.
	Cookies map[string][]*http.Cookie
	// Words are the names, addresses and messages that people typed.
	Words  []string
	Sights []sight
	// Turns are moves that were open to people.
	Turns []keptTurn
	Lobby string
	// Owed is a turn mail in the outbox, and SignIn a link that was never used.
	Owed, SignIn keptMail
	StopLinks    []string
	Night        gameNight
	// Absent is on the night's class list, and has not joined.
	Absent string
	// Deleted are words of a night and a profile that were deleted.
	Deleted []string
}

type keptTurn struct{ Who, Path, Move string }

type keptMail struct{ Who, Address, Link, Match string }

// sight is what an address gave a browser, or with no Who a new one.
type sight struct {
	Who, Path string
	Facts     []string
}

// signedOut is the browser whose cookie "Sign out everywhere" ended.
const signedOut = "Ann's lost phone"

// look lists what an address gives, in terms that outlast a change of layout or wording.
func (s *keptSite) look(browser *apptest.Visitor, path string) []string {
	page := browser.Get(path)
	facts := []string{"status " + strconv.Itoa(page.Status), "at " + page.URL.Path}
	var data any
	switch {
	case json.Unmarshal([]byte(page.Body), &data) == nil:
		facts = append(facts, leaves("", data)...)
	case strings.HasSuffix(path, ".csv"):
		facts = append(facts, strings.Split(page.Body, "\n")...)
	default:
		facts = append(facts, s.pageFacts(page)...)
	}
	return slices.Compact(slices.Sorted(slices.Values(facts)))
}

func (s *keptSite) pageFacts(page *apptest.Page) []string {
	facts := []string{"seat link " + pathOf(page.Find("#seat-link").AttrOr("value", ""))}
	for _, attribute := range []string{"data-version", "data-status", "data-asked"} {
		facts = append(facts, attribute+" "+page.Find("#board").AttrOr(attribute, ""))
	}
	if page.URL.Path == "/" {
		for _, link := range page.Values(`main a[href^="/m/"], main a[href^="/n/"], main a[href^="/j/"]`, "href") {
			facts = append(facts, "lists "+link)
		}
	}
	text := page.Words("main")
	for _, words := range s.Words {
		if strings.Contains(text, words) {
			facts = append(facts, "shows "+words)
		}
	}
	return facts
}

// leaves lists the values in some JSON, each after the names that lead to it.
func leaves(at string, data any) (facts []string) {
	switch data := data.(type) {
	case map[string]any:
		for name, value := range data {
			facts = append(facts, leaves(at+"."+name, value)...)
		}
	case []any:
		for _, value := range data {
			facts = append(facts, leaves(at, value)...)
		}
	case string:
		if data != "" {
			facts = append(facts, at+" "+pathOf(data))
		}
	default:
		facts = append(facts, fmt.Sprint(at, " ", data))
	}
	return facts
}

// pathOf drops a link's host, whose port differs from run to run. Other text stays whole.
func pathOf(text string) string {
	if link, err := url.Parse(text); err == nil && link.Host != "" {
		return link.Path
	}
	return text
}

// browsers gives the browser of a name, which is new the first time, and for "" every time.
type browsers struct {
	server *apptest.Server
	named  map[string]*apptest.Visitor
}

func browsersWith(server *apptest.Server, cookies map[string][]*http.Cookie) browsers {
	b := browsers{server, map[string]*apptest.Visitor{}}
	for name, held := range cookies {
		b.of(name).HTTP.Jar.SetCookies(b.site(), held)
	}
	return b
}

func (b browsers) site() *url.URL { return &url.URL{Scheme: "http", Host: b.server.Addr(), Path: "/"} }

func (b browsers) of(name string) *apptest.Visitor {
	if name == "" {
		return b.server.Visitor()
	}
	if b.named[name] == nil {
		b.named[name] = b.server.Visitor()
	}
	return b.named[name]
}

func keptDatabases(t *testing.T) map[string]*keptDatabase {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.json.gz")
	if len(paths) == 0 {
		t.Fatal("no database is kept")
	}
	all := map[string]*keptDatabase{}
	for _, path := range paths {
		packed, err := os.ReadFile(path)
		must(t, err)
		unpacked, err := gzip.NewReader(bytes.NewReader(packed))
		must(t, err)
		kept := &keptDatabase{}
		must(t, json.NewDecoder(unpacked).Decode(kept))
		all[strings.TrimSuffix(filepath.Base(path), ".json.gz")] = kept
	}
	return all
}

// agingColumns hold the wall times from which something expires. Deadlines are
// on the table clock, which stands still while no server runs.
var agingColumns = [][2]string{{"matches", "updated"}, {"sign_ins", "expires"}, {"mails", "created"}, {"mails", "due"}, {"night_people", "seen"}}

// unpack makes a data folder in which the database was left a moment ago, however old it is.
func (k *keptDatabase) unpack(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, models.FileName), k.File, 0o600))
	db := openFile(t, folder)
	defer db.Close()
	var age int64
	must(t, db.QueryRow("SELECT ? - max(updated) FROM matches", time.Now().UnixMilli()).Scan(&age))
	for _, aging := range agingColumns {
		var exists bool
		must(t, db.QueryRow("SELECT count(*) FROM pragma_table_info(?) WHERE name = ?", aging[0], aging[1]).Scan(&exists))
		if exists {
			_, err := db.Exec(fmt.Sprintf("UPDATE %s SET %[2]s = %[2]s + ? WHERE %[2]s > 0", aging[0], aging[1]), age)
			must(t, err)
		}
	}
	return folder
}

// openFile opens a folder's database without migrating it.
func openFile(t *testing.T, folder string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(folder, models.FileName))
	must(t, err)
	return db
}

// cookies gives the kept ones today's date, because a signature lasts 400 days.
// Each is "date|payload|signature" in base 64, and its payload stays as it was.
func (k *keptDatabase) cookies(t *testing.T, folder string) map[string][]*http.Cookie {
	t.Helper()
	db := openFile(t, folder)
	defer db.Close()
	var key []byte
	must(t, db.QueryRow("SELECT value FROM keys WHERE name = 'cookies'").Scan(&key))
	sign := func(name, date, payload string) string {
		signature := hmac.New(sha256.New, key)
		signature.Write([]byte(name + "|" + date + "|" + payload))
		return base64.URLEncoding.EncodeToString(signature.Sum([]byte(date + "|" + payload + "|")))
	}
	dated := map[string][]*http.Cookie{}
	for who, cookies := range k.Site.Cookies {
		for _, cookie := range cookies {
			signed, err := base64.URLEncoding.DecodeString(cookie.Value)
			must(t, err)
			parts := strings.SplitN(string(signed), "|", 3)
			if len(parts) < 3 || sign(cookie.Name, parts[0], parts[1]) != cookie.Value {
				t.Fatalf("the cookie %s of %s was signed in another way", cookie.Name, who)
			}
			today := strconv.FormatInt(time.Now().Unix(), 10)
			dated[who] = append(dated[who], &http.Cookie{Name: cookie.Name, Value: sign(cookie.Name, today, parts[1])})
		}
	}
	return dated
}
