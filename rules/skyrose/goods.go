package skyrose

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quarterdeck/rules/game"
)

// Goods are what one side of a trade hands over.
type Goods struct {
	Tiles  Stock
	Armies Set[Piece]
	Money  int32
}

func (g Goods) String() string {
	return strings.Join(g.words(Tile.String, Piece.String), " ")
}

// Phrase words the goods: "an axe tile and $100".
func (g Goods) Phrase() string {
	return game.List(g.words(Tile.Phrase, func(army Piece) string {
		if army >= Pirate1 {
			return "a pirate army"
		}
		return "an undead army"
	}), "and")
}

func (g Goods) words(tile func(Tile) string, army func(Piece) string) (words []string) {
	for _, held := range g.Tiles.List() {
		words = append(words, tile(held))
	}
	for piece := range g.Armies.All() {
		words = append(words, army(piece))
	}
	if g.Money > 0 {
		words = append(words, "$"+strconv.Itoa(int(g.Money)))
	}
	if words == nil {
		return []string{"nothing"}
	}
	return words
}

func parseGoods(words []string) (g Goods, err error) {
	if slices.Equal(words, []string{"nothing"}) {
		return g, nil
	}
	for _, word := range words {
		if digits, isMoney := strings.CutPrefix(word, "$"); isMoney {
			sum, err := strconv.Atoi(digits)
			if err != nil || sum <= 0 || sum > maxMoney || sum%Coin != 0 || g.Money > 0 {
				return g, fmt.Errorf("%.20q will not do: name one sum, in coins of $%d", word, Coin)
			}
			g.Money = int32(sum)
		} else if tile, err := tileNames.Parse(word); err == nil {
			g.Tiles[tile]++
		} else if piece, err := ParsePiece(word); err == nil && piece.IsArmy() {
			g.Armies = g.Armies.With(piece)
		} else {
			return g, fmt.Errorf("%.20q cannot be traded: only terrain tiles, undead and pirate armies, and money can", word)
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
		return t, errors.New(`write the terms like "axe $100 for rope"`)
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
