package rattlebattle

import (
	"iter"
	"slices"

	"quarterdeck/rules/game"
	out "quarterdeck/rules/jsonout"
)

// Phase is the decision at hand. It is also the kind of its prompts.
type Phase string

// The phases, in the order of play. Nobody is asked in Landed, where the
// non-player ships act; it lets a position start there. A Chained edition has
// Settling in place of Looting, Repairing and Stowing.
const (
	ChoosingParts    Phase = "parts"
	DraftingUpgrades Phase = "upgrades"
	DraftingSailors  Phase = "sailors"
	Sending          Phase = "send"
	PlacingRuler     Phase = "ruler"
	Throwing         Phase = "throw"
	Landed           Phase = "landed"
	AimingRum        Phase = "rum"
	Acting           Phase = "act"
	Looting          Phase = "loot"
	Repairing        Phase = "repair"
	Stowing          Phase = "stow"
	Settling         Phase = "settle"
	InPort           Phase = "port"
	Over             Phase = "over"
)

// Sealed reports whether everyone answers at once, unseen by the others, in every
// edition. Public.Sealing knows the match's own.
func (p Phase) Sealed() bool {
	return p.Drafting() || p == Repairing || p == Stowing || p == Settling || p == InPort
}

// Drafting reports whether the old dogs are still fitting out.
func (p Phase) Drafting() bool {
	return p == ChoosingParts || p == DraftingUpgrades || p == DraftingSailors
}

// Nobody owns the non-player ships.
const Nobody = game.Spectator

// List is a slice that is never null in JSON.
type List[T any] []T

// MarshalJSON writes an empty list as [].
func (l List[T]) MarshalJSON() ([]byte, error) { return l.AppendJSON(nil), nil }

// AppendJSON is MarshalJSON onto the end of b.
func (l *List[T]) AppendJSON(b []byte) []byte {
	if len(*l) == 0 {
		return append(b, "[]"...)
	}
	return out.Value(b, "", (*[]T)(l))
}

// Sea is the Sea Box during one adventure.
type Sea struct {
	Adventure string     `json:"adventure"`
	Ships     List[Ship] `json:"ships"`
	// West and East are how much of each side the ruler walls off.
	West int `json:"west"`
	East int `json:"east"`
	// Towers holds the hits that each has taken.
	Towers [4]int `json:"towers"`
	// Kraken is its hit points, and Actions how many the players have left against it.
	Kraken  int `json:"kraken"`
	Actions int `json:"actions"`
	Crowns  int `json:"crowns"`
	// Sacrifice is set once a die has been put aside for it.
	Sacrifice bool      `json:"sacrifice"`
	RumOwner  game.Seat `json:"rum_owner"`
	Story     Story     `json:"story,omitzero"`
}

// Recap is how the latest Battle ended. It never changes once made.
type Recap struct {
	Sea
	Won    bool       `json:"won"`
	Kills  []int      `json:"kills"`
	Earned []int      `json:"earned"`
	Steps  List[Step] `json:"steps"`
}

// Public is all that everyone may know.
type Public struct {
	Revision int    `json:"revision"`
	Scenario string `json:"scenario"`
	Length   string `json:"length"`
	// Number counts the adventures from 1, and Played names the earlier ones.
	Number int          `json:"number"`
	Played List[string] `json:"played"`
	Phase  Phase        `json:"phase"`
	Baron  game.Seat    `json:"baron"`
	Turn   game.Seat    `json:"turn"`
	// Round counts the rounds of actions since the Ship Drop, from 1.
	Round   int          `json:"action_round"`
	Players List[Player] `json:"players"`
	Sea
	// Pool is the loot still to be picked.
	Pool Cargo `json:"pool"`
	// Next is the adventure for which ships are sent at the end of this chain.
	Next string `json:"next,omitempty"`
	// Last is what the last move set off.
	Last  List[Step] `json:"last"`
	Recap *Recap     `json:"recap"`
	// Opened holds each seat's answers, if the last move completed a chain.
	Opened []string `json:"opened,omitempty"`
}

// State is a match.
type State struct {
	Public
	// Hands holds each seat's cards in a draft.
	Hands []List[Card] `json:"hands"`
	// NextHands holds the deal for a draft that follows in this chain.
	NextHands []List[Card] `json:"next_hands,omitempty"`
	// Sealed holds each seat's answers until the last one arrives.
	Sealed []string `json:"sealed"`
}

