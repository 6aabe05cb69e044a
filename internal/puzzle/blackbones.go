package puzzle

import (
	"slices"

	"quarterdeck/internal/msg"
	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
)

var blackBones = recipe{
	candidates: 8,
	pose:       poseBlackBones,
	futile:     futileAtBlackBones,
	life:       func(m *game.Match) int { return bones.HitsToSink - game.StateOf[*bones.State](m).Ships[Rival].Hits },
	shown: func(m *game.Match) msg.Msg {
		hand := slices.Sorted(slices.Values(game.StateOf[*bones.State](m).Ships[Rival].Hand))
		if len(hand) == 0 {
			return msg.New("puzzle.rival.holds-nothing", "Rival", Rival)
		}
		return msg.New("puzzle.rival.holds", "Rival", Rival, "Cards", msg.And(hand))
	},
}

// futileAtBlackBones relies on there being no tile, and so no second cannonball.
func futileAtBlackBones(m *game.Match) func(game.Move) bool {
	s := game.StateOf[*bones.State](m)
	planner := s.View(Solver).Planner()
	return func(listed game.Move) bool {
		switch move := listed.(bones.Move); move.Verb {
		case bones.Sail:
			return !s.Ships[Solver].Ball
		case bones.Fire:
			return len(planner.Victims(move)) == 0
		default:
			return move.Verb == bones.End
		}
	}
}

// outgunned reports whether a hand plainly cannot get through another's defences. It only saves searching.
func outgunned(mine, theirs cards.Pile[bones.Card]) bool {
	defences, attacks := theirs.Count(bones.Armor)+theirs.Count(bones.Jolly), 1+mine.Count(bones.TryAgain)+mine.Count(bones.Jolly)
	if !mine.Has(bones.Laser) && !mine.Has(bones.Kraken) {
		defences, attacks = defences+theirs.Count(bones.Rebound), attacks+mine.Count(bones.Rebound)
	}
	return defences >= attacks
}

// poseBlackBones clears the covered tiles away, so that no sail is a gamble. Bots
// seldom keep a cannonball, so it also takes a turn that is under way, which begins afresh.
func poseBlackBones(m *game.Match) any {
	s := game.StateOf[*bones.State](m)
	mine, theirs := s.Turn, 1-s.Turn
	if s.Phase != bones.Playing || s.Attack.Weapon != "" || !s.Ships[mine].Ball || s.Ships[theirs].Hits != bones.HitsToSink-1 || outgunned(s.Ships[mine].Hand, s.Ships[theirs].Hand) {
		return nil
	}
	v := s.View(game.AllSeeing)
	return map[string]any{
		"round": v.Round, "turn": Solver, "rocks": v.Rocks, "deck": v.Deck, "discard": v.Discard,
		"ships": []bones.ShipView{v.Ships[mine], v.Ships[theirs]},
	}
}
