package skyrose

import (
	"slices"
	"strings"

	"quarterdeck/internal/msg"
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
	Trade:    {4, game.MaxMoveLength, "offer 1 axe $100 for rope"}, // Notation, for programs.
	Ally:     {1, 1, "ally 1"},
	War:      {1, 1, "war 1"},
	Accept:   {1, 1, "accept 0"},
	Decline:  {1, 1, "decline 0"},
	Withdraw: {1, 1, "withdraw 1"},
	Cast:     {1, 2, "cast f9 1"},
	Lend:     {2, 2, "lend 1 w12"},
}

// Parse reads a move from its lower-case words, of which there is at least one.
func Parse(words []string) (m Move, err error) {
	verb, args := slices.Index(verbNames, words[0]), words[1:]
	if verb < 0 {
		return m, msg.Error("skyrose.notation.not-a-move", "Word", msg.Quote(words[0], 20), "Verbs", msg.Or(verbNames))
	}
	m.Verb = Verb(verb)
	if form := forms[verb]; len(args) < form.least || len(args) > form.most {
		return m, msg.Error("skyrose.notation.move-form", "Example", form.example)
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
	case Cast:
		if m.Card, err = ParseCard(args[0]); err == nil && len(args) > 1 {
			err = m.parseTarget(args[1])
		}
	case Lend:
		if m.Rival, err = parseSeat(args[0]); err == nil {
			m.Card, err = ParseCard(args[1])
		}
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
	return 0, msg.Error("skyrose.notation.not-a-deck", "Word", msg.Quote(name, 20), "Decks", msg.Or(deckNames[:]))
}

func parseSeat(word string) (game.Seat, error) {
	if len(word) != 1 || word[0] < '0' || word[0] >= '0'+maxSeats {
		return 0, msg.Error("skyrose.notation.not-a-seat", "Word", msg.Quote(word, 20), "Last", maxSeats-1)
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
		return msg.Error("skyrose.notation.march-form")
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

// parseTarget goes by the word alone, since what a card aims at is the edition's to say.
func (m *Move) parseTarget(word string) error {
	if at, err := ParseHex(word); err == nil {
		m.Aim, m.At = AtSpace, at
	} else if piece, err := ParsePiece(word); err == nil {
		m.Aim, m.Piece = AtPiece, piece
	} else if seat, err := parseSeat(word); err == nil {
		m.Aim, m.Rival = AtSeat, seat
	} else if tile, err := tileNames.Parse(word); err == nil {
		m.Aim, m.Tile = AtTile, tile
	} else {
		return msg.Error("skyrose.notation.not-a-target", "Word", msg.Quote(word, 20))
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
			return Move{}, msg.Error("skyrose.notation.not-a-pair", "Word", msg.Quote(word, 30))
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
