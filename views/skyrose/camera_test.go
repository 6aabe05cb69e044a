package skyrose

import (
	"slices"
	"testing"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

func TestWithoutScriptsAMatchOpensOnTheWholeMapUntilItsPlayerSetsOut(t *testing.T) {
	table := latest(t, 2, `{}`)
	wantWhole := func(seat game.Seat, want bool, links ...string) {
		t.Helper()
		page := follow(t, table.Match, seat, links...)
		if got := page.Find("svg[data-view]").AttrOr("viewBox", ""); (got == wholeMap.viewBox()) != want || (page.Find("[data-far] .sky-far").Length() > 0) != want {
			t.Errorf("after %q seat %d sees %s", links, int(seat), got)
		}
	}
	wantWhole(0, true)
	wantWhole(0, false, "Close up")
	wantWhole(0, false, "Sail")
	wantWhole(0, true, "Sail", "Whole map")
	table.Do(0, "board leader")
	wantWhole(0, false)
	wantWhole(1, true)
}

func TestARivalsTurnIsPinnedWhereItHappenedWithAllInView(t *testing.T) {
	m := latest(t, 2, `{"turn":{"seat":1},"players":[{},{"ship":"f12","tiles":["axe"],"pieces":{"leader":"ship","soldier1":"home"}}]}`).Match
	var news []ui.News
	for _, move := range []string{"sail f14", "land leader g14", "place h14", "buy weapon", "end"} {
		played, err := m.Play(1, move)
		if err != nil {
			t.Fatal(err)
		}
		news = append(news, ui.News{Seat: 1})
		for _, event := range played.Events {
			news[len(news)-1].Lines = append(news[len(news)-1].Lines, event.Says)
		}
	}
	frame := frameFor(m, 0, "")
	frame.News = news
	page := boardtest.Render(t, Board.Draw(frame, m.View(0)).Chart)
	var got, want []ui.Point
	for _, name := range []string{"f14", "g14", "h14"} {
		at, _ := sky.ParseHex(name)
		want = append(want, centre(at))
	}
	for _, pin := range frame.Pins {
		got = append(got, pin.At)
	}
	if !slices.Equal(got, want) || page.Find(".pins text").Length() != len(want) {
		t.Errorf("the pins are at %v, want %v", got, want)
	}
	c := readPlan(scene{Frame: frame, View: m.View(0).(*sky.View)}).overview()
	for _, at := range append(want, centre(sky.Red.Home())) {
		if at.X < c.X-c.width/2 || at.X > c.X+c.width/2 || at.Y < c.Y-c.height()/2 || at.Y > c.Y+c.height()/2 {
			t.Errorf("%v is outside %s", at, c.viewBox())
		}
	}
}