func (t *Public) clone() Public {
	copied := *t
	copied.Ships, copied.Played, copied.Players = slices.Clone(t.Ships), slices.Clip(t.Played), slices.Clone(t.Players)
	copied.Story.Moments = slices.Clip(t.Story.Moments)
	for i := range copied.Players {
		copied.Players[i].Cards = slices.Clone(t.Players[i].Cards)
	}
	return copied
}

// Clone shares only what is replaced and never changed: steps, offers and hands.
func (s *State) Clone() *State {
	return &State{s.clone(), slices.Clone(s.Hands), slices.Clone(s.NextHands), slices.Clone(s.Sealed)}
}

// Numbers is the match's edition.
func (t *Public) Numbers() *Edition { return Numbers(t.Revision) }

// Card is the present Adventure card. It is nil during the drafts.
func (t *Public) Card() *Adventure { return t.Numbers().Adventure(t.Adventure) }

// Leg places an adventure in the match.
type Leg struct {
	Deck Deck
	// Quest and Quests count from 1, and Adventures is the number in the whole match.
	Quest, Quests, Adventures int
	// Port is set when the adventure ends its quest.
	Port bool
}

// Leg is where the present adventure stands.
func (t *Public) Leg() Leg { return t.legOf(t.Number) }

func (t *Public) legOf(number int) Leg {
	quests := t.Numbers().Quests[t.Length]
	leg := Leg{Quests: len(quests)}
	for i, decks := range quests {
		if at := number - 1 - leg.Adventures; at >= 0 && at < len(decks) {
			leg.Deck, leg.Quest, leg.Port = decks[at], i+1, at == len(decks)-1
		}
		leg.Adventures += len(decks)
	}
	return leg
}

// fromBaron visits the seats still playing, in turn order.
func (t *Public) fromBaron() iter.Seq2[game.Seat, *Player] {
	return func(yield func(game.Seat, *Player) bool) {
		for i := range t.Players {
			seat := (int(t.Baron) + i) % len(t.Players)
			if !t.Players[seat].Out && !yield(game.Seat(seat), &t.Players[seat]) {
				return
			}
		}
	}
}

// neighbour is the next seat still playing: to the left for 1, to the right for -1.
func (t *Public) neighbour(seat game.Seat, way int) game.Seat {
	for range t.Players {
		seat = game.Seat((int(seat) + way + len(t.Players)) % len(t.Players))
		if !t.Players[seat].Out {
			break
		}
	}
	return seat
}

func (t *Public) poorest() game.Seat {
	poorest := Nobody
	for seat, player := range t.fromBaron() {
		if poorest == Nobody || player.Coins < t.Players[poorest].Coins {
			poorest = seat
		}
	}
	return poorest
}

func (t *Public) richest() game.Seat {
	richest := Nobody
	for seat, player := range t.fromBaron() {
		if richest == Nobody || player.Coins > t.Players[richest].Coins {
			richest = seat
		}
	}
	return richest
}

// FleetSize is how many dice each player has. The Captain joins with two players.
func (t *Public) FleetSize() int {
	if len(t.Players) == 2 {
		return maxFleet
	}
	return maxFleet - 1
}

// Fleet is how many ships the seat can send.
func (t *Public) Fleet(seat game.Seat) int { return t.FleetSize() - t.Players[seat].Wrecks }

// Room is how much loot the seat can carry while so many ships are away.
func (t *Public) Room(seat game.Seat, away int) int {
	return t.Players[seat].Working(Hold) + t.Fleet(seat) - away
}

// Standing ranks by coins.
func (s *State) Standing() []int {
	return game.Rank(len(s.Players), func(a, b game.Seat) bool { return s.Players[a].Coins > s.Players[b].Coins })
}

// Ending is Conclusion in English.
func (s *State) Ending() game.Ending { return s.Conclusion().Ending }

// Conclusion names the richest.
func (s *State) Conclusion() game.Conclusion {
	most := 0
	for _, player := range s.fromBaron() {
		most = max(most, player.Coins)
	}
	return game.Ended("rattle-battle.ending.sold", "Count", most)
}
