package mail

import "quarterdeck/internal/msg"

func (m Match) invitation(match msg.Msg) opening {
	switch {
	case m.Challenge:
		return opening{
			msg.New("mail.challenge.subject", "Match", match), msg.New("mail.challenge.heading"),
			msg.New("mail.challenge.lead", "Match", match), msg.New("mail.challenge.button"),
		}
	case m.Rematch:
		return m.rematch(match)
	case m.Seated && m.Confirmed:
		// They took the seat while this mail was waiting.
		return opening{
			msg.New("mail.seat.subject", "Match", match), msg.New("mail.seat.heading"),
			msg.New("mail.seat.lead", "Match", match, "Colour", m.Colour), msg.New("mail.match.go"),
		}
	case m.Seated:
		return opening{
			msg.New("mail.confirm.subject", "Match", match), msg.New("mail.confirm.heading"),
			msg.New("mail.confirm.lead", "Match", match), msg.New("mail.confirm.button"),
		}
	}
	offer := msg.New("mail.invitation.lead", "Match", match)
	if m.Inviter != "" {
		offer = msg.New("mail.invitation.lead-from", "Inviter", m.Inviter, "Game", m.Game)
	}
	return opening{
		msg.New("mail.invitation.subject", "Match", match), msg.New("mail.invitation.heading"),
		msg.Sentences(offer, m.Tagline, m.closing(msg.New("mail.invitation.promise"))), msg.New("mail.invitation.button"),
	}
}

func (m Match) rematch(match msg.Msg) opening {
	offer := msg.New("mail.rematch.lead", "Game", m.Game)
	if m.Inviter != "" {
		offer = msg.New("mail.rematch.lead-from", "Inviter", m.Inviter, "Game", m.Game)
	}
	return opening{
		msg.New("mail.rematch.subject", "Match", match), msg.New("mail.rematch.heading"),
		msg.Sentences(offer, msg.New("mail.rematch.seat-kept"), m.closing(msg.New("mail.rematch.promise"))), msg.New("mail.invitation.button"),
	}
}

// closing ends the offer of a seat. The promise to write no more is for an address that has not asked for mail.
func (m Match) closing(promise msg.Msg) msg.Msg {
	var turn msg.Msg
	if m.Waited {
		turn = msg.New("mail.invitation.your-turn")
	}
	if m.Confirmed {
		return turn
	}
	return msg.Sentences(turn, promise)
}
