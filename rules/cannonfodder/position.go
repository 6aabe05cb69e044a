package cannonfodder

import (
	"cmp"
	"encoding/json"
	"fmt"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// position is a match file's form, in plain text so that errors can name fields.
type position struct {
	Turn          game.Seat      `json:"turn"`
	Rocks         []string       `json:"rocks"`
	Bombs         []bombPosition `json:"bombs"`
	OrderDeck     []string       `json:"order_deck"`
	OrderDiscard  []string       `json:"order_discard"`
	OrderFaceDown []string       `json:"order_face_down"`
	FireDeck      []string       `json:"fire_deck"`
	FireDiscard   []string       `json:"fire_discard"`
	FireFaceDown  []string       `json:"fire_face_down"`
	Ships         []shipPosition `json:"ships"`
}

type bombPosition struct {
	At    string    `json:"at"`
	Owner game.Seat `json:"owner"`
}

type shipPosition struct {
	At     string   `json:"at"`
	Facing string   `json:"facing"`
	HP     *int     `json:"hp"`
	Load   string   `json:"load"`
	Order  []string `json:"order"`
	Fire   []string `json:"fire"`
}

func fromPosition(setup game.Setup, raw json.RawMessage, _ *game.Env) (*State, error) {
	var given position
	if err := game.ReadPosition[View](raw, &given); err != nil {
		return nil, err
	}
	s := newState(setup, Playing)
	s.Turn = given.Turn
	order, fire := &s.Stocks[Order], &s.Stocks[Fire]
	err := cmp.Or(
		checkSeat("turn", given.Turn),
		s.readRocks(given.Rocks),
		s.readBombs(given.Bombs),
		readPile("order_deck", Order, given.OrderDeck, &order.Deck),
		readPile("order_discard", Order, given.OrderDiscard, &order.Discard),
		readPile("order_face_down", Order, given.OrderFaceDown, &order.FaceDown),
		readPile("fire_deck", Fire, given.FireDeck, &fire.Deck),
		readPile("fire_discard", Fire, given.FireDiscard, &fire.Discard),
		readPile("fire_face_down", Fire, given.FireFaceDown, &fire.FaceDown),
		s.readShips(given.Ships),
	)
	if s.anySunk() {
		s.Phase = Over
	}
	return s, err
}

func checkSeat(field string, seat game.Seat) error {
	if seat < 0 || seat >= seats {
		return game.BadField(field, "cannon-fodder.position.not-a-seat", "Number", int(seat))
	}
	return nil
}

func readPile(field string, suit Suit, names []string, into *cards.Pile[Card]) (err error) {
	if *into, err = cardNames.ReadPile(field, names); err != nil {
		return err
	}
	for i, card := range *into {
		if card.Suit() != suit {
			return game.BadField(fmt.Sprintf("%s[%d]", field, i), "cannon-fodder.position.wrong-suit", "Word", msg.Quote(card.String(), 20), "Suit", card.Suit())
		}
	}
	return nil
}

// readWater reads the name of a square that holds no rock.
func (s *State) readWater(field, name string) (grid.Square, error) {
	square, err := s.Sea.Parse(name)
	switch {
	case err != nil:
		return square, game.InField(field, err)
	case s.Rocks.Has(square):
		return square, game.BadField(field, "cannon-fodder.position.holds-rock", "Square", square)
	}
	return square, nil
}

func (s *State) readRocks(names []string) error {
	for i, name := range names {
		square, err := s.readWater(fmt.Sprintf("rocks[%d]", i), name)
		if err != nil {
			return err
		}
		s.Rocks.Add(square)
	}
	return nil
}

func (s *State) readBombs(bombs []bombPosition) error {
	if len(bombs) > BombTokens {
		return game.BadField("bombs", "cannon-fodder.position.too-many-bombs", "Count", BombTokens, "Listed", len(bombs))
	}
	for i, bomb := range bombs {
		field := fmt.Sprintf("bombs[%d]", i)
		at, err := s.readWater(field+".at", bomb.At)
		if err = cmp.Or(err, checkSeat(field+".owner", bomb.Owner)); err != nil {
			return err
		}
		if s.bombAt(at) >= 0 {
			return game.BadField(field+".at", "cannon-fodder.position.holds-bomb", "Square", at)
		}
		s.Bombs[i] = Bomb{At: at, Owner: bomb.Owner}
	}
	return nil
}

func (s *State) readShips(ships []shipPosition) error {
	if len(ships) != seats {
		return game.BadField("ships", "cannon-fodder.position.ship-count", "Count", seats, "Listed", len(ships))
	}
	return cmp.Or(s.readShip(0, ships[0]), s.readShip(1, ships[1]))
}

func (s *State) readShip(seat game.Seat, given shipPosition) (err error) {
	field, hull := fmt.Sprintf("ships[%d]", seat), &s.Hulls[seat]
	if hull.At, err = s.readWater(field+".at", given.At); err != nil {
		return err
	}
	if hull.At == s.Hulls[Rival(seat)].At {
		return game.BadField(field+".at", "cannon-fodder.position.holds-ship", "Square", hull.At)
	}
	if hull.Facing, err = parseFacing(cmp.Or(given.Facing, "n")); err != nil {
		return game.InField(field+".facing", err)
	}
	if hull.HP = *cmp.Or(given.HP, new(FullHP)); hull.HP < 0 || hull.HP > FullHP {
		return game.BadField(field+".hp", "cannon-fodder.position.hit-points", "Number", hull.HP, "Most", FullHP)
	}
	if hull.Load, err = ParseCard(given.Load); given.Load != "" && (err != nil || !hull.Load.IsLoad()) {
		loads := []string{Grapeshot.String(), Chainshot.String(), Longshot.String()}
		return game.BadField(field+".load", "cannon-fodder.position.not-a-load", "Word", msg.Quote(given.Load, 20), "Loads", msg.Series(loads))
	}
	return cmp.Or(
		readPile(field+".order", Order, given.Order, &s.Hands[seat][Order]),
		readPile(field+".fire", Fire, given.Fire, &s.Hands[seat][Fire]),
	)
}
