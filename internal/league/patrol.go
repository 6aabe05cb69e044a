package league

import (
	"cmp"
	"errors"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Start finishes whatever a stopped server left half done, and goes on looking for such work.
func (s *Service) Start() { go s.patrol() }

// MatchChanged is the hook that has a league go on as soon as one of its matches is over.
func (s *Service) MatchChanged(match *table.Snapshot) {
	if match.LeagueID != "" && match.Status == models.Over {
		s.nudge()
	}
}

func (s *Service) nudge() {
	select {
	case s.nudged <- struct{}{}:
	default:
	}
}

func (s *Service) patrol() {
	// A pause between passes lets a large league's results be read together.
	const calmFor = 100 * time.Millisecond
	for expired := (time.Time{}); ; time.Sleep(calmFor) {
		select {
		case <-time.After(patrolEvery):
		case <-s.nudged:
		case <-s.life.Done():
			return
		}
		s.report("settling leagues", s.settleAll())
		if time.Since(expired) > time.Hour {
			expired = time.Now()
			s.report("removing abandoned leagues", s.expire())
		}
	}
}

func (s *Service) settleAll() error {
	ids, err := s.store.UnsettledLeagues(s.life)
	for _, id := range ids {
		league, err := s.store.League(s.life, id)
		if err == nil {
			err = s.settle(league)
		}
		s.report("settling a league", orNoLeague(err))
	}
	return err
}

func (s *Service) expire() error {
	ids, err := s.store.UnstartedLeagues(s.life, models.Now().Add(-clocks.AbandonedAfter))
	for _, id := range ids {
		err = errors.Join(err, s.store.ExpireLeague(s.life, id))
	}
	return err
}

// settle tells the running matches of changes to their people, and starts those that
// can start. Any server may do so, as often as it likes.
func (s *Service) settle(league *models.League) error {
	lagging, err := s.store.LaggingSeats(s.life, league.ID)
	if err != nil {
		return err
	}
	for _, seat := range lagging {
		if _, err := s.tables.Change(s.life, seat.MatchID, func(d *table.Draft) error { return s.catchUp(d, seat) }); err != nil {
			return err
		}
	}
	_, err = s.change(s.life, league.ID, func(d *draft) error {
		// This change has raised the stamp by one. Any other may have left more seats behind.
		d.Unsettled = d.Stamp != league.Stamp+1
		return nil
	})
	return err
}

// catchUp gives a seat what has become of its person.
func (s *Service) catchUp(d *table.Draft, lagging models.LaggingSeat) error {
	number, seat := game.Seat(lagging.Seat), &d.Seats[lagging.Seat]
	switch {
	case d.Status != models.Playing || (lagging.Withdrawn && d.Play.HasResigned(number)):
		return table.ErrUnchanged
	case lagging.Withdrawn:
		// A ban resigns unrated, whether it or the league comes to the match first.
		profile, err := s.store.Profile(d.Context(), seat.ProfileID)
		if err != nil && !errors.Is(err, models.ErrNotFound) {
			return err
		}
		d.Rated = d.Rated && !profile.Banned
		return d.Apply(number, game.TableMove(game.Resign))
	case lagging.Bounce != "" && seat.Address == lagging.Address:
		seat.Bounce = lagging.Bounce
		return nil
	case seat.Address == "":
		s.mail.SetAddress(d, number, lagging.Address, cmp.Or(lagging.Lang, msg.English.Tag()), true)
		return nil
	case seat.Address == lagging.Address:
		return s.seating.Welcome(d, table.Player{Seat: number, ByMail: true})
	}
	return table.ErrUnchanged
}
