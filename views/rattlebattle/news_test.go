package rattlebattle

import (
	"strings"
	"testing"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// asNews plays Ann's moves, and draws the board for a viewer who has missed them.
func asNews(t *testing.T, tb *gametest.Table[*rb.View], viewer game.Seat, pick string, moves ...string) (frame *ui.Frame, chart boardtest.Page, told string) {
	t.Helper()
	m := tb.Match
	frame = &ui.Frame{Viewer: viewer, Names: []string{"Ann", "Ben"}, Colours: Board.Colours(m.Setup), Setup: m.Setup, Pick: pick, PickPrefix: "?pick="}
	for _, move := range moves {
		played, err := m.Play(0, move)
		if err != nil {
			t.Fatal(err)
		}
		news := ui.News{Seat: 0}
		for _, event := range played.Events {
			news.Lines = append(news.Lines, event.Says)
		}
		frame.News = append(frame.News, news)
	}
	chart = boardtest.Render(t, Board.Draw(frame, m.View(viewer)).Chart)
	for _, news := range frame.News {
		for _, line := range news.Lines {
			text, found := frame.Retell(line)
			if !found {
				text = frame.Text(line)
			}
			told += frame.Say(text) + " "
		}
	}
	return frame, chart, told
}

func TestTheRecapCallsDiceByTheirFacesAndNamesCards(t *testing.T) {
	everyRevision(t, func(t *testing.T, revision int) {
		for _, c := range []struct {
			card, move string
			viewer     game.Seat
			want       string
		}{
			{"ram", "pass", 0, "Your 3 ties with the yellow 3, and the Ram wins the tie."},
			{"ram", "pass", 1, "Ann’s 3 ties with the yellow 3, and the Ram wins the tie."},
			{"bosun", "use bosun a1", 1, "Ann’s Bosun raises a ship’s strength from 3 to 5."},
			{"pilot", "use pilot a1 50 50", 1, "Ann’s Pilot throws a ship again"},
			{"hold", "sail a1 50 100", 1, "The Sail takes Ann’s 3 west."},
		} {
			tb := beginAt(t, revision, 2, rb.AngryOcean, duelling(`{"card":"`+c.card+`"}`, "3", "3"))
			if _, _, told := asNews(t, tb, c.viewer, "", c.move); !strings.Contains(told, c.want) {
				t.Errorf("after %q, seat %d is told %q, want %q", c.move, c.viewer, told, c.want)
			}
		}
	})
}

func TestEachCardOfARivalsTurnIsPinnedEvenAfterTheBattle(t *testing.T) {
	everyRevision(t, func(t *testing.T, revision int) {
		turn := []string{"use bosun a1", "use pilot a1 50 50"}
		for _, c := range []struct {
			pick  string
			moves []string
		}{{"", turn}, {"", append(turn, "pass")}, {aboutRecap, append(turn, "pass")}} {
			tb := beginAt(t, revision, 2, rb.AngryOcean, duelling(`{"card":"bosun"},{"card":"pilot"}`, "3", "3"))
			pick := withTopic("", c.pick)
			frame, chart, _ := asNews(t, tb, 1, pick, c.moves...)
			table := tableOf(tb.Match)
			if table.Recap != nil {
				table = recalled(table)
			}
			if drawn := chart.Find(".pins text").Text(); drawn != "12" || (rb.Point{X: frame.Pins[1].At.X, Y: frame.Pins[1].At.Y}).Distance(table.Ships[0].Point) > dieRoom {
				t.Errorf("after %q, with the pick %q, the pins read %q and are %v", c.moves, pick, drawn, frame.Pins)
			}
		}
	})
}
