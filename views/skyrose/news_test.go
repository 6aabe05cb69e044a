package skyrose

import (
	"strings"
	"testing"

	"quarterdeck/internal/testing/boardtest"
)

func wantNews(t *testing.T, page boardtest.Page, want string) {
	t.Helper()
	if got := page.Find(".sky-herald").Text(); !strings.Contains(got, want) || (want == "" && got != "") {
		t.Errorf("the news is %q, want %q", got, want)
	}
}

func TestWarOnTheViewerIsAnnouncedAndStaysOnThePlate(t *testing.T) {
	table := latest(t, 3, allies)
	wantStance := func(want string) {
		t.Helper()
		if got := follow(t, table.Match, 0).Find(".sky-stance").Text(); got != want {
			t.Errorf("the plates say %q, want %q", got, want)
		}
	}
	wantStance("allied")
	table.Do(1, "war 0")
	wantNews(t, follow(t, table.Match, 0, "Sail"), "Ben declares war on you!")
	wantNews(t, follow(t, table.Match, 2), "")
	wantNews(t, follow(t, table.Do(1, "war 2").Match, 0), "Ben is now at war with you, and with Cat.")
	wantNews(t, follow(t, table.Do(0, "buy weapon").Match, 0), "")
	wantStance("at war")
}

func TestALoanIsAnnouncedToItsBorrower(t *testing.T) {
	table := latest(t, 3, allies, 1, 1, 1).Do(0, "lend 1 f9")
	wantNews(t, follow(t, table.Match, 1), "Ann lends you")
	wantNews(t, follow(t, table.Match, 2), "")
	wantNews(t, follow(t, table.Do(0, "end").Match, 1), "Ann lends you")
	wantNews(t, follow(t, table.Do(1, "buy weapon").Match, 1), "")
}

func TestNewsKeepsOffANorthernHome(t *testing.T) {
	// Red's home is in the south, and blue's in the north.
	for seat, position := range []string{`{"players":[{"hand":["w16"]},{}]}`, `{"turn":{"seat":1},"players":[{},{"hand":["w16"]}]}`} {
		table := latest(t, 2, position)
		table.Do(table.Position().Turn.Seat, "cast w16")
		if low := follow(t, table.Match, 0).Find(".sky-low .sky-herald").Length(); low != seat {
			t.Errorf("after seat %d casts, %d banners lie low", seat, low)
		}
	}
}

func TestOnlyLastingCardsAreShownInPlayAndOffTheMap(t *testing.T) {
	page := follow(t, latest(t, 2, `{"players":[{"hand":["f18"],"charms":["warded"]},{}]}`).Do(0, "cast f18 boat").Match, 0)
	if all, onTab := page.Find(".sky-seal").Length(), page.Find(".sky-tab .sky-seal").Length(); all != 1 || onTab != 1 {
		t.Errorf("%d cards are shown in play, %d of them on the tab", all, onTab)
	}
}

func TestScoutingShowsTheIsland(t *testing.T) {
	table := latest(t, 2, `{"finds":[{"at":"g14","tile":"rope"}],"players":[{"hand":["c5"]},{}]}`).Do(0, "cast c5")
	if got := follow(t, table.Match, 0).Values("data-view")[0]; got != wholeIsland.viewBox() {
		t.Errorf("the camera shows %s", got)
	}
}
