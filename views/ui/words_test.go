package ui_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/a-h/templ"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

var _ = msg.Register("sample", fstest.MapFS{"messages/a.en.toml": {Data: []byte(`[sample]
	marked = "<b>{{.Who}}</b> & <Link>{{.What}}</Link> < {{.Mark}}"`)}})

func TestOnlyAMessagesOwnTagsAreMarkup(t *testing.T) {
	frame := &ui.Frame{Names: []string{"<Ann>"}, Colours: ui.SeatColours}
	for want, component := range map[string]templ.Component{
		`<b><bdi>&lt;i&gt;</bdi></b> &amp; <a class="link" href="/a?b=&#34;">&lt;/a&gt;&lt;b&gt;</a> &lt; <span class="origin origin-printed">Printed</span>`: ui.HTML(
			"sample.marked", "Who", ui.Name("<i>"), "Link", ui.Link(`/a?b="`, "link"), "What", "</a><b>", "Mark", ui.Printed()),
		`<b><bdi class="who seat-red">&lt;Ann&gt;</bdi></b> &amp; <a href="about:invalid#TemplFailedSanitizationURL">1</a> &lt; red`: frame.HTML(
			"sample.marked", "Who", game.Seat(0), "Link", ui.Link("javascript:alert(1)", ""), "What", 1, "Mark", ui.Red),
	} {
		var got strings.Builder
		if err := component.Render(t.Context(), &got); err != nil || got.String() != want {
			t.Errorf("got %s (%v)\nwant %s", got.String(), err, want)
		}
	}
}

func TestTimesAndPlacesAreWorded(t *testing.T) {
	noon := time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
	for want, says := range map[string]msg.Msg{
		"just now":                            ui.Ago(time.Now()),
		"3 hours ago":                         ui.Ago(time.Now().Add(-3 * time.Hour)),
		"1 minute":                            ui.Roughly(70 * time.Second),
		"90 minutes":                          ui.Exactly(90 * time.Minute),
		"1 day":                               ui.Exactly(24 * time.Hour),
		"Monday 1 March, 12:00 UTC":           ui.Moment(noon, nil),
		"Monday 1 March, 21:00 Tokyo (Tokyo)": ui.Moment(noon, time.FixedZone("Tokyo", 9*3600)),
		"11th":                                ui.Ordinal(11),
		"21st":                                ui.Ordinal(21),
	} {
		if says.String() != want {
			t.Errorf("got %q, want %q", says, want)
		}
	}
}
