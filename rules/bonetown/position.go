package bonetown

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"quarterdeck/rules/game"
)

// position is a match file's form, in plain text so that errors can name fields.
type position struct {
	Round   int               `json:"round"`
	Turn    game.Seat         `json:"turn"`
	Items   map[string]string `json:"items"`
	Players []playerPosition  `json:"players"`
	Misses  []int             `json:"misses"`
}

type playerPosition struct {
	Character string   `json:"character"`
	At        Space    `json:"at"`
	Cemetery  bool     `json:"cemetery"`
	Bones     []string `json:"bones"`
}

func fromPosition(setup game.Setup, raw json.RawMessage, _ *game.Env) (*State, error) {
	given := position{Round: 1}
	if err := game.ReadPosition[View](raw, &given); err != nil {
		return nil, err
	}
	s := newState(setup)
	for _, read := range []func(position) error{s.readTurn, s.readItems, s.readPlayers, s.readMisses} {
		if err := read(given); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *State) readTurn(given position) error {
	switch {
	case given.Round < 1 || given.Round > LastRound:
		return game.Fieldf("round", "%d is not from 1 to %d", given.Round, LastRound)
	case given.Turn < 0 || given.Turn >= s.seats():
		return game.Fieldf("turn", "%d is not a seat from 0 to %d", given.Turn, len(s.Players)-1)
	}
	s.Round, s.Turn = given.Round, given.Turn
	return nil
}

func (s *State) readItems(given position) error {
	s.Phase = Placing // An item may lie wherever a player could place it.
	for _, number := range slices.Sorted(maps.Keys(given.Items)) {
		move, err := parse([]string{string(Place), given.Items[number], number})
		if err == nil {
			err = s.Check(s.Turn, move)
		}
		if err != nil {
			return game.Fieldf(fmt.Sprintf("items.%.20s", number), "%v", err)
		}
		s.Items[move.To] = move.Item
	}
	s.Phase = Rolling
	return nil
}

func (s *State) readPlayers(given position) error {
	if len(given.Players) > 0 && len(given.Players) != len(s.Players) {
		return game.Fieldf("players", "there are %d seats, and it lists %d", len(s.Players), len(given.Players))
	}
	for seat, player := range given.Players {
		if err := s.readPlayer(seat, player); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) readPlayer(seat int, given playerPosition) (err error) {
	field, player := fmt.Sprintf("players[%d]", seat), &s.Players[seat]
	if given.Character != "" {
		if player.Character, err = characterNames.Parse(given.Character); err != nil {
			return game.Fieldf(field+".character", "%v", err)
		}
	}
	player.At, player.Cemetery = given.At, given.Cemetery
	switch {
	case slices.ContainsFunc(s.Players[:seat], func(other Player) bool { return other.Character == player.Character }):
		return game.Fieldf(field+".character", "another seat is already the %v", player.Character)
	case !given.At.onPath():
		return game.Fieldf(field+".at", "%d is not from 0 to %d", given.At, LastSpace)
	case s.edition().IsCemetery(given.At):
		return game.Fieldf(field+".at", "%d is a cemetery space, on which no token stays", given.At)
	case given.Cemetery && given.At != Enter:
		return game.Fieldf(field+".at", "it is 0 in the cemetery, not %d", given.At)
	}
	return s.readBones(field+".bones", player, given.Bones)
}

func (s *State) readBones(field string, player *Player, names []string) error {
	bones, err := itemNames.ReadPile(field, names)
	if err != nil {
		return err
	}
	for i, bone := range bones {
		field := fmt.Sprintf("%s[%d]", field, i)
		space, inHouse := s.Where(bone)
		switch {
		case bone.Seeker() != player.Character:
			return game.Fieldf(field, "the %v is not looking for a bone called %q", player.Character, bone)
		case slices.Contains(bones[:i], bone):
			return game.Fieldf(field, "%q is listed twice", bone)
		case inHouse:
			return game.Fieldf(field, "%q also lies on %s", bone, space.Title())
		}
	}
	player.Bones = bones
	return nil
}

func (s *State) readMisses(given position) error {
	if len(given.Misses) > len(s.Players) {
		return game.Fieldf("misses", "there are %d seats, and it lists %d", len(s.Players), len(given.Misses))
	}
	most := LastRound
	if s.Mercy {
		most = MercyRolls - 1
	}
	for seat, misses := range given.Misses {
		if misses < 0 || misses > most || (misses > 0 && !s.Players[seat].Cemetery) {
			return game.Fieldf(fmt.Sprintf("misses[%d]", seat), "this seat cannot have failed %d rolls in the cemetery", misses)
		}
		s.Misses[seat] = misses
	}
	return nil
}
