package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
)

// inChain reports whether everyone is answering a chain of sealed questions.
// A resignation may end the match in the middle of one.
func inChain(s scene, t *rb.Public) bool { return !s.Over && t.Numbers().Chained && t.Sealing() }

// hasSealed reports whether a seat has answered the whole chain, and waits for the others.
func hasSealed(s scene, seat game.Seat) bool {
	return inChain(s, &s.View.Public) && seat >= 0 && s.View.Sealed[seat] != "" && !s.WaitingFor(seat)
}

func (p *plan) showsRibbon() bool {
	return inChain(p.scene, &p.table.Public) && p.topic != aboutRecap && p.topic != aboutAdventure
}

// link is one question of the viewer's chain.
type link struct {
	name          msg.Msg
	done, present bool
}

func (p *plan) links() (links []link) {
	if !p.Seated() {
		return nil
	}
	questions, answered := p.table.Agenda(p.Viewer)
	for i, question := range questions {
		links = append(links, link{linkName(question), i < answered, i == answered})
	}
	return links
}

func linkName(question rb.Phase) msg.Msg {
	return msg.New("rattle-battle.chain.link." + string(question))
}

// sealNote is what the ribbon says beside the links.
func (p *plan) sealNote() msg.Msg {
	if p.Seated() {
		return msg.New("rattle-battle.chain.secret")
	}
	return msg.New("rattle-battle.chain.awaited", "Count", len(p.Prompts))
}

// spokenChain is the ribbon for screen readers.
func (p *plan) spokenChain() msg.Msg {
	links := p.links()
	at := slices.IndexFunc(links, func(l link) bool { return l.present })
	if at < 0 {
		return msg.New("rattle-battle.chain.spoken")
	}
	return msg.Sentences(msg.New("rattle-battle.chain.place", "Number", at+1, "Count", len(links), "Question", links[at].name), msg.New("rattle-battle.chain.spoken"))
}

// chainStatus says how far a seat has got. It never says what they answered.
func (p *plan) chainStatus(seat game.Seat) msg.Msg {
	if !inChain(p.scene, &p.table.Public) || p.table.Players[seat].Out {
		return msg.Msg{}
	}
	if questions, answered := p.table.Agenda(seat); answered < len(questions) {
		return msg.New("rattle-battle.chain.deciding", "Question", linkName(questions[answered]))
	}
	return msg.New("rattle-battle.chain.done")
}

// sealedAnswers sums up what the viewer has sealed.
func (p *plan) sealedAnswers() msg.Msg {
	if me := p.me(); p.View.Phase == rb.Sending {
		return msg.New("rattle-battle.prompt.sealed-fleet", "Count", me.Sent, "Loot", me.Loot)
	}
	return msg.New("rattle-battle.prompt.sealed-cards")
}

// upcoming is the table with the next adventure in its box, once that is face up.
// Otherwise it is the table itself.
func upcoming(t *rb.Public) *rb.Public {
	card := t.NextCard()
	if card == nil || t.Phase != rb.Settling && t.Phase != rb.InPort {
		return t
	}
	next := *t
	next.Sea = rb.Sea{Adventure: card.ID, RumOwner: rb.Nobody, Kraken: t.KrakenLife(card)}
	next.Phase, next.Number, next.Last = rb.Sending, t.Number+1, nil
	return &next
}
