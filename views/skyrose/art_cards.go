package skyrose

import (
	"fmt"
	"strings"

	sky "quarterdeck/rules/skyrose"
)

// cardDrawings has a symbol for every card, from one file for each deck. A card
// starts with its deck's sky, has rays of light from number 13 on, and keeps its
// subject out of the top right corner, which its Battle Points cover.
func cardDrawings() string {
	var out strings.Builder
	for deck := range sky.Deck(sky.DeckCount) {
		out.WriteString(read("drawings/cards/" + deck.String() + ".svg"))
	}
	return out.String()
}

// marketSymbols draws the backs of the decks and the signs for money and the store.
func marketSymbols() string {
	var out strings.Builder
	for deck, emblem := range []string{"clover", "sword", "wolf", "flame"} {
		fmt.Fprintf(&out, `<symbol id="deck-%v" viewBox="0 0 64 64"><rect x="9" y="2" width="46" height="60" rx="6" fill="%s" stroke="%s" stroke-width="1.5"/>`+
			`<rect x="13" y="6" width="38" height="52" rx="3" fill="none" stroke="#f7ecd0"/>%s</symbol>`,
			sky.Deck(deck), []string{"#9c6a00", "#44566a", "#217a45", "#7a3fb0"}[deck], ink, tinted("#f7ecd0", stamp(emblem, middle, 34)))
	}
	for _, icon := range [][3]string{{"money", "coin", "#f2c94c"}, {"store", "chest", "#8d5a2b"}} {
		fmt.Fprintf(&out, `<symbol id="%s" viewBox="0 0 64 64">%s</symbol>`, icon[0], tinted(icon[2], stamp(icon[1], middle, 64)))
	}
	return out.String()
}
