// Package cards holds what games with face-down cards or tiles have in common:
// names, piles, hidden views, and dealing the unseen ones into a sampled state.
package cards

import (
	"fmt"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Kind is a game's own card or tile type. Its constants begin with these three.
type Kind interface{ ~uint8 }

const (
	// None is no card. It is written "".
	None = iota
	// Hidden is a card that the viewer may not know. It is written "?".
	Hidden
	// First is the first real kind.
	First
)

// Names holds the notation of each kind.
type Names[K Kind] struct {
	noun  msg.Msg
	names []string
	texts [][]byte
}

// The nouns that most games need. Each has the forms "a" and "plural".
var (
	Card = msg.New("cards.noun.card")
	Tile = msg.New("cards.noun.tile")
)

// Notation gives the real kinds their notation, in order. The noun is for errors.
func Notation[K Kind](noun msg.Msg, names ...string) Names[K] {
	n := Names[K]{noun: noun, names: append([]string{"", game.Hidden}, names...)}
	for _, name := range n.names {
		n.texts = append(n.texts, slices.Clip([]byte(name)))
	}
	return n
}

// Marshal is a kind's MarshalText. A view names a hundred cards, so the bytes are shared.
func (n Names[K]) Marshal(kind K) ([]byte, error) { return n.texts[kind], nil }

// Of is a kind's notation.
func (n Names[K]) Of(kind K) string { return n.names[kind] }

// Parse reads the name of a real kind.
func (n Names[K]) Parse(name string) (K, error) {
	if i := slices.Index(n.names, name); i >= First {
		return K(i), nil
	}
	return None, msg.Error("cards.unknown", "Word", msg.Quote(name, 20), "Noun", n.noun, "Names", msg.Or(n.names[First:]))
}

// Unmarshal reads any kind, None and Hidden included. It is for UnmarshalText.
func (n Names[K]) Unmarshal(text []byte, into *K) (err error) {
	if i := slices.Index(n.names[:First], string(text)); i >= 0 {
		*into = K(i)
		return nil
	}
	*into, err = n.Parse(string(text))
	return err
}

// MaxPile is the most cards in one hand or pile of a position. It is more than a
// whole deck, and few enough that every move and page stays quick.
const MaxPile = 100

// ReadPile reads a position's list of names. An error names the field.
func (n Names[K]) ReadPile(field string, names []string) (Pile[K], error) {
	if len(names) > MaxPile {
		return nil, game.BadField(field, "cards.too-many", "Count", len(names), "Noun", n.noun, "Most", MaxPile)
	}
	pile := make(Pile[K], len(names))
	for i, name := range names {
		var err error
		if pile[i], err = n.Parse(name); err != nil {
			return nil, game.InField(fmt.Sprintf("%s[%d]", field, i), err)
		}
	}
	return pile, nil
}
