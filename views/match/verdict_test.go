package match

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/rules/game"
	"quarterdeck/static"
	"quarterdeck/views/ui"
)

// ended is a finished match, whose seats have these ranks, as the holder of some of them sees it.
func ended(ranks []int, held ...game.Seat) *View {
	v := &View{Frame: &ui.Frame{Over: true, Names: []string{"Ann", "Bob", "Cat", "Dan", "Eve"}, Colours: ui.SeatColours}, Held: held, Ending: "Why."}
	for seat, rank := range ranks {
		if v.Players = append(v.Players, Player{Rank: rank}); rank == 1 {
			v.Winners = append(v.Winners, game.Seat(seat))
		}
	}
	return v
}

func (v *View) by(move string, seat game.Seat) *View {
	v.Finale.Move, v.Finale.Seat = move, seat
	return v
}

func TestEachEndingHasItsOwnWordsPictureAndTune(t *testing.T) {
	duel, crowd := []int{1, 2}, []int{1, 3, 1, 5, 4}
	void := ended(duel, 1).by(game.Resign, 1)
	void.Night.Discarded, void.Winners = true, nil
	named := ended(duel, 1)
	named.Ending = game.Seat(0).String() + " is afloat."
	var sounds struct{ Recipes map[string]any }
	if err := json.Unmarshal(static.Find("sounds.json").Content, &sounds); err != nil {
		t.Fatal(err)
	}
	for _, ending := range []struct {
		view        *View
		words, cues string
	}{
		{ended(duel, 0), "You win! Why.", "won"},
		{ended(duel, 1), "You lose. Ann wins. Why.", "lost"},
		{named, "You lose. Ann is afloat.", "lost"},
		{ended(duel), "Ann wins! Why.", "watched"},
		{ended([]int{1, 1}, 0), "A draw! Why.", "drawn"},
		{ended([]int{1, 1}), "A draw! Why.", "drawn"},
		{ended(duel, 0).by(game.Resign, 1), "You win! Why.", "resigned won"},
		{ended(duel, 1).by(game.Resign, 1), "You resigned. Ann wins.", "resigned lost"},
		{ended(duel, 0).by(game.Forfeit, 1), "You win on time! Why.", "clock won"},
		{ended(duel, 1).by(game.Forfeit, 1), "You ran out of time. Ann wins.", "clock lost"},
		{ended([]int{2, 1}, 0).by(game.TimeUp, 0), "You lose. Bob wins. Why.", "clock lost"},
		{ended([]int{2, 1}, 0).by(game.Stop, 0), "You lose. Bob wins. Why.", "stopped lost"},
		{ended(crowd, 2), "You share the win! Ann and Cat finish level at the top. Why.", "shared"},
		{ended(crowd, 4), "You finish 4th. Ann and Cat finish level at the top. Why.", "lost"},
		{ended(crowd), "Ann and Cat share the win! Why.", "watched"},
		{ended([]int{1, 2, 3}, 2).by(game.Resign, 1), "You finish 3rd. Ann wins. Why.", "resigned lost"},
		{ended([]int{1}, 0), "You win! Why.", "won"},
		{ended([]int{2}, 0), "Not this time. Why.", "lost"},
		{ended([]int{2}, 0).by(game.Resign, 0), "You resigned.", "resigned lost"},
		{ended([]int{2, 2}), "Not this time. Why.", "lost"},
		{ended(duel, 0, 1), "Ann wins! Why.", "won"},
		{ended([]int{1, 2, 3}, 1, 2), "Ann wins! Why.", "lost"},
		{void, "This round does not count Why.", "discarded"},
	} {
		page := boardtest.Render(t, finale(ending.view))
		words, cues := strings.Join(strings.Fields(page.Find("#prompt").Text()), " "), page.Find(".ending").AttrOr("data-tunes", "")
		if words != ending.words || cues != ending.cues {
			t.Errorf("got %q with %q, want %q with %q", words, cues, ending.words, ending.cues)
		}
		for cue := range slices.Values(strings.Fields(cues)) {
			if sounds.Recipes[cue] == nil || !strings.Contains(string(static.Find("endings.svg").Content), fmt.Sprintf("id=%q", cue)) {
				t.Errorf("%s lacks its tune or its picture", cue)
			}
		}
	}
}
