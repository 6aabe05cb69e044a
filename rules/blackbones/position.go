package blackbones

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// position is a match file's form, in plain text so that errors can name fields.
type position struct {
	Round   int               `json:"round"`
	Turn    game.Seat         `json:"turn"`
	Rocks   []string          `json:"rocks"`
	Tiles   map[string]string `json:"tiles"`
	Deck    []string          `json:"deck"`
	Discard []string          `json:"discard"`
	Ships   []shipPosition    `json:"ships"`
}

type shipPosition struct {
	// At is nil when left out, which puts an unsunk ship at home.
	At   *string  `json:"at"`
	Hits int      `json:"hits"`
	Ball bool     `json:"ball"`
	On   string   `json:"on"`
	Hand []string `json:"hand"`
}

func fromPosition(setup game.Setup, raw json.RawMessage, env *game.Env) (*State, error) {
	given := position{Round: 1}
	if err := game.ReadPosition[View](raw, &given); err != nil {
		return nil, err
	}
	r := positionReader{State: newState(setup, env), taken: map[grid.Square]msg.Msg{}}
	for _, read := range []func(position) error{r.readSea, r.readCards, r.readShips, r.readTurn} {
		if err := read(given); err != nil {
			return nil, err
		}
	}
	return r.State, nil
}

type positionReader struct {
	*State
	// taken says what lies on each square so far.
	taken map[grid.Square]msg.Msg
}

func (r positionReader) place(field, name string, thing msg.Msg) (grid.Square, error) {
	square, err := Sea.Parse(name)
	if err != nil {
		return square, game.InField(field, err)
	}
	if other, taken := r.taken[square]; taken {
		return square, game.BadField(field, "black-bones.position.taken", "At", square, "Thing", other)
	}
	r.taken[square] = thing
	return square, nil
}

func (r positionReader) readSea(given position) error {
	for i, name := range given.Rocks {
		square, err := r.place(fmt.Sprintf("rocks[%d]", i), name, msg.New("black-bones.position.rock"))
		if err != nil {
			return err
		}
		r.Rocks.Add(square)
	}
	for _, name := range slices.Sorted(maps.Keys(given.Tiles)) {
		field := fmt.Sprintf("tiles.%.20s", name)
		square, err := r.place(field, name, msg.New("black-bones.position.tile"))
		if err != nil {
			return err
		}
		if r.Tiles[Sea.Index(square)], err = tileNames.Parse(given.Tiles[name]); err != nil {
			return game.InField(field, err)
		}
	}
	return nil
}

func (r positionReader) readCards(given position) (err error) {
	if r.Deck, err = cardNames.ReadPile("deck", given.Deck); err == nil {
		r.Discard, err = cardNames.ReadPile("discard", given.Discard)
	}
	return err
}

func (r positionReader) readShips(given position) error {
	if given.Ships == nil {
		given.Ships = make([]shipPosition, len(r.Ships))
	}
	if len(given.Ships) != len(r.Ships) {
		return game.BadField("ships", "black-bones.position.ship-count", "Count", len(r.Ships), "Listed", len(given.Ships))
	}
	for seat := range r.seats() {
		if err := r.readShip(seat, given.Ships[seat]); err != nil {
			return err
		}
	}
	return nil
}

func (r positionReader) readShip(seat game.Seat, given shipPosition) (err error) {
	field, ship := fmt.Sprintf("ships[%d]", seat), &r.Ships[seat]
	ship.Hits, ship.Ball = given.Hits, given.Ball
	switch {
	case given.Hits < 0 || given.Hits > HitsToSink:
		return game.BadField(field+".hits", "black-bones.position.range", "Number", given.Hits, "Least", 0, "Most", HitsToSink)
	case given.Hits == HitsToSink:
		return checkWreck(field, given)
	case given.On == Fog.String():
		ship.On = Fog
	case given.On == Target.String():
		ship.On = Target
	case given.On != "":
		return game.BadField(field+".on", "black-bones.position.on", "Word", msg.Quote(given.On, 20))
	}
	if given.At == nil {
		given.At = new(Home(seat, len(r.Ships)).String())
	}
	if ship.At, err = r.place(field+".at", *given.At, msg.New("black-bones.position.ship")); err == nil {
		ship.Hand, err = cardNames.ReadPile(field+".hand", given.Hand)
	}
	return err
}

func checkWreck(field string, given shipPosition) error {
	switch {
	case given.At != nil && *given.At != "":
		return game.BadField(field+".at", "black-bones.position.wreck-square", "Count", HitsToSink)
	case given.On != "":
		return game.BadField(field+".on", "black-bones.position.wreck-tile")
	case given.Ball:
		return game.BadField(field+".ball", "black-bones.position.wreck-ball")
	case len(given.Hand) > 0:
		return game.BadField(field+".hand", "black-bones.position.wreck-cards")
	}
	return nil
}

func (r positionReader) readTurn(given position) error {
	switch {
	case given.Round < 1 || given.Round > LastRound:
		return game.BadField("round", "black-bones.position.range", "Number", given.Round, "Least", 1, "Most", LastRound)
	case given.Turn < 0 || given.Turn >= r.seats():
		return game.BadField("turn", "black-bones.position.turn", "Number", int(given.Turn), "Last", len(r.Ships)-1)
	case r.shipsAfloat() == 0:
		return game.BadField("ships", "black-bones.position.all-sunk")
	case r.shipsAfloat() == 1:
		r.Phase = Over
	case !r.Ships[given.Turn].afloat():
		return game.BadField("turn", "black-bones.position.wreck-on-turn", "Number", int(given.Turn))
	}
	r.Round, r.Turn, r.QuietSince = given.Round, given.Turn, given.Round
	if slices.ContainsFunc(r.Ships[:r.Turn], func(ship Ship) bool { return ship.afloat() }) {
		r.QuietSince++ // A round that is already under way is not a whole one.
	}
	return nil
}
