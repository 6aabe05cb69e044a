package ui_test

import (
	"os"
	"strings"
	"testing"

	"quarterdeck/views/ui"
)

func TestEachColourIsStyledForASeatAndForACard(t *testing.T) {
	styles, err := os.ReadFile("../../static/app.css")
	if err != nil {
		t.Fatal(err)
	}
	for _, colour := range append([]ui.Colour{ui.Pink, ui.Brown, ui.Teal}, ui.SeatColours...) {
		if rule := "." + colour.Class() + ",.tone-" + colour.Name + "{--seat:" + colour.Fill; !strings.Contains(string(styles), rule) {
			t.Errorf("app.css lacks %s", rule)
		}
	}
}
