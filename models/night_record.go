package models

import (
	"context"
	"reflect"
	"slices"

	"gorm.io/gorm"
)

// NightPerson is a player, or a name on the class list that nobody has Joined as.
type NightPerson struct {
	NightID string `gorm:"primaryKey"`
	ID      string `gorm:"primaryKey"`
	Number  int
	Name    string
	Joined  bool
	// ProfileID is empty while the name is free to be claimed. People who share a device share it.
	ProfileID string
	// Seen is when any page of theirs was last open, and Visited when one of this night's was.
	Seen, Visited Millis
	// Listed is set for a name from the class list, and Removed until the host brings the person back.
	Listed, Removed bool
	// Mark is what the host last said of them, at the time Marked.
	Mark   Attendance
	Marked Millis
	// Crew is a NightCrew's number, or zero.
	Crew int
	// Step is the furthest that they have opened of the night's Lesson.
	Step int
}

// Attendance is the host's word on whether someone is in the room.
type Attendance string

// The marks. Without one, a person's page speaks for them.
const (
	MarkedHere Attendance = "here"
	MarkedAway Attendance = "away"
)

// NightCrew is a team of a night's people. Crews count from 1.
type NightCrew struct {
	NightID string `gorm:"primaryKey"`
	Number  int    `gorm:"primaryKey;autoIncrement:false"`
	Name    string
}

// NightRound is one game that the room plays together. Rounds count from 1, the Discarded ones too.
type NightRound struct {
	NightID   string `gorm:"primaryKey"`
	Number    int    `gorm:"primaryKey;autoIncrement:false"`
	Game      string
	Options   map[string]any `gorm:"serializer:json"`
	TableSize int
	// Stopped is set once the host has ended the round.
	Stopped bool
	// TimedOut is set once the round's time limit has ended one of its matches.
	TimedOut  bool
	Discarded bool
}

// NightSeat is a seat of a round's match. Tables count from 1.
type NightSeat struct {
	MatchID     string `gorm:"primaryKey"`
	Seat        int    `gorm:"primaryKey;autoIncrement:false"`
	NightID     string
	Round       int
	TableNumber int
	// PersonID is empty for a bot. SecondID and ThirdID play the seat with that person.
	// An id outlives its person, so that the tie-breaks of the others stand.
	PersonID, SecondID, ThirdID string
	// Place is zero until the match is over.
	Place int
	// KeptFor is the id of the person who last left the seat, or of the profile that said it was not them.
	KeptFor string
	// Unsettled is set from a change to a finished seat until its match has been told.
	Unsettled bool
}

// MostAtSeat is how many people can play one NightSeat.
const MostAtSeat = 3

// People lists the ids of those who play the seat.
func (s NightSeat) People() []string {
	return slices.DeleteFunc([]string{s.PersonID, s.SecondID, s.ThirdID}, func(id string) bool { return id == "" })
}

// SetPeople gives the seat to at most MostAtSeat people.
func (s *NightSeat) SetPeople(ids []string) {
	var padded [MostAtSeat]string
	copy(padded[:], ids)
	s.PersonID, s.SecondID, s.ThirdID = padded[0], padded[1], padded[2]
}

// seatsOfProfile selects the seats that were played under a profile's names at nights.
const seatsOfProfile = `SELECT s.match_id, s.seat FROM night_people p JOIN night_seats s
	ON s.night_id = p.night_id AND p.id IN (s.person_id, s.second_id, s.third_id) WHERE p.profile_id = @id AND p.profile_id <> ''`

// NightRecord is all that is stored of a night, beside its matches.
type NightRecord struct {
	Night
	People []NightPerson
	Rounds []NightRound
	// Seats are in the order of round, table and seat.
	Seats []NightSeat
	Crews []NightCrew
}

// NightRecord reads the whole of a night. Its rows are from one moment.
func (s *Store) NightRecord(ctx context.Context, id string) (record *NightRecord, err error) {
	err = s.readAtOnce(ctx, func(tx *gorm.DB) (err error) {
		record, err = readNight(tx, id)
		return err
	})
	return record, err
}

