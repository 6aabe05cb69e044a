package cards

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"quarterdeck/rules/game"
)

type suit uint8

const (
	heart suit = First + iota
	club
)

func TestAnUnknownCardIsRefusedByItsField(t *testing.T) {
	for _, name := range []string{"spade", game.Hidden, ""} {
		_, err := Name[suit]("suit", "heart", "club").ReadPile("deck", []string{"club", name})
		if err == nil || !strings.HasPrefix(err.Error(), "deck[1]: ") || !strings.HasSuffix(err.Error(), "heart or club") {
			t.Errorf("%q: got error %v", name, err)
		}
	}
}

func TestRefillTakesTheDeckThenTheDiscardsAndStopsWhenBothAreEmpty(t *testing.T) {
	hand, deck, discard := Pile[suit]{club}, Pile[suit]{heart}, Pile[suit]{club}
	drawn := hand.Refill(4, &deck, &discard, &game.Env{})
	if !slices.Equal(drawn, []suit{heart, club}) || len(hand) != 3 || len(deck)+len(discard) != 0 {
		t.Errorf("drew %v, leaving %v, %v and %v", drawn, hand, deck, discard)
	}
}

func TestDealUnseenUsesTheCardsThatNobodyShows(t *testing.T) {
	full, rng := Mix[suit]([]int{heart: 2, club: 2}), rand.New(rand.NewPCG(1, 2))
	shown, secret := Pile[suit]{heart, heart}, Pile[suit](Pile[suit]{club, heart, club}.Show(false))
	full.DealUnseen(rng, shown, secret)
	if secret[0] != club || secret[1] != club || secret.Has(Hidden) {
		t.Errorf("dealt %v, want two clubs and then any card", secret)
	}
}

func TestAPileIsSavedAsLetters(t *testing.T) {
	var read Pile[suit]
	text, _ := Pile[suit]{None, heart, club}.MarshalText()
	if err := read.UnmarshalText(text); err != nil || string(text) != ".ab" || !slices.Equal(read, Pile[suit]{None, heart, club}) {
		t.Errorf("%q reads back as %v (%v)", text, read, err)
	}
	if read.UnmarshalText([]byte("a-")) == nil {
		t.Error("a stray mark was read as a card")
	}
}
