package visit

import (
	"slices"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
)

// mailState is for the players and the match's creator. It follows from the
// snapshot alone, so that a rendering can be shared.
func (v *Visit) mailState(at Viewpoint) matchview.MailState {
	match := v.Match
	if at.held == 0 && !at.isHost {
		return matchview.MailState{}
	}
	state := matchview.MailState{Seats: make([]matchview.SeatMail, len(match.Seats)), Forfeits: match.Forfeits, Push: v.pushState()}
	if clocks.Deserted(match) {
		state.Rest = clocks.Rest(match)
	}
	for number, person := range match.Seats {
		seat, marks := game.Seat(number), match.Marks[number]
		if person.Secret != "" && (match.Play == nil || !match.Play.HasResigned(seat)) {
			state.Seats[seat] = matchview.SeatMail{
				NoAddress: person.Address == "", Late: marks.MailLate, ClockHeld: marks.ClockHeld,
				Unsent: mailing.Unsent(match, seat), Unreachable: mailing.Unreachable(match, seat),
			}
		}
	}
	return state
}

// Guests lists the seats that this browser invited and whose people have yet to come.
func (v *Visit) Guests() []matchview.Guest {
	match := v.Match
	if !v.isHost() || match.Status == models.Over {
		return nil
	}
	var guests []matchview.Guest
	for _, seat := range match.Seats {
		number := game.Seat(seat.Number)
		switch {
		case seat.Bot != "" || seat.Open || seat.ProfileID != "" || slices.Contains(v.Held, seat.Number):
		case seat.Reissued && seat.Address == "":
			guests = append(guests, matchview.Guest{Seat: number, Link: v.finder.Origin.Link(paths.SeatLink(match.Token(number)))})
		case v.finder.Mail.Enabled():
			if seat.Invited() && match.CreatorID != "" {
				guests = append(guests, matchview.Guest{Seat: number, Address: seat.Address})
			}
		// A rated match was promised that its creator sees no link. A program was given its own.
		case !match.Rated && match.Marks[number].Moved == 0 && seat.Secret != "" && (match.CreatorID != "" || seat.Address != ""):
			guests = append(guests, matchview.Guest{Seat: number, Link: v.finder.Origin.Link(paths.SeatLink(match.Token(number)))})
		}
	}
	return guests
}

// keptSeats lists the seats that a lobby keeps for friends whom its host has to invite by hand.
func (v *Visit) keptSeats() []matchview.Guest {
	match := v.Match
	// A rated match was promised that its creator sees no link.
	if !v.Rights.Host || match.Rated {
		return nil
	}
	var guests []matchview.Guest
	for _, seat := range match.Seats {
		if number := game.Seat(seat.Number); seat.Open && seat.Secret != "" && seat.ProfileID == "" && seat.Address == "" && !slices.Contains(v.Held, seat.Number) {
			guests = append(guests, matchview.Guest{Seat: number, Link: v.finder.Origin.Link(paths.SeatLink(match.Token(number)))})
		}
	}
	return guests
}