func readNight(tx *gorm.DB, id string) (*NightRecord, error) {
	night, err := one[Night](tx.Where("id = ?", id))
	record := &NightRecord{Night: *night}
	if err != nil {
		return record, err
	}
	if record.Rounds, err = all[NightRound](tx.Where("night_id = ?", id).Order("number")); err != nil {
		return record, err
	}
	if record.Seats, err = all[NightSeat](tx.Where("night_id = ?", id).Order("round, table_number, seat")); err != nil {
		return record, err
	}
	if record.Crews, err = all[NightCrew](tx.Where("night_id = ?", id).Order("number")); err != nil {
		return record, err
	}
	record.People, err = all[NightPerson](tx.Where("night_id = ?", id).Order("number"))
	return record, err
}

// EditNight edits a night's latest record and stores it, together with any new
// matches that the edit returns. The edit may be run more than once.
func (s *Store) EditNight(ctx context.Context, id string, edit func(*NightRecord) ([]*Change, error)) (refusal error) {
	submission := SubmissionIn(ctx)
	err := s.write(ctx, func(tx *gorm.DB) error {
		if err := touchNight(tx, id); err != nil {
			return err
		}
		before, err := readNight(tx, id)
		if err != nil {
			return err
		}
		record := &NightRecord{before.Night, slices.Clone(before.People), slices.Clone(before.Rounds), slices.Clone(before.Seats), slices.Clone(before.Crews)}
		var matches []*Change
		if matches, refusal = edit(record); refusal != nil {
			return nil // An error would make the writer repeat the rest of its group.
		}
		if err := submission.write(tx, id); err != nil {
			return err
		}
		if err := s.applyAll(tx, matches); err != nil {
			return err
		}
		return record.writeOver(tx, before)
	})
	if err != nil {
		return err
	}
	return submission.settle(refusal)
}

func (r *NightRecord) writeOver(tx *gorm.DB, before *NightRecord) error {
	for _, was := range missingFrom(r.People, before.People) {
		if err := execute(tx, args{"night": r.ID, "id": was.ID}, "DELETE FROM night_people WHERE night_id = @night AND id = @id"); err != nil {
			return err
		}
	}
	if len(r.Crews) < len(before.Crews) {
		if err := execute(tx, args{"night": r.ID, "last": len(r.Crews)}, "DELETE FROM night_crews WHERE night_id = @night AND number > @last"); err != nil {
			return err
		}
	}
	changed := missingFrom(before.People, r.People)
	for _, person := range changed {
		if person.ProfileID == "" {
			continue
		}
		err := execute(tx, args{"night": r.ID, "id": person.ProfileID}, "INSERT INTO night_guests SELECT id, @night FROM profiles WHERE id = @id ON CONFLICT DO NOTHING")
		if err != nil {
			return err
		}
	}
	return inOrder(tx,
		func(tx *gorm.DB) error { return tx.Save(&r.Night).Error },
		func(tx *gorm.DB) error { return saveAll(tx, changedRounds(before.Rounds, r.Rounds)) },
		func(tx *gorm.DB) error { return saveAll(tx, missingFrom(before.Crews, r.Crews)) },
		func(tx *gorm.DB) error { return saveAll(tx, changed) },
		func(tx *gorm.DB) error { return saveAll(tx, missingFrom(before.Seats, r.Seats)) },
	)
}

func changedRounds(before, rounds []NightRound) (changed []NightRound) {
	for i, round := range rounds {
		if i >= len(before) || !reflect.DeepEqual(round, before[i]) {
			changed = append(changed, round)
		}
	}
	return changed
}

func missingFrom[T comparable](these, rows []T) []T {
	present := make(map[T]bool, len(these))
	for _, row := range these {
		present[row] = true
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row T) bool { return present[row] })
}

// placeAtNight enters a finished match in its night's record.
func placeAtNight(tx *gorm.DB, match *Match, places []int) error {
	if err := touchNight(tx, match.NightID); err != nil {
		return err
	}
	for seat, place := range places {
		err := execute(tx, args{"place": place, "match": match.ID, "seat": seat}, "UPDATE night_seats SET place = @place WHERE match_id = @match AND seat = @seat")
		if err != nil {
			return err
		}
	}
	return execute(tx, args{"night": match.NightID, "match": match.ID, "timed_out": match.TimedOut},
		`UPDATE night_rounds SET timed_out = (timed_out OR @timed_out) WHERE night_id = @night
			AND number IN (SELECT round FROM night_seats WHERE match_id = @match)`,
		"UPDATE nights SET featured = 0 WHERE id = @night AND NOT EXISTS (SELECT 1 FROM night_seats WHERE night_id = @night AND place = 0)")
}
