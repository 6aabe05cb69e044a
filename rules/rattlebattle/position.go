package rattlebattle

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// maxListed is the longest list in a position. The bag holds 56 pieces of loot.
const maxListed = 60

func fromPosition(setup game.Setup, raw json.RawMessage, env *game.Env) (*State, error) {
	var fields map[string]any
	if err := game.DecodeStrictly(raw, &fields); err != nil {
		return nil, err
	}
	// These only describe the past, so what a replay prints can be a position.
	maps.DeleteFunc(fields, func(key string, _ any) bool { return game.FoldKey(key) == "last" || game.FoldKey(key) == "recap" })
	if err := checkNames("", "", fields); err != nil {
		return nil, err
	}
	trimmed, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	s := newState(setup)
	if err := game.DecodeStrictly(trimmed, s); err != nil {
		return nil, err
	}
	if err := s.checkFrame(setup); err != nil {
		return nil, err
	}
	s.fillDefaults(fields)
	for _, check := range []func() error{s.checkEdition, s.checkSea, s.checkShips, s.checkPlayers, s.checkSupply, s.checkPhase, s.checkChain} {
		if err := check(); err != nil {
			return nil, err
		}
	}
	s.Opened = nil // Like last and recap, it only describes the past.
	s.openChain(env)
	for seat := range game.Seat(len(s.Players)) {
		if err := s.checkSealed(seat); err != nil {
			return nil, err
		}
	}
	s.runOn(env)
	return s, nil
}

// checkNames vets every die, card and piece of loot ahead of decoding, which
// would not say in which field a wrong name stands.
func checkNames(path, key string, value any) (err error) {
	name, isName := value.(string)
	switch value := value.(type) {
	case map[string]any:
		for _, written := range slices.Sorted(maps.Keys(value)) {
			key, inner := game.FoldKey(written), strings.TrimPrefix(fmt.Sprintf("%s.%.60s", path, written), ".")
			if _, isList := value[written].([]any); !isList && (key == "loot" || key == "pool" || key == "haul") {
				return game.BadField(inner, "rattle-battle.position.not-loot")
			}
			if err := checkNames(inner, key, value[written]); err != nil {
				return err
			}
		}
	case []any:
		if len(value) > maxListed {
			return game.BadField(path, "rattle-battle.position.long-list")
		}
		for i, item := range value {
			if err := checkNames(fmt.Sprintf("%s[%d]", path, i), key, item); err != nil {
				return err
			}
		}
		return nil
	}
	switch key {
	case "die":
		_, err = ParseDie(name)
	case "card", "offer", "hands", "next_hands":
		_, err = ParseCard(name)
	case "loot", "pool", "haul":
		_, err = ParseLoot(name)
	case "played":
		if len(name) > game.MaxMoveLength {
			err = msg.Error("rattle-battle.position.long-name")
		}
	}
	if err != nil && !isName {
		err = msg.Error("rattle-battle.position.not-a-name")
	}
	if err != nil {
		return game.InField(path, err)
	}
	return nil
}

func between(field string, value, least, most int) error {
	if value < least || value > most {
		return game.BadField(field, "rattle-battle.position.out-of-range", "Value", value, "Least", least, "Most", most)
	}
	return nil
}

func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func refuseIf(wrong bool, field, key string, args ...any) error {
	if wrong {
		return game.BadField(field, key, args...)
	}
	return nil
}

func (s *State) checkFrame(setup game.Setup) error {
	const oneEach = "rattle-battle.position.one-each"
	if err := firstError(
		refuseIf(s.Revision != setup.Revision, "revision", "rattle-battle.position.other-revision"),
		refuseIf(s.Scenario != setup.Options["scenario"], "scenario", "rattle-battle.position.other-option"),
		refuseIf(s.Length != setup.Options["length"], "length", "rattle-battle.position.other-option"),
		refuseIf(len(s.Players) != setup.Seats, "players", oneEach),
		refuseIf(len(s.Hands) != setup.Seats, "hands", oneEach),
		refuseIf(s.NextHands != nil && len(s.NextHands) != setup.Seats, "next_hands", oneEach),
		refuseIf(len(s.Sealed) != setup.Seats, "sealed", oneEach),
	); err != nil {
		return err
	}
	card := s.Card()
	return firstError(
		refuseIf(s.Phase.Drafting() && (s.Scenario != OldDogs || s.Adventure != ""), "phase", "rattle-battle.position.late-draft"),
		refuseIf(!s.Phase.Drafting() && (card == nil || card.Scenario != s.Scenario), "adventure", "rattle-battle.position.bad-adventure", "Scenario", s.Scenario),
		between("number", s.Number, 1, s.Leg().Adventures),
		refuseIf(len(s.Played) >= s.Number, "played", "rattle-battle.position.too-many-played"),
		between("baron", int(s.Baron), 0, setup.Seats-1),
		between("turn", int(s.Turn), 0, setup.Seats-1),
		between("action_round", s.Round, 1, 1000),
		between("rum_owner", int(s.RumOwner), -1, setup.Seats-1),
	)
}

