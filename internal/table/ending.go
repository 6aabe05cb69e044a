package table

import (
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Ending is what brought a match to its end. The rules rank all these alike, but people are told which it was.
type Ending struct {
	// Move is game.Resign, game.Forfeit, game.Stop, game.TimeUp for any limit on
	// the whole match's time, or empty if the match was played out.
	Move string
	// Seat made a resignation or a forfeit.
	Seat game.Seat
}

// Ending is zero until the match is over.
func (s *Snapshot) Ending() Ending {
	if s.Status != models.Over || len(s.Recent) == 0 {
		return Ending{}
	}
	switch last := s.Recent[len(s.Recent)-1]; {
	case last.Move == game.Resign, last.Move == game.Forfeit:
		return Ending{last.Move, last.Seat}
	case s.TimedOut:
		return Ending{Move: game.TimeUp}
	case last.Move == game.Stop:
		return Ending{Move: game.Stop}
	case s.Timed && s.Bell == 0 && s.Play.Conclusion().Capped:
		return Ending{Move: game.TimeUp}
	}
	return Ending{}
}

// Conclusion says why the match ended, in the same words as its log.
func (s *Snapshot) Conclusion() game.Conclusion {
	switch ending, crowd := s.Ending(), len(s.Seats) > 2; {
	case s.TimedOut:
		return game.Ended("table.timed-out.ending")
	case ending.Move == game.Resign && crowd:
		return game.Ended("table.ending.last-resigned", "Seat", ending.Seat)
	case ending.Move == game.Resign:
		return game.Ended("table.ending.resigned", "Seat", ending.Seat)
	case ending.Move == game.Forfeit && crowd:
		return game.Ended("table.ending.last-forfeited", "Seat", ending.Seat)
	case ending.Move == game.Forfeit:
		return game.Ended("table.ending.forfeited", "Seat", ending.Seat)
	}
	return s.Play.Conclusion()
}
