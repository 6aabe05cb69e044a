package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// fight throws the dice of one duel, and spends its cards.
func (s *State) fight(b *Battle, duel int, env *game.Env) [2]Blow {
	pair, numbers := b.Duels[duel], s.Numbers()
	blows := [2]Blow{
		{Seat: b.Attack.Seat, Piece: pair.Attacker, Cards: b.Attack.Cards[duel]},
		{Seat: b.Defence.Seat, Piece: pair.Defender, From: b.At},
	}
	switch draws := s.FoeDraws(b, duel, blows[0].Cards); {
	case b.Defence.Seat != Nobody:
		blows[1].Cards = b.Defence.Cards[duel]
	case s.fromRealDecks(b):
		blows[1].Cards = s.drawForMonster(draws)
	default:
		blows[1].Cards = drawFromCopies(draws, env)
	}
	m := s.matchup(b, duel, true)
	for i := range blows {
		blow := &blows[i]
		blow.Base, blow.Guard, blow.Lent, blow.WinsTies = m.own.base, m.own.guard, m.own.lent, m.winsTies()
		blow.Die = env.Roll(6)
		if m.own.weapon.Power == TwoDice {
			second := env.Roll(6)
			blow.Die, blow.OtherDie = max(blow.Die, second), min(blow.Die, second)
		}
		blow.Score = m.strength(blow.Cards) + m.own.pips(blow.Die)
		blow.Bonus = blow.Score - blow.Base - blow.Die - numbers.Points(blow.Cards...) - numbers.Points(blow.Lent...)
		if blow.Seat != Nobody {
			blow.From, blow.Weapon = s.Players[blow.Seat].Place(blow.Piece), s.Players[blow.Seat].Weapon
			s.spend(blow.Seat, blow.Cards...)
		}
		m = m.reversed()
	}
	for i := range blows {
		blows[i].Spared = blows[1-i].Beats(blows[i]) && numbers.wields(blows[i], Shield)
	}
	return blows
}

// FoeDraws counts the cards that a monster or the castle's army plays in a duel
// against these. A rival draws none.
func (t *Table) FoeDraws(b *Battle, duel int, played []Card) (draws Mix) {
	switch b.Duels[duel].Defender {
	case Elite:
		draws = t.Numbers().EliteDraws
	case Zor:
		draws = t.ZorsCards(b.Attack.Seat)
	}
	if !t.Mirrors(b) {
		return draws
	}
	for deck, mirrored := range MixOf(played) {
		size := DeckSize
		if t.fromRealDecks(b) {
			size = len(t.Decks[deck])
		}
		draws[deck] = min(draws[deck]+mirrored*t.Answers(b), size)
	}
	return draws
}

// ZorsCards counts the cards that Zor plays against a seat, besides his answers.
func (t *Table) ZorsCards(seat game.Seat) Mix {
	draws := t.Numbers().ZorDraws
	for range t.zorsLosses(seat) {
		draws[slices.Index(draws[:], slices.Max(draws[:]))]--
	}
	return draws
}

// zorsLosses is how many cards the elites that a seat and its allies have slain take from Zor.
func (t *Table) zorsLosses(seat game.Seat) int {
	slain := 0
	for slayer := range t.Players[seat].Allies.With(seat).All() {
		slain += t.Players[slayer].Slain
	}
	return min(slain, t.Numbers().ZorDraws.Total())
}

func (t *Table) fromRealDecks(b *Battle) bool {
	return b.Kind == MonsterBattle && t.Numbers().RealDecks
}

// drawForMonster turns up cards from the tops of the decks, and puts them underneath.
func (s *State) drawForMonster(mix Mix) []Card {
	drawn := []Card{}
	for deck, count := range mix {
		for range count {
			drawn = append(drawn, s.takeTop(Deck(deck)))
		}
	}
	s.putUnder(drawn...)
	return drawn
}

// drawFromCopies draws from freshly shuffled copies of the decks.
func drawFromCopies(mix Mix, env *game.Env) []Card {
	drawn := []Card{}
	for deck, count := range mix {
		if count > 0 {
			all := Deck(deck).Cards()
			game.Shuffle(env.Rand(), all)
			drawn = append(drawn, all[:count]...)
		}
	}
	return drawn
}

func (s *State) tell(at Hex, attack, defence Blow, env *game.Env) {
	if !env.Logging() {
		return
	}
	key := "skyrose.log.duel-tied"
	if attack.Beats(defence) {
		key = "skyrose.log.duel-won"
	} else if defence.Beats(attack) {
		key = "skyrose.log.duel-lost"
	}
	who := func(b Blow) msg.Msg {
		name, played := s.FighterName(b.Seat, b.Piece, at, Nobody), slices.Concat(b.Cards, b.Lent)
		switch {
		case b.Weapon != 0 && len(played) > 0:
			return msg.New("skyrose.log.fighter-with-both", "Fighter", name, "Weapon", b.Weapon, "Cards", msg.And(played))
		case b.Weapon != 0:
			return msg.New("skyrose.log.fighter-with-weapon", "Fighter", name, "Weapon", b.Weapon)
		case len(played) > 0:
			return msg.New("skyrose.log.fighter-with-cards", "Fighter", name, "Cards", msg.And(played))
		}
		return name
	}
	env.Tell(key, "Attacker", who(attack), "Defender", who(defence), "Attack", attack.Score, "Defence", defence.Score)
}

// disarm uses up what lasted until this battle: weapons, a guard and loans.
func (s *State) disarm(b *Battle, env *game.Env) {
	first := s.Report.Duels[0]
	for i, blow := range first {
		if blow.Seat != Nobody {
			s.Players[blow.Seat].Weapon = 0
			s.repay(blow.Seat, blow.Beats(first[1-i]), env)
		}
	}
	if b.Defence.Seat != Nobody {
		s.Players[b.Defence.Seat].lose(Guarded)
	}
	checked := slices.ContainsFunc(s.Report.Duels, func(blows [2]Blow) bool { return !blows[0].Beats(blows[1]) })
	if s.Numbers().wields(first[0], PressOn) && !checked && !s.Over {
		s.Turn.Attacked = false
		env.Tell("skyrose.power.log.press-on", "Seat", b.Attack.Seat, "Card", first[0].Weapon)
	}
}
