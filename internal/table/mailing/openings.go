package mailing

import (
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

func beginsInLeague(d *table.Draft) bool { return d.LeagueID != "" && d.From.Stamp == 0 }

// tellOfOpening calls people to a new match that they did not set up: a league's, or a challenge.
func (s *Service) tellOfOpening(d *table.Draft) error {
	if d.From.Stamp != 0 {
		return nil
	}
	for seat := range d.SeatCount() {
		var err error
		switch {
		case d.IsBot(seat):
		case d.LeagueID != "":
			s.Notify(d, seat, models.NextMatchMail)
			err = s.Push(d, seat, models.LeagueMatchPush)
		case d.Challenge && d.Seats[seat].Open:
			err = s.Push(d, seat, models.ChallengePush)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
