package skyrose

import (
	"slices"
	"strconv"
	"strings"

	"quarterdeck/rules/game"
)

// Verb is the first word of a move.
type Verb uint8

// The verbs.
const (
	End Verb = iota
	Draw
	Sail
	March
	Board
	Land
	Place
	Buy
	Revive
	Attack
	Commit
	Lose
	Trade
	Ally
	War
	Accept
	Decline
	Withdraw
	Cast
	Lend
)

var verbNames = []string{
	"end", "draw", "sail", "march", "board", "land", "place", "buy", "resurrect",
	"attack", "commit", "lose", "offer", "ally", "war", "accept", "decline", "withdraw", "cast", "lend",
}

func (v Verb) String() string { return verbNames[v] }

// Move is one decision. The fields that its verb does not use are zero.
type Move struct {
	Verb  Verb
	Piece Piece
	Deck  Deck
	Ware  Ware
	At    Hex
	// Party, if set, is the part of a group that marches, Piece included.
	Party Set[Piece]
	Rival game.Seat
	Terms Terms
	Card  Card
	// Aim says which of At, Piece, Rival and Tile is a cast's target.
	Aim  Aim
	Tile Tile
	// packed holds an attack's duels or a commitment's cards, as a string so
	// that moves can be compared.
	packed string
}

// Duel pairs an attacker with a defender.
type Duel struct {
	Attacker Piece `json:"attacker"`
	Defender Piece `json:"defender"`
}

// AttackMove attacks a place. With no duels, the rules pair the fighters.
func AttackMove(at Hex, duels []Duel) Move {
	var packed []byte
	for _, duel := range duels {
		packed = append(packed, byte(duel.Attacker), byte(duel.Defender))
	}
	return Move{Verb: Attack, At: at, packed: string(packed)}
}

// Duels is the pairing that an attack asks for, if any.
func (m Move) Duels() (duels []Duel) {
	for i := 0; i < len(m.packed); i += 2 {
		duels = append(duels, Duel{Piece(m.packed[i]), Piece(m.packed[i+1])})
	}
	return duels
}

const nextDuel = "\x00"

// CommitMove commits cards to each duel in turn.
func CommitMove(plays [][]Card) Move {
	var packed []byte
	for _, played := range plays {
		from := len(packed)
		for _, card := range played {
			packed = append(packed, byte(card))
		}
		slices.Sort(packed[from:])
		packed = append(packed, nextDuel...)
	}
	return Move{Verb: Commit, packed: strings.TrimRight(string(packed), nextDuel)}
}

// Plays gives a commitment's cards by duel, padded to at least so many duels.
func (m Move) Plays(duels int) (plays [][]Card) {
	for part := range strings.SplitSeq(m.packed, nextDuel) {
		played := make([]Card, len(part))
		for i := range played {
			played[i] = Card(part[i])
		}
		plays = append(plays, played)
	}
	for len(plays) < duels {
		plays = append(plays, []Card{})
	}
	return plays
}

func (m Move) String() string {
	return strings.Join(append([]string{m.Verb.String()}, m.arguments()...), " ")
}

func (m Move) arguments() (words []string) {
	switch m.Verb {
	case End:
	case Draw:
		words = append(words, m.Deck.String())
	case Sail, Place:
		words = append(words, m.At.String())
	case Board, Revive, Lose:
		words = append(words, m.Piece.String())
	case Land, March:
		words = append(append(words, m.Piece.String(), m.At.String()), m.partyWords()...)
	case Buy:
		words = append(words, m.Ware.String())
	case Attack:
		words = append(words, m.At.String())
		for _, duel := range m.Duels() {
			words = append(words, duel.Attacker.String()+":"+duel.Defender.String())
		}
	case Commit:
		for _, card := range []byte(m.packed) {
			if card == nextDuel[0] {
				words = append(words, "/")
			} else {
				words = append(words, Card(card).String())
			}
		}
	case Cast:
		words = append(append(words, m.Card.String()), m.targetWords()...)
	case Lend:
		words = append(words, strconv.Itoa(int(m.Rival)), m.Card.String())
	case Trade:
		words = append(words, strconv.Itoa(int(m.Rival)), m.Terms.String())
	default:
		words = append(words, strconv.Itoa(int(m.Rival)))
	}
	return words
}

func (m Move) partyWords() []string {
	switch m.Party.Len() {
	case 0:
		return nil
	case 1:
		return []string{"alone"}
	}
	words := []string{"with"}
	for piece := range m.Party.Without(m.Piece).All() {
		words = append(words, piece.String())
	}
	return words
}

func (m Move) targetWords() []string {
	switch m.Aim {
	case AtSpace:
		return []string{m.At.String()}
	case AtPiece:
		return []string{m.Piece.String()}
	case AtSeat:
		return []string{strconv.Itoa(int(m.Rival))}
	case AtTile:
		return []string{m.Tile.String()}
	}
	return nil
}
