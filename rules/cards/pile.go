package cards

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"quarterdeck/rules/game"
)

// Pile is a hand, a deck with its top first, or a discard pile with its top
// last. It is saved as one letter a card, so a game never reorders its kinds.
type Pile[K Kind] []K

// Mix builds a pile from the number of each kind, indexed by kind.
func Mix[K Kind](counts []int) Pile[K] {
	var pile Pile[K]
	for kind, count := range counts {
		pile = append(pile, slices.Repeat([]K{K(kind)}, count)...)
	}
	return pile
}

// Has reports whether the pile holds such a card.
func (p Pile[K]) Has(kind K) bool { return slices.Contains(p, kind) }

// Count is how many such cards the pile holds.
func (p Pile[K]) Count(kind K) int {
	count := 0
	for _, card := range p {
		if card == kind {
			count++
		}
	}
	return count
}

// Remove takes out the first such card, and reports whether there was one.
func (p *Pile[K]) Remove(kind K) bool {
	i := slices.Index(*p, kind)
	if i >= 0 {
		*p = slices.Delete(*p, i, i+1)
	}
	return i >= 0
}

// Shuffled returns a copy in a random order.
func (p Pile[K]) Shuffled(rng *rand.Rand) Pile[K] {
	shuffled := slices.Clone(p)
	game.Shuffle(rng, shuffled)
	return shuffled
}

// Refill draws until the hand holds size cards, and returns those drawn. A deck
// that runs out is replaced by the shuffled discards, while there are any.
func (p *Pile[K]) Refill(size int, deck, discard *Pile[K], env *game.Env) []K {
	held := len(*p)
	for len(*p) < size && len(*deck)+len(*discard) > 0 {
		if len(*deck) == 0 {
			*deck, *discard = *discard, nil
			game.Shuffle(env.Rand(), *deck)
			env.Tell("cards.log.reshuffled")
		}
		env.Reveal()
		*p, *deck = append(*p, (*deck)[0]), (*deck)[1:]
	}
	return (*p)[held:]
}

// Show copies the pile for a view, face up or with every card Hidden. The copy
// is never nil.
func (p Pile[K]) Show(faceUp bool) []K {
	shown := make([]K, len(p))
	for i, card := range p {
		if shown[i] = Hidden; faceUp {
			shown[i] = card
		}
	}
	return shown
}

// DealUnseen replaces each Hidden card in the piles with one from the full set p
// that none of them shows. Should those run out, as they can after a made-up
// position, it picks any from the full set.
func (p Pile[K]) DealUnseen(rng *rand.Rand, piles ...Pile[K]) {
	unseen := slices.Clone(p)
	for _, pile := range piles {
		for _, card := range pile {
			if card >= First {
				unseen.Remove(card)
			}
		}
	}
	game.Shuffle(rng, unseen)
	for _, pile := range piles {
		for i, card := range pile {
			switch {
			case card != Hidden:
			case len(unseen) == 0:
				pile[i] = p[rng.IntN(len(p))]
			default:
				pile[i], unseen = unseen[0], unseen[1:]
			}
		}
	}
}

// savedLetters stands for None, Hidden and then the real kinds.
const savedLetters = ".?abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// MarshalText writes the saved form.
func (p Pile[K]) MarshalText() ([]byte, error) {
	text := make([]byte, len(p))
	for i, card := range p {
		text[i] = savedLetters[card]
	}
	return text, nil
}

// UnmarshalText reads the saved form.
func (p *Pile[K]) UnmarshalText(text []byte) error {
	*p = make(Pile[K], len(text))
	for i, letter := range text {
		kind := slices.Index([]byte(savedLetters), letter)
		if kind < 0 {
			return fmt.Errorf("%q stands for no card", letter) // For programs.
		}
		(*p)[i] = K(kind)
	}
	return nil
}
