package skyrose

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"quarterdeck/rules/game"
)

// forms gives each verb's least and most arguments, and an example.
var forms = [...]struct {
	least, most int
	example     string
}{
	End:      {0, 0, "end"},
	Draw:     {1, 1, "draw weapon"},
	Sail:     {1, 1, "sail h20"},
	March:    {2, game.MaxMoveLength, "march leader j19"},
	Board:    {1, 1, "board soldier1"},
	Land:     {2, 2, "land leader j20"},
	Place:    {1, 1, "place j19"},
	Buy:      {1, 1, "buy rope"},
	Revive:   {1, 1, "resurrect leader"},
	Attack:   {1, game.MaxMoveLength, "attack m14"},
	Commit:   {0, game.MaxMoveLength, "commit w3 s12 / f7"},
	Lose:     {1, 1, "lose soldier1"},
	Trade:    {4, game.MaxMoveLength, "offer 1 axe $100 for rope"},
	Ally:     {1, 1, "ally 1"},
	War:      {1, 1, "war 1"},
	Accept:   {1, 1, "accept 0"},
	Decline:  {1, 1, "decline 0"},
	Withdraw: {1, 1, "withdraw 1"},
}

// Parse reads a move from its lower-case words, of which there is at least one.
func Parse(words []string) (m Move, err error) {
	verb, args := slices.Index(verbNames, words[0]), words[1:]
	if verb < 0 {
		return m, fmt.Errorf("%.20q is not a move: %s", words[0], game.List(verbNames, "or"))
	}
	m.Verb = Verb(verb)
	if form := forms[verb]; len(args) < form.least || len(args) > form.most {
		return m, fmt.Errorf("write that move like %q", form.example)
	}
	switch m.Verb {
	case End:
	case Draw:
		m.Deck, err = parseDeck(args[0])
	case Sail, Place:
		m.At, err = ParseHex(args[0])
	case Board, Revive, Lose:
		m.Piece, err = ParsePiece(args[0])
	case Land, March:
		err = m.parseJourney(args)
	case Buy:
		m.Ware, err = parseWare(args[0])
	case Attack:
		return parseAttack(args)
	case Commit:
		return parseCommit(args)
	default:
		if m.Rival, err = parseSeat(args[0]); err == nil && m.Verb == Trade {
			m.Terms, err = parseTerms(args[1:])
		}
	}
	return m, err
}

func parseDeck(name string) (Deck, error) {
	if i := slices.Index(deckNames[:], name); i >= 0 {
		return Deck(i), nil
	}
	return 0, fmt.Errorf("%.20q is not a deck: %s", name, game.List(deckNames[:], "or"))
}

func parseSeat(word string) (game.Seat, error) {
	if len(word) != 1 || word[0] < '0' || word[0] >= '0'+maxSeats {
		return 0, fmt.Errorf("%.20q is not a seat from 0 to %d", word, maxSeats-1)
	}
	return game.Seat(word[0] - '0'), nil
}

func (m *Move) parseJourney(args []string) (err error) {
	if m.Piece, err = ParsePiece(args[0]); err != nil {
		return err
	}
	if m.At, err = ParseHex(args[1]); err != nil || len(args) == 2 {
		return err
	}
	alone, escorted := args[2] == "alone" && len(args) == 3, args[2] == "with" && len(args) > 3
	if !alone && !escorted {
		return errors.New(`a march may end with "alone", or with "with" and the pieces that come too`)
	}
	m.Party = setOf(m.Piece)
	for _, name := range args[3:] {
		piece, err := ParsePiece(name)
		if err != nil {
			return err
		}
		m.Party = m.Party.With(piece)
	}
	return nil
}

func parseAttack(args []string) (Move, error) {
	at, err := ParseHex(args[0])
	if err != nil {
		return Move{}, err
	}
	var duels []Duel
	for _, word := range args[1:] {
		first, second, _ := strings.Cut(word, ":")
		attacker, attackerErr := pieceNames.Parse(first)
		defender, defenderErr := pieceNames.Parse(second)
		if attackerErr != nil || defenderErr != nil {
			return Move{}, fmt.Errorf("%.30q is not a pair of fighters, such as leader:soldier2", word)
		}
		duels = append(duels, Duel{attacker, defender})
	}
	return AttackMove(at, duels), nil
}

func parseCommit(args []string) (Move, error) {
	plays := [][]Card{nil}
	for _, word := range args {
		if word == "/" {
			plays = append(plays, nil)
			continue
		}
		card, err := ParseCard(word)
		if err != nil {
			return Move{}, err
		}
		plays[len(plays)-1] = append(plays[len(plays)-1], card)
	}
	return CommitMove(plays), nil
}