func (s *State) fillDefaults(given map[string]any) {
	if s.Phase == "" {
		if s.Phase = Sending; len(s.Ships) > 0 {
			s.Phase = Acting
		}
	}
	if given["turn"] == nil {
		s.Turn = s.Baron
	}
	if card := s.Card(); card != nil && given["kraken"] == nil {
		s.Kraken = s.KrakenLife(card)
	}
	if card := s.Card(); card != nil && card.Has(Hunt) && given["actions"] == nil {
		s.Actions = 4
	}
}

func (s *State) checkSea() error {
	life := 0
	if card := s.Card(); card != nil {
		life = s.KrakenLife(card)
	}
	return firstError(
		between("west", s.West, 0, BoxSize/2), between("east", s.East, 0, BoxSize/2-s.West),
		between("towers", slices.Min(s.Towers[:]), 0, TowerHits), between("towers", slices.Max(s.Towers[:]), 0, TowerHits),
		between("kraken", s.Kraken, 0, life), between("actions", s.Actions, 0, 99), between("crowns", s.Crowns, 0, 99),
	)
}

func (s *State) checkShips() error {
	for i := range s.Ships {
		ship, field := &s.Ships[i], fmt.Sprintf("ships[%d].", i)
		owner := s.Owner(ship.Die)
		inPlay := ship.Die >= firstPlayer && ship.Die < Kraken && int(owner) < len(s.Players) && (ship.Die >= firstGreen || ship.Die.Number() <= s.FleetSize())
		if err := firstError(
			refuseIf(!inPlay, field+"die", "rattle-battle.position.foreign-die"),
			refuseIf(s.Ship(ship.Die) != ship, field+"die", "rattle-battle.position.listed-twice"),
			refuseIf(!slices.Contains([]Status{Afloat, Held, Sunk, Gone}, ship.Status), field+"status", "rattle-battle.position.bad-status"),
			refuseIf(ship.Status == Held && (owner == Nobody || s.Phase != Throwing), field+"status", "rattle-battle.position.wrongly-held"),
			refuseIf(!slices.Contains(allFaces, ship.Face) && (ship.Afloat() || ship.Face != ""), field+"face", "rattle-battle.position.bad-face"),
			refuseIf(ship.Facing%facingStep != 0, field+"facing", "rattle-battle.position.bad-facing", "Count", facingStep),
			between(field+"facing", ship.Facing, 0, 359), between(field+"boost", ship.Boost, -49*s.Numbers().sirenSaps, 99),
			refuseIf(!ship.inBox() || ship.Afloat() && !s.isFree(ship.Point, ship), field+"x", "rattle-battle.position.overlap"),
		); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) checkPlayers() error {
	for seat := range game.Seat(len(s.Players)) {
		player, field := &s.Players[seat], fmt.Sprintf("players[%d].", seat)
		mostWrecks := s.FleetSize() - 1
		switch s.Phase {
		case Looting, Repairing, Settling:
			mostWrecks++
		case Over:
			// Nothing is repaired after a Chained edition's last adventure.
			if s.Numbers().Chained {
				mostWrecks++
			}
		case Throwing, Landed, AimingRum, Acting:
			mostWrecks = s.FleetSize() - max(s.diceOf(seat), 1)
		}
		if err := firstError(
			between(field+"coins", player.Coins, 0, 9999), between(field+"earned", player.Earned, 0, 9999),
			between(field+"wrecks", player.Wrecks, 0, mostWrecks), between(field+"sent", player.Sent, 0, s.FleetSize()),
			refuseIf((s.Phase == Sending || s.Phase == PlacingRuler) && player.Sent > s.Fleet(seat), field+"sent", "rattle-battle.position.too-many-sent"),
			between(field+"kills", player.Kills, 0, 99), between(field+"share", player.Share, 0, 9),
			between(field+"bounty", player.Bounty, 0, 999), between(field+"acted", player.Acted, 0, 99),
			refuseIf(player.Out, field+"out", "rattle-battle.position.out"),
			refuseIf(slices.ContainsFunc(player.Cards, func(g Gear) bool { return g.Card == NoCard || g.Spent && g.Exhausted }),
				field+"cards", "rattle-battle.position.bad-card"),
			refuseIf(s.Phase == InPort && player.count(func(g Gear) bool { return g.Spent }) > 0, field+"cards", "rattle-battle.position.spent-in-port"),
		); err != nil {
			return err
		}
	}
	return nil
}

// diceOf counts the seat's own dice in the adventure, each of which may yet need repair.
func (s *Sea) diceOf(seat game.Seat) (count int) {
	for _, ship := range s.Ships {
		if ship.Die < firstGreen && ship.Die.seat() == seat {
			count++
		}
	}
	return count
}

// checkSupply refuses more loot or cards than the game has.
func (s *State) checkSupply() error {
	bag := s.Numbers().Bag
	var owned [EndOfCards]int
	if !bag.Holds(s.Pool) {
		return game.BadField("pool", "rattle-battle.position.bag-holds", "Loot", bag)
	}
	bag = bag.Minus(s.Pool)
	for seat, player := range s.Players {
		if !bag.Holds(player.Loot) {
			return game.BadField(fmt.Sprintf("players[%d].loot", seat), "rattle-battle.position.bag-has-left", "Loot", bag)
		}
		if bag = bag.Minus(player.Loot); !bag.Holds(player.Haul) {
			return game.BadField(fmt.Sprintf("players[%d].haul", seat), "rattle-battle.position.bag-has-left", "Loot", bag)
		}
		bag = bag.Minus(player.Haul)
		held := slices.Concat(player.Tally(false).List(), player.Tally(true).List(), player.Offer, s.Hands[seat])
		if s.NextHands != nil {
			held = append(held, s.NextHands[seat]...)
		}
		for _, card := range held {
			if owned[card]++; !card.IsPart() && owned[card] > s.Numbers().Copies[card] {
				return game.BadField(fmt.Sprintf("players[%d].cards", seat), "rattle-battle.position.too-many-copies", "Count", s.Numbers().Copies[card], "Card", card)
			}
		}
	}
	return nil
}

func (s *State) checkPhase() error {
	_, asks := answers[s.Phase]
	early := s.Phase.Drafting() || s.Phase == Sending || s.Phase == PlacingRuler
	if err := firstError(
		refuseIf(!asks && s.Phase != Landed && s.Phase != Over, "phase", "rattle-battle.position.bad-phase"),
		refuseIf(early && len(s.Ships) > 0, "ships", "rattle-battle.position.early-ships"),
		refuseIf(early && s.West+s.East > 0, "west", "rattle-battle.position.early-ruler"),
		refuseIf(s.Phase == AimingRum && (s.RumOwner == Nobody || s.Ship(UncleRum) == nil), "rum_owner", "rattle-battle.position.rum-unowned"),
	); err != nil {
		return err
	}
	for seat := range game.Seat(len(s.Players)) {
		if err := s.checkHand(seat); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) checkHand(seat game.Seat) error {
	hand, field := s.Hands[seat], fmt.Sprintf("hands[%d]", seat)
	if s.Phase.Drafting() {
		// Later deals need the decks that earlier picks would have left.
		cards := &s.Players[seat]
		upgrades, sailors := cards.count(func(g Gear) bool { return g.Card.IsUpgrade() }), cards.count(func(g Gear) bool { return g.Card.IsSailor() })
		if s.Phase == ChoosingParts && upgrades > 0 || s.Phase != DraftingSailors && sailors > 0 || sailors+len(hand) > draftSize {
			return game.BadField(fmt.Sprintf("players[%d].cards", seat), "rattle-battle.position.undrafted")
		}
	}
	if s.Phase != DraftingUpgrades && s.Phase != DraftingSailors {
		return refuseIf(len(hand) > 0, field, "rattle-battle.position.no-draft")
	}
	foreign := slices.ContainsFunc(hand, func(card Card) bool { return !s.Phase.drafts(card) })
	return refuseIf(foreign || len(hand) < 2 || len(hand) != len(s.Hands[0]), field, "rattle-battle.position.bad-hand")
}
