package skyrose

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"quarterdeck/rules/game"
)

// fromPosition starts in the middle of a turn: the income is paid and the dice
// are thrown. What the position leaves out is as at the start, but with no cards
// in hand, no tiles to find, and the highest rolls.
func fromPosition(setup game.Setup, raw json.RawMessage, env *game.Env) (*State, error) {
	s := setUp(setup)
	s.Turn = Turn{CardDie: 1, SeaRoll: SeaDie, LandRoll: LandDie}
	fields, err := readFields("", raw)
	if err != nil {
		return nil, err
	}
	if err := s.readPlayers(fields["players"]); err != nil {
		return nil, err
	}
	for _, viewOnly := range []string{"players", "revision", "rounds", "hard_garrison", "last", "journey", "report", "cast", "backs"} {
		delete(fields, viewOnly)
	}
	if err := decodeFields("", fields, &s.Position); err != nil {
		return nil, err
	}
	if fields["offers_made"] == nil {
		for _, offer := range s.Offers {
			s.OffersMade = max(s.OffersMade, offer.Number)
		}
	}
	s.Turn.Attacked = s.Turn.Attacked || s.Battle != nil
	if fields["decks"] == nil {
		s.dealRestToDecks(env)
	}
	return s, s.validate()
}

func readFields(field string, raw json.RawMessage) (fields map[string]json.RawMessage, err error) {
	if err = game.DecodeStrictly(raw, &fields); err != nil && field != "" {
		err = faultIn(field, err)
	}
	// Decoding would take "Players" for the list of players, whatever its length.
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if key != "players" && game.FoldKey(key) == "players" {
			fields["players"] = fields[key]
			delete(fields, key)
		}
	}
	return fields, err
}

// decodeFields reads one field at a time, because the error of a name that does
// not parse says nothing of where it stood.
func decodeFields(prefix string, fields map[string]json.RawMessage, into any) error {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		one, err := json.Marshal(map[string]json.RawMessage{name: fields[name]})
		if err == nil {
			err = game.DecodeStrictly(one, into)
		}
		if err == nil {
			continue
		}
		field := fmt.Sprintf("%s%.40s", prefix, name)
		if inner, ok := errors.AsType[*game.FieldError](err); ok && inner.Field == name {
			inner.Field = field
			return inner
		}
		return faultIn(field, err)
	}
	return nil
}

// faultIn lays an error to a field. A field within it is named in the reason.
func faultIn(field string, err error) error {
	if inner, ok := errors.AsType[*game.FieldError](err); ok {
		return game.InField(field, inner.Message().AsError())
	}
	return game.InField(field, err)
}

func (s *State) readPlayers(raw json.RawMessage) error {
	if raw == nil {
		return nil
	}
	var players []json.RawMessage
	if err := game.DecodeStrictly(raw, &players); err != nil {
		return faultIn("players", err)
	}
	if len(players) > len(s.Players) {
		return game.BadField("players", "skyrose.position.too-many-players", "Given", len(players), "Count", len(s.Players))
	}
	for seat, raw := range players {
		p, field := &s.Players[seat], fmt.Sprintf("players[%d]", seat)
		kingdom := p.Kingdom
		fields, err := readFields(field, raw)
		if err == nil {
			err = decodeFields(field+".", fields, p)
		}
		if err != nil {
			return err
		}
		if p.Kingdom != kingdom {
			return game.BadField(field+".kingdom", "skyrose.position.wrong-kingdom", "Option", KingdomsOption, "Kingdom", kingdom.String())
		}
		for piece := range p.Pieces.At(ownHome).All() {
			p.Pieces[piece] = p.Home()
		}
		slices.Sort(p.Hand)
	}
	return nil
}

func (s *State) dealRestToDecks(env *game.Env) {
	for deck := range Deck(DeckCount) {
		s.Decks[deck] = slices.DeleteFunc(deck.Cards(), func(card Card) bool {
			return slices.Contains(s.Gone, card) ||
				s.firstSeat(func(p *Player) bool { return slices.Contains(p.Hand, card) || p.Loan.Card == card }) != Nobody
		})
		game.Shuffle(env.Rand(), s.Decks[deck])
	}
}
