package skyrose

import (
	"slices"
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Goods are what one side of a trade hands over.
type Goods struct {
	Tiles  Stock
	Armies Set[Piece]
	Money  int32
}

func (g Goods) String() string {
	var words []string
	for _, tile := range g.Tiles.List() {
		words = append(words, tile.String())
	}
	for army := range g.Armies.All() {
		words = append(words, army.String())
	}
	if g.Money > 0 {
		words = append(words, "$"+strconv.Itoa(int(g.Money)))
	}
	if words == nil {
		return "nothing"
	}
	return strings.Join(words, " ")
}

func parseGoods(words []string) (g Goods, err error) {
	if slices.Equal(words, []string{"nothing"}) {
		return g, nil
	}
	for _, word := range words {
		if digits, isMoney := strings.CutPrefix(word, "$"); isMoney {
			sum, err := strconv.Atoi(digits)
			if err != nil || sum <= 0 || sum > maxMoney || sum%Coin != 0 || g.Money > 0 {
				return g, msg.Error("skyrose.notation.bad-sum", "Word", msg.Quote(word, 20), "Coin", Coin)
			}
			g.Money = int32(sum)
		} else if tile, err := tileNames.Parse(word); err == nil {
			g.Tiles[tile]++
		} else if piece, err := ParsePiece(word); err == nil && piece.IsArmy() {
			g.Armies = g.Armies.With(piece)
		} else {
			return g, msg.Error("skyrose.notation.not-tradable", "Word", msg.Quote(word, 20))
		}
	}
	return g, nil
}

// Terms are a trade, from the side of the player who offers it. They are written
// as in the move: "axe $100 for rope".
type Terms struct {
	Give, Take Goods
	// Hidden is set in the view of anyone but the two traders.
	Hidden bool
}

func (t Terms) String() string {
	if t.Hidden {
		return game.Hidden
	}
	return t.Give.String() + " for " + t.Take.String()
}

func parseTerms(words []string) (t Terms, err error) {
	split := slices.Index(words, "for")
	if split < 1 || split == len(words)-1 {
		return t, msg.Error("skyrose.notation.terms-form")
	}
	if t.Give, err = parseGoods(words[:split]); err != nil {
		return t, err
	}
	t.Take, err = parseGoods(words[split+1:])
	return t, err
}

// MarshalText writes the terms.
func (t Terms) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads terms that are not hidden.
func (t *Terms) UnmarshalText(text []byte) (err error) {
	*t, err = parseTerms(strings.Fields(string(text)))
	return err
}
