package night

import (
	"slices"

	"quarterdeck/models"
)

// Record answers questions about a stored night.
type Record struct {
	*models.NightRecord
	// Read is when, on the wall clock, the record was read.
	Read models.Millis
	// Outage is the store's latest at that time.
	Outage models.Outage
}

// Table is the seats of one match, in order.
type Table []models.NightSeat

// Over reports whether the table's match has ended.
func (t Table) Over() bool { return t[0].Place != 0 }

// Counted lists the rounds that have not been discarded. People number them
// from 1 in this list, and a round's own Number never changes.
func (r Record) Counted() []models.NightRound {
	return slices.DeleteFunc(slices.Clone(r.Rounds), func(round models.NightRound) bool { return round.Discarded })
}

// Position is the number that people know a round by, or zero for a discarded one.
func (r Record) Position(number int) int {
	return 1 + slices.IndexFunc(r.Counted(), func(round models.NightRound) bool { return round.Number == number })
}

// Round is the latest round that counts, or nil before the first.
func (r Record) Round() *models.NightRound {
	for i := len(r.Rounds) - 1; i >= 0; i-- {
		if !r.Rounds[i].Discarded {
			return &r.Rounds[i]
		}
	}
	return nil
}

func (r Record) roundOf(seat models.NightSeat) *models.NightRound { return &r.Rounds[seat.Round-1] }

// tablesWhere lists the tables of the rounds that it picks. They share memory with the record.
func (r Record) tablesWhere(pick func(*models.NightRound) bool) []Table {
	var tables []Table
	from := 0
	for i, seat := range r.Seats {
		if i+1 < len(r.Seats) && r.Seats[i+1].MatchID == seat.MatchID {
			continue
		}
		if pick(r.roundOf(seat)) {
			tables = append(tables, r.Seats[from:i+1])
		}
		from = i + 1
	}
	return tables
}

func (r Record) allTables() []Table {
	return r.tablesWhere(func(*models.NightRound) bool { return true })
}

func (r Record) countedTables() []Table {
	return r.tablesWhere(func(round *models.NightRound) bool { return !round.Discarded })
}

// TablesOf lists the tables of the round with a Number.
func (r Record) TablesOf(number int) []Table {
	return r.tablesWhere(func(round *models.NightRound) bool { return round.Number == number })
}

// Tables lists the latest round's tables.
func (r Record) Tables() []Table {
	if round := r.Round(); round != nil {
		return r.TablesOf(round.Number)
	}
	return nil
}

// Playing reports whether any match that counts is still going.
func (r Record) Playing() bool {
	return slices.ContainsFunc(r.Seats, func(seat models.NightSeat) bool { return seat.Place == 0 && !r.roundOf(seat).Discarded })
}

// Scored reports whether any match that counts has ended.
func (r Record) Scored() bool {
	return slices.ContainsFunc(r.Seats, func(seat models.NightSeat) bool { return seat.Place != 0 && !r.roundOf(seat).Discarded })
}

func (r Record) findSeat(is func(models.NightSeat) bool) *models.NightSeat {
	round := r.Round()
	for i := len(r.Seats) - 1; round != nil && i >= 0 && r.Seats[i].Round >= round.Number; i-- {
		if r.Seats[i].Round == round.Number && is(r.Seats[i]) {
			return &r.Seats[i]
		}
	}
	return nil
}

func sitsAt(seat models.NightSeat, personID string) bool {
	return personID != "" && (seat.PersonID == personID || seat.SecondID == personID || seat.ThirdID == personID)
}

// SeatOf finds a person's seat in the latest round, or gives nil.
func (r Record) SeatOf(personID string) *models.NightSeat {
	return r.findSeat(func(seat models.NightSeat) bool { return sitsAt(seat, personID) })
}

// runningSeatOf is SeatOf while that seat's match goes on.
func (r Record) runningSeatOf(personID string) *models.NightSeat {
	if seat := r.SeatOf(personID); seat != nil && seat.Place == 0 {
		return seat
	}
	return nil
}

func (r Record) hasResult(personID string) bool {
	return slices.ContainsFunc(r.Seats, func(seat models.NightSeat) bool {
		return sitsAt(seat, personID) && seat.Place != 0 && !r.roundOf(seat).Discarded
	})
}
