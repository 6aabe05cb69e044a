package skyrose

import (
	"regexp"
	"testing"

	sky "quarterdeck/rules/skyrose"
	"quarterdeck/static"
)

func TestEveryCardHasADrawingOfItsOwn(t *testing.T) {
	// Neither paint nor scenery makes a picture new.
	ignored := regexp.MustCompile(` (id|fill|stroke|color|opacity)="[^"]*"|<use href="#(sky-\w+|rays|dust|grass|surf|fire|frost|cave|stars|sparkles|roses)"[^>]*>`)
	drawings := map[string]string{}
	for _, symbol := range regexp.MustCompile(`<symbol id="card-(\w+)".*?</symbol>`).FindAllStringSubmatch(string(static.Find("skyrose/art.svg").Content), -1) {
		drawings[symbol[1]] = ignored.ReplaceAllString(symbol[0], "")
	}
	owners := map[string]sky.Card{}
	for deck := range sky.Deck(sky.DeckCount) {
		for i := range sky.DeckSize {
			card := deck.Card(i + 1)
			drawing, drawn := drawings[card.String()]
			if !drawn {
				t.Errorf("%v has no symbol", card)
			} else if twin, taken := owners[drawing]; taken {
				t.Errorf("%v is %v in other colours", card, twin)
			}
			owners[drawing] = card
		}
	}
}
