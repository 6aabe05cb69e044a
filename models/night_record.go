package models

import (
	"context"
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
	// ProfileID is empty while the name is free to be claimed.
	ProfileID string
	Seen      Millis
}

// NightRound is one game that the room plays together. Rounds count from 1.
type NightRound struct {
	NightID   string `gorm:"primaryKey"`
	Number    int    `gorm:"primaryKey;autoIncrement:false"`
	Game      string
	Options   map[string]any `gorm:"serializer:json"`
	TableSize int
	// Stopped is set once the host has ended the round.
	Stopped bool
}

// NightSeat is a seat of a round's match. Tables count from 1.
type NightSeat struct {
	MatchID     string `gorm:"primaryKey"`
	Seat        int    `gorm:"primaryKey;autoIncrement:false"`
	NightID     string
	Round       int
	TableNumber int
	// PersonID is empty for a bot.
	PersonID string
	// Place is zero until the match is over.
	Place int
}

// NightRecord is all that is stored of a night, beside its matches.
type NightRecord struct {
	Night
	People []NightPerson
	Rounds []NightRound
	// Seats are in the order of round, table and seat.
	Seats []NightSeat
}

// NightRecord reads the whole of a night. Its rows are at least as new as its stamp.
func (s *Store) NightRecord(ctx context.Context, id string) (record *NightRecord, err error) {
	err = s.read(ctx).Transaction(func(tx *gorm.DB) (err error) {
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
		record := &NightRecord{before.Night, slices.Clone(before.People), slices.Clone(before.Rounds), slices.Clone(before.Seats)}
		var matches []*Change
		if matches, refusal = edit(record); refusal != nil {
			return nil // An error would make the writer repeat the rest of its group.
		}
		if err := submission.write(tx, id); err != nil {
			return err
		}
		for _, match := range matches {
			match.prepared = s.prepared
			if err := match.apply(tx); err != nil {
				return err
			}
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
		func(tx *gorm.DB) error { return saveAll(tx, r.Rounds[max(len(before.Rounds)-1, 0):]) },
		func(tx *gorm.DB) error { return saveAll(tx, changed) },
		func(tx *gorm.DB) error { return saveAll(tx, missingFrom(before.Seats, r.Seats)) },
	)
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
	return nil
}

// rowsAtOnce keeps a statement within every database's limit on parameters.
const rowsAtOnce = 500

// MarkSeen notes that the pages of these profiles' people at nights are open.
func (s *Store) MarkSeen(ctx context.Context, profileIDs []string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		for some := range slices.Chunk(profileIDs, rowsAtOnce) {
			if err := execute(tx, args{"now": Now(), "ids": some}, "UPDATE night_people SET seen = @now WHERE profile_id IN @ids"); err != nil {
				return err
			}
		}
		return nil
	})
}
