package bonetown

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"quarterdeck/internal/msg"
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
		return game.BadField("round", "bone-town.position.out-of-range", "Number", given.Round, "Least", 1, "Most", LastRound)
	case given.Turn < 0 || given.Turn >= s.seats():
		return game.BadField("turn", "bone-town.position.not-a-seat", "Number", int(given.Turn), "Last", len(s.Players)-1)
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
			return game.InField(fmt.Sprintf("items.%.20s", number), err)
		}
		s.Items[move.To] = move.Item
	}
	s.Phase = Rolling
	return nil
}

func (s *State) readPlayers(given position) error {
	if len(given.Players) > 0 && len(given.Players) != len(s.Players) {
		return game.BadField("players", "bone-town.position.seat-count", "Count", len(s.Players), "Listed", len(given.Players))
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
			return game.InField(field+".character", err)
		}
	}
	player.At, player.Cemetery = given.At, given.Cemetery
	switch {
	case slices.ContainsFunc(s.Players[:seat], func(other Player) bool { return other.Character == player.Character }):
		return game.BadField(field+".character", "bone-town.position.character-taken", "Character", player.Character)
	case !given.At.onPath():
		return game.BadField(field+".at", "bone-town.position.out-of-range", "Number", int(given.At), "Least", 0, "Most", int(LastSpace))
	case s.edition().IsCemetery(given.At):
		return game.BadField(field+".at", "bone-town.position.on-cemetery-space", "Number", int(given.At))
	case given.Cemetery && given.At != Enter:
		return game.BadField(field+".at", "bone-town.position.buried-elsewhere", "Number", int(given.At))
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
		word := msg.Quote(bone.String(), 20)
		space, inHouse := s.Where(bone)
		switch {
		case bone.Seeker() != player.Character:
			return game.BadField(field, "bone-town.position.wrong-bone", "Character", player.Character, "Word", word)
		case slices.Contains(bones[:i], bone):
			return game.BadField(field, "bone-town.position.listed-twice", "Word", word)
		case inHouse:
			return game.BadField(field, "bone-town.position.also-in-house", "Word", word, "Space", space)
		}
	}
	player.Bones = bones
	return nil
}

func (s *State) readMisses(given position) error {
	if len(given.Misses) > len(s.Players) {
		return game.BadField("misses", "bone-town.position.seat-count", "Count", len(s.Players), "Listed", len(given.Misses))
	}
	most := LastRound
	if s.Mercy {
		most = MercyRolls - 1
	}
	for seat, misses := range given.Misses {
		if misses < 0 || misses > most || (misses > 0 && !s.Players[seat].Cemetery) {
			return game.BadField(fmt.Sprintf("misses[%d]", seat), "bone-town.position.failed-rolls", "Count", misses)
		}
		s.Misses[seat] = misses
	}
	return nil
}
