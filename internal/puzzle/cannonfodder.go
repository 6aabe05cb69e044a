package puzzle

import (
	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
)

// The Rival plays no card in the Solver's turn, so their hand can stay hidden.
var cannonFodder = recipe{
	// The small sea is easier to read on a phone, and from the back of a room.
	options:    map[string]any{"size": 8},
	candidates: 20,
	pose:       poseCannonFodder,
	life:       func(m *game.Match) int { return game.StateOf[*fodder.State](m).Hulls[Rival].HP },
}

func poseCannonFodder(m *game.Match) any {
	s := game.StateOf[*fodder.State](m)
	if s.Phase != fodder.Playing || s.Plays > 0 || s.Hulls[fodder.Rival(s.Turn)].HP == fodder.FullHP {
		return nil
	}
	v := s.View(game.AllSeeing)
	for i := range v.Bombs {
		v.Bombs[i].Owner ^= s.Turn
	}
	return map[string]any{
		"turn": Solver, "rocks": v.Rocks, "bombs": v.Bombs, "ships": []fodder.ShipView{v.Ships[s.Turn], v.Ships[fodder.Rival(s.Turn)]},
		"order_deck": v.OrderDeck, "order_discard": v.OrderDiscard, "order_face_down": v.OrderFaceDown,
		"fire_deck": v.FireDeck, "fire_discard": v.FireDiscard, "fire_face_down": v.FireFaceDown,
	}
}
