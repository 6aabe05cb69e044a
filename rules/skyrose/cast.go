package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Casting is a card that has been cast. All of it is public.
type Casting struct {
	Seat  game.Seat `json:"seat"`
	Card  Card      `json:"card"`
	Round int       `json:"round"`
	// Victims are those at whom a hostile card was cast, and Warded those of them whom it missed.
	Victims Set[game.Seat] `json:"victims,omitempty"`
	Warded  Set[game.Seat] `json:"warded,omitempty"`
	// Burnt are the cards that the victims lost in plain sight.
	Burnt []Card `json:"burnt,omitempty"`
}

var (
	errNoCasting  = msg.Error("skyrose.refusal.no-casting")
	errCastsSpent = msg.Error("skyrose.refusal.casts-spent")
)

// checkCaster says why the seat may not cast a card at any target.
func (t *Table) checkCaster(seat game.Seat, card Card) error {
	p, numbers := &t.Players[seat], t.Numbers()
	switch effect, has := numbers.Effect(card); {
	case numbers.CastsPerTurn == 0:
		return errNoCasting
	case !slices.Contains(p.Hand, card):
		return msg.Error("skyrose.refusal.card-not-held", "Card", card)
	case !has:
		return msg.Error("skyrose.refusal.no-effect", "Card", card)
	case t.Question(seat) != AskTurn:
		return msg.Error("skyrose.refusal.cast-in-turn")
	case t.Turn.Casts >= numbers.CastsPerTurn:
		return errCastsSpent
	case !p.Castle && !powers[effect.Power].homely:
		return errRazed
	}
	return nil
}

// playOf looks up a cast of a card that has an effect.
func (t *Table) playOf(seat game.Seat, m Move) (*power, play) {
	effect, _ := t.Numbers().Effect(m.Card)
	return &powers[effect.Power], play{m, seat, &t.Players[seat], effect.Amount}
}

func (t *Table) checkCast(seat game.Seat, m Move) error {
	if err := t.checkCaster(seat, m.Card); err != nil {
		return err
	}
	switch how, p := t.playOf(seat, m); {
	case m.Aim != how.aim:
		return msg.Error("skyrose.refusal.aim."+aimKeys[how.aim], "Card", m.Card, "Word", m.Card.String())
	case m.Aim == AtSeat && !t.isRival(seat, m.Rival):
		return errNoRival
	case m.Aim == AtSpace && !slices.Contains(how.spaces(t, p), m.At), how.fits != nil && !how.fits(t, p):
		return how.needs(p)
	}
	return nil
}

func (how *power) needs(p play) error {
	return msg.Error("skyrose.power.needs."+how.key, "Card", p.Card, "Amount", p.amount)
}

// MayCast says why the seat cannot cast a card now, at any target.
func (t *Table) MayCast(seat game.Seat, card Card) error {
	if err := t.checkCaster(seat, card); err != nil || len(t.Casts(seat, card)) > 0 {
		return err
	}
	how, p := t.playOf(seat, Move{Card: card})
	return how.needs(p)
}

// Casts lists every way in which the seat may cast a card now.
func (t *Table) Casts(seat game.Seat, card Card) []Move {
	if t.checkCaster(seat, card) != nil {
		return nil
	}
	return t.appendCasts(nil, seat, card)
}

func (t *Table) appendCasts(into []Move, seat game.Seat, card Card) []Move {
	how, p := t.playOf(seat, Move{Verb: Cast, Card: card})
	p.Aim = how.aim
	consider := func() {
		if how.fits == nil || how.fits(t, p) {
			into = append(into, p.Move)
		}
	}
	switch how.aim {
	case NoAim:
		consider()
	case AtSpace:
		for _, p.At = range how.spaces(t, p) {
			consider()
		}
	case AtPiece:
		for p.Piece = Leader; p.Piece < Ship; p.Piece++ {
			consider()
		}
	case AtSeat:
		for p.Rival = range t.Seats() {
			if t.isRival(seat, p.Rival) {
				consider()
			}
		}
	case AtTile:
		for _, p.Tile = range Tiles {
			consider()
		}
	}
	return into
}

// Victims are those with whom a legal cast goes to war.
func (t *Table) Victims(seat game.Seat, m Move) (victims Set[game.Seat]) {
	switch how, _ := t.playOf(seat, m); {
	case !how.hostile:
	case how.aim == AtSeat:
		victims = setOf(m.Rival)
	case how.aim == AtSpace:
		if owner, _ := t.PieceAt(m.At); owner != Nobody {
			victims = setOf(owner)
		}
	default:
		victims = t.unallied(seat)
	}
	return victims
}

// unallied are the seat's rivals, less its allies.
func (t *Table) unallied(seat game.Seat) (rivals Set[game.Seat]) {
	for rival := range t.Seats() {
		if t.isRival(seat, rival) && !t.Players[seat].Allies.Has(rival) {
			rivals = rivals.With(rival)
		}
	}
	return rivals
}

func (s *State) cast(seat game.Seat, m Move, env *game.Env) {
	how, p := s.playOf(seat, m)
	s.Cast = &Casting{Seat: seat, Card: m.Card, Round: s.Round, Victims: s.Victims(seat, m)}
	s.Turn.Casts++
	env.Reveal()
	if env.Logging() {
		s.announce(p, env)
	}
	if !how.hostile {
		how.apply(s, p, env)
	}
	for p.Rival = range s.Cast.Victims.All() {
		s.declareWar(seat, p.Rival, env)
		if s.Players[p.Rival].lose(Warded) {
			s.Cast.Warded = s.Cast.Warded.With(p.Rival)
			env.Tell("skyrose.power.log.warded", "Rival", p.Rival, "Card", m.Card)
		} else {
			how.apply(s, p, env)
		}
	}
	if m.Card == p.me.Kingdom.Creature() && len(s.Decks[Creature]) > 0 {
		env.Tell("skyrose.power.log.sigil", "Seat", seat, "Card", m.Card)
		s.draw(seat, Creature, env)
	}
	s.useUp(seat, m.Card)
}

func (s *State) announce(p play, env *game.Env) {
	if effect, _ := s.Numbers().Effect(p.Card); p.Card.Deck() == Weapon {
		env.Tell("skyrose.power.log.wields", "Seat", p.seat, "Card", p.Card, "Face", effect.Face())
	} else {
		env.Tell("skyrose.power.log.casts", "Seat", p.seat, "Card", p.Card)
	}
}

// listedSpaces is how many of a card's spaces are listed as moves.
const listedSpaces = 6

// casts lists the casts of a hand, with an even sample of each card's spaces.
func (t *Table) casts(seat game.Seat, into []Move) []Move {
	p, numbers := &t.Players[seat], t.Numbers()
	if t.Turn.Casts >= numbers.CastsPerTurn {
		return into
	}
	for _, card := range p.Hand {
		effect, has := numbers.Effect(card)
		if !has || !p.Castle && !powers[effect.Power].homely {
			continue
		}
		from := len(into)
		into = t.appendCasts(into, seat, card)
		if all := into[from:]; effect.Aim() == AtSpace && len(all) > listedSpaces {
			for i := range listedSpaces {
				all[i] = all[(i+1)*len(all)/listedSpaces-1]
			}
			into = into[:from+listedSpaces]
		}
	}
	return into
}
