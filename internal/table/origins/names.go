package origins

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// namedSeats leaves each name at the seat that had it, where it may. A seat that
// needs a new name never takes one that another seat had.
func (f Fork) namedSeats(language *msg.Language, source *table.Snapshot, holds []models.Hold) []seating.SeatPlan {
	seats, before := slices.Clone(f.Seats), source.Names()
	if was, played := f.formerSeat(holds); played && f.mayKeepName(source, holds, was, seats[f.Seat]) {
		seats[f.Seat].Name = before[was]
	}
	own := seats[f.Seat].Name
	taken := append(slices.Clone(before), own)
	for number := range seats {
		switch seat, name := &seats[number], before[number]; {
		case number == int(f.Seat):
		case f.mayKeepName(source, holds, number, *seat) && names.Key(name) != names.Key(own) && !names.IsPlaceholder(name):
			seat.Name = name
		case seat.Bot != "":
			seat.Name = names.FreeBot(language, taken)
			taken = append(taken, seat.Name)
		}
	}
	return seats
}

// formerSeat is the seat whose name the creator goes by: the chosen one if they held it, or else their only one.
func (f Fork) formerSeat(holds []models.Hold) (number int, played bool) {
	var held []int
	for _, hold := range holds {
		if hold.ProfileID == f.CreatorID {
			held = append(held, hold.Seat)
		}
	}
	if len(held) == 1 {
		return held[0], true
	}
	return int(f.Seat), slices.Contains(held, int(f.Seat))
}

// mayKeepName reports whether deleting a profile or a game night would still
// erase a seat's name, if it would have in the source.
func (f Fork) mayKeepName(source *table.Snapshot, holds []models.Hold, number int, heir seating.SeatPlan) bool {
	seat := source.Seats[number]
	stays := func(profileID string) bool { return profileID == f.CreatorID && heir.Bot == "" }
	switch {
	case seat.Bot != "":
		return true
	case source.NightID != "":
		return false
	case seat.ProfileID != "" && !stays(seat.ProfileID), seat.ProfileID == "" && seat.Address != "":
		return false
	}
	return !slices.ContainsFunc(holds, func(hold models.Hold) bool { return hold.Seat == number && !stays(hold.ProfileID) })
}
