package table

import (
	"strings"

	"quarterdeck/internal/rating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// settle works out all that follows from the edited match.
func (d *draft) settle() error {
	d.Stamp++
	d.Updated, d.Wake = d.wall, 0
	if d.Play == nil {
		return d.followOutbox()
	}
	if err := d.answerForTheAbsent(); err != nil {
		return err
	}
	if d.Play.Over() && d.Status != models.Over {
		d.finish()
	}
	d.dropCurtains()
	d.noticeTurns()
	if err := d.followOutbox(); err != nil {
		return err
	}
	d.Wake = d.nextWake()
	return nil
}

// answerForTheAbsent plays standing orders, and in mail pace routine moves. They
// belong to the same change, so nobody is ever told of a question they answer.
func (d *draft) answerForTheAbsent() error {
	for {
		// These moves can pass the turn round the table and back, so each one counts.
		d.Waiting = bitsOf(d.Play.Waiting())
		d.endStandInTurns()
		seat, move := d.automaticMove()
		if move == nil {
			return nil
		}
		actor := d.actor
		d.actor = game.Spectator
		err := d.play(seat, move)
		if d.actor = actor; err != nil {
			return err
		}
	}
}

func (d *draft) automaticMove() (game.Seat, game.Move) {
	if d.Paused != 0 {
		return game.Spectator, nil
	}
	for _, prompt := range d.Play.Prompts() {
		switch orders := d.Seats[prompt.Seat].Orders; {
		case prompt.Routine && d.Pace == models.ByMail && !d.resting(prompt.Seat):
			return prompt.Seat, d.Play.Ask(prompt.Seat, nil).Move(0)
		case orders != "":
			if move, fits := d.Play.Ask(prompt.Seat, nil).Obey(strings.Fields(orders)); fits {
				return prompt.Seat, move
			}
		}
	}
	return game.Spectator, nil
}

func (d *draft) finish() {
	d.editTerms()
	d.Status, d.Winners = models.Over, bitsOf(d.Play.Winners())
	d.change.Finish = &models.Finish{Places: d.Play.Standing(), Rate: rating.After}
	for seat := range d.seats() {
		if d.Pace == models.ByMail {
			d.notify(seat, models.ResultMail)
		}
	}
}

func (s *Snapshot) seats() game.Seat { return game.Seat(len(s.Seats)) }

// WaitsForPerson reports whether play cannot go on without the person in a seat.
func (s *Snapshot) WaitsForPerson(seat game.Seat) bool {
	return s.Waiting&(1<<seat) != 0 && !s.isBot(seat)
}

func bitsOf(seats []game.Seat) (bits int) {
	for _, seat := range seats {
		bits |= 1 << seat
	}
	return bits
}
