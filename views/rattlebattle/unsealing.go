package rattlebattle

import (
	"fmt"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
)

// unsealing is the sheet that tells everyone what the answers were, or nil unless
// the last move opened them and dropped the ships.
func (p *plan) unsealing() *sheet {
	t := &p.table.Public
	if t.Opened == nil || justFought(t) || p.Pick != "" || p.Still() {
		return nil
	}
	s := &sheet{title: msg.New("rattle-battle.unsealed.title"), detail: msg.New("rattle-battle.sheet.baron", "Seat", t.Baron), symbol: "seal"}
	for seat := range game.Seat(len(t.Players)) {
		if sent := t.Players[seat].Sent; sent > 0 {
			e := entry{says: msg.New("rattle-battle.unsealed.sends", "Seat", seat, "Count", sent), seat: seat}
			e.pieces = []piece{{symbol: fleetSymbol(sent)}}
			for answer := range strings.SplitSeq(t.Opened[seat], ";") {
				move, _ := rb.Parse(strings.Fields(answer)) // A seat that was not asked has the zero Move.
				e.addDealings(move)
			}
			s.entries = append(s.entries, e)
		}
	}
	return s
}

// addDealings pictures the cards that an answer gained or cost.
func (e *entry) addDealings(move rb.Move) {
	add := func(key string, cards []rb.Card, crossed bool) {
		for _, card := range cards {
			e.pieces = append(e.pieces, piece{cardSymbol(card), crossed})
		}
		if len(cards) > 0 {
			e.note = msg.Sentences(e.note, msg.New(key, "Cards", counted(cards)))
		}
	}
	switch {
	case move.Verb == rb.Keep:
		add("rattle-battle.unsealed.keeps", []rb.Card{move.Card}, false)
	case move.Verb == rb.Settle:
		add("rattle-battle.unsealed.exhausts", move.RepairCards(), true)
	case move.Verb == rb.Visit && move.Mend:
		add("rattle-battle.unsealed.mends", move.Cards.List(), false)
	case move.Verb == rb.Visit:
		add("rattle-battle.unsealed.buys", move.Cards.List(), false)
	}
	if move.Verb == rb.Visit && move.Card != rb.NoCard {
		add("rattle-battle.unsealed.retires", []rb.Card{move.Card}, true)
	}
}

// readingTime is how long a sheet stays before the film goes on, in milliseconds.
func (s *sheet) readingTime() int {
	if s == nil {
		return 0
	}
	return 1400 + 400*len(s.entries)
}

func fleetSymbol(ships int) string { return art.Symbol(fmt.Sprint("fleet-", ships)) }

// fleetStatus says how many ships a seat sent, for as long as they are out.
func (p *plan) fleetStatus(seat game.Seat) msg.Msg {
	if sent := p.table.Players[seat].Sent; sent > 0 && p.table.Numbers().Chained && !p.table.Sealing() && !p.Over {
		return msg.New("rattle-battle.unsealed.sent", "Count", sent)
	}
	return msg.Msg{}
}
