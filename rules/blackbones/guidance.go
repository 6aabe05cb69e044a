package blackbones

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// worth weighs damage above all, then the means to attack and to defend.
func worth(s *State, seat game.Seat) int {
	ship := &s.Ships[seat]
	if ship.Hits >= HitsToSink {
		return 0
	}
	total := 240 * (HitsToSink - ship.Hits)
	if ship.Ball {
		total += 70
	}
	for _, card := range ship.Hand[:min(len(ship.Hand), HandSize)] {
		total += cardWorth[card] * 3 / 2
	}
	return total
}

func hint(v *View, seat game.Seat, move Move) msg.Msg {
	switch move.Verb {
	case Sail:
		return hintSail(v, seat, move)
	case Fire, FireAt, FireKraken:
		return hintAttack(v, move)
	case Retry:
		return msg.New("black-bones.hint.try-again", "Card", move.Card, "Victim", move.Victim)
	case Defend:
		if move.Card == Rebound {
			return msg.New("black-bones.hint.rebound")
		}
		return msg.New("black-bones.hint.defend-with", "Card", move.Card)
	case Take:
		if v.Ships[seat].Hits == HitsToSink-1 {
			return msg.New("black-bones.hint.take-and-sink")
		}
		return msg.New("black-bones.hint.take")
	case Discard:
		return msg.New("black-bones.hint.give-up", "Card", move.Card)
	}
	if move.Card != NoCard {
		return msg.New("black-bones.hint.end-and-discard", "Card", move.Card)
	}
	return msg.New("black-bones.hint.end")
}

func hintAttack(v *View, move Move) msg.Msg {
	sentences := []msg.Msg{msg.New("black-bones.hint.makes-room", "Command", move.command())}
	if victims := v.Planner().Victims(move); len(victims) > 0 {
		sentences[0] = msg.New("black-bones.hint.hits", "Command", move.command(), "Victims", msg.And(victims))
	}
	for _, bend := range move.Shot.Bends() {
		sentences = append(sentences, msg.New("black-bones.hint.bend", "At", bend.At, "Heading", bend.Heading))
	}
	return msg.Sentences(sentences...)
}

// command words a sail or an attack as an order to the crew.
func (m Move) command() msg.Msg {
	switch {
	case m.Verb == Fire:
		return msg.New("black-bones.command.fire", "Shot", m.Shot)
	case m.Verb == FireAt:
		return msg.New("black-bones.command.fire-at-target")
	case m.Verb == FireKraken:
		return msg.New("black-bones.command.kraken")
	case m.Card != NoCard:
		return msg.New("black-bones.command.sail-on", "Card", m.Card, "To", m.To)
	}
	return msg.New("black-bones.command.sail", "To", m.To)
}

func hintSail(v *View, seat game.Seat, move Move) msg.Msg {
	after := beginner{State: v.known(), seat: seat}
	ship := &after.Ships[seat]
	ship.At, ship.On = move.To, NoTile
	_, covered := v.Tiles[move.To]
	switch {
	case ship.Ball && after.hasClearShot(seat, func(game.Seat) bool { return true }):
		return msg.New("black-bones.hint.sail-for.shot", "Command", move.command())
	case covered && !ship.Ball:
		return msg.New("black-bones.hint.sail-for.ball", "Command", move.command())
	case covered:
		return msg.New("black-bones.hint.sail-for.tile", "Command", move.command())
	case Numbers(v.Revision).botsScout && !ship.Ball && after.seesTile(move.To):
		return msg.New("black-bones.hint.sail-for.scout", "Command", move.command())
	case after.worthOfBerth() == 0:
		return msg.New("black-bones.hint.sail-for.safe", "Command", move.command())
	}
	return msg.New("black-bones.hint.sail-for.berth", "Command", move.command())
}

var orders = []game.Order[Move, *View]{
	defence("best", Rebound, Armor, Jolly),
	defence("armor", Armor),
}

func defence(key string, preferred ...Card) game.Order[Move, *View] {
	return game.Order[Move, *View]{
		OrderInfo: game.OrderInfo{Key: key, Kind: string(Defending)},
		Answer: func(_ *View, _ game.Seat, legal []Move) Move {
			for _, card := range preferred {
				if move := (Move{Verb: Defend, Card: card}); slices.Contains(legal, move) {
					return move
				}
			}
			return Move{Verb: Take}
		},
	}
}
