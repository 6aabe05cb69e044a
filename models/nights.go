package models

import (
	"context"
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// rowsAtOnce keeps a statement within every database's limit on parameters.
const rowsAtOnce = 500

// OpenNight stores a night and its host, if it has one, or gives ErrConflict if its code is taken.
func (s *Store) OpenNight(ctx context.Context, night *Night, hostID string) error {
	return withDeed(ctx, s.write, night.ID, func(tx *gorm.DB) error {
		result := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(night)
		if result.Error == nil && result.RowsAffected == 0 {
			return ErrConflict
		}
		if result.Error != nil || hostID == "" {
			return result.Error
		}
		return tx.Create(&NightHost{ProfileID: hostID, NightID: night.ID}).Error
	})
}

// Night reads a night by its id.
func (s *Store) Night(ctx context.Context, id string) (*Night, error) {
	var night Night
	return &night, s.read(ctx).Take(&night, "id = ?", id).Error
}

// NightAt reads a night by its code.
func (s *Store) NightAt(ctx context.Context, code string) (*Night, error) {
	var night Night
	return &night, s.read(ctx).Take(&night, "code = ?", code).Error
}

// NightRecord reads the whole of a night. Its rows are at least as new as its stamp.
func (s *Store) NightRecord(ctx context.Context, id string) (record *NightRecord, err error) {
	err = s.read(ctx).Transaction(func(tx *gorm.DB) error {
		record, err = readNight(tx, id)
		return err
	})
	return record, err
}

func readNight(tx *gorm.DB, id string) (*NightRecord, error) {
	var r NightRecord
	return &r, inOrder(tx,
		func(tx *gorm.DB) error { return tx.Take(&r.Night, "id = ?", id).Error },
		func(tx *gorm.DB) error { return tx.Order("number").Find(&r.Rounds, "night_id = ?", id).Error },
		func(tx *gorm.DB) error {
			return tx.Order("round, table_number, seat").Find(&r.Seats, "night_id = ?", id).Error
		},
		func(tx *gorm.DB) error { return tx.Order("number").Find(&r.People, "night_id = ?", id).Error },
	)
}

// touchNight raises the stamp. That locks the night's row until the transaction
// ends, so changes to one night take turns, on any number of servers.
func touchNight(tx *gorm.DB, id string) error {
	return tx.Exec("UPDATE nights SET stamp = stamp + 1 WHERE id = ?", id).Error
}

// EditNight edits a night's latest record and stores it, together with any new
// matches that the edit returns. The edit may be run more than once.
func (s *Store) EditNight(ctx context.Context, id string, edit func(*NightRecord) ([]*Change, error)) (refusal error) {
	deed := DeedIn(ctx)
	err := s.write(func(tx *gorm.DB) error {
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
		if err := deed.write(tx, id); err != nil {
			return err
		}
		for _, match := range matches {
			match.hot = s.hot
			if err := match.apply(tx); err != nil {
				return err
			}
		}
		return record.writeOver(tx, before)
	})
	if err != nil {
		return err
	}
	return deed.after(refusal)
}

func (r *NightRecord) writeOver(tx *gorm.DB, before *NightRecord) error {
	for _, was := range missingFrom(r.People, before.People) {
		if err := tx.Delete(&NightPerson{}, "night_id = ? AND id = ?", r.ID, was.ID).Error; err != nil {
			return err
		}
	}
	changed := missingFrom(before.People, r.People)
	for _, person := range changed {
		if person.ProfileID == "" {
			continue
		}
		if err := tx.Exec("INSERT INTO night_guests SELECT id, ? FROM profiles WHERE id = ? ON CONFLICT DO NOTHING", r.ID, person.ProfileID).Error; err != nil {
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
		if err := tx.Exec("UPDATE night_seats SET place = ? WHERE match_id = ? AND seat = ?", place, match.ID, seat).Error; err != nil {
			return err
		}
	}
	return nil
}

// SettleNight notes that the matches agree with the record at a stamp. If the
// record has moved on, it marks the night unsettled and gives ErrConflict.
func (s *Store) SettleNight(id string, stamp int) error {
	var unsettled []bool
	err := s.write(func(tx *gorm.DB) error {
		unsettled = nil
		return tx.Raw("UPDATE nights SET unsettled = (stamp <> ?) WHERE id = ? RETURNING unsettled", stamp, id).Scan(&unsettled).Error
	})
	if err == nil && slices.Contains(unsettled, true) {
		return ErrConflict
	}
	return err
}

// UnsettledNights lists the nights whose matches may be behind their record.
func (s *Store) UnsettledNights(ctx context.Context) (ids []string, err error) {
	err = s.read(ctx).Model(&Night{}).Where("unsettled").Pluck("id", &ids).Error
	return ids, err
}

// SeeNightPeople notes that these profiles' pages are open.
func (s *Store) SeeNightPeople(profileIDs []string) error {
	return s.write(func(tx *gorm.DB) error {
		for some := range slices.Chunk(profileIDs, rowsAtOnce) {
			if err := tx.Exec("UPDATE night_people SET seen = ? WHERE profile_id IN ?", Now(), some).Error; err != nil {
				return err
			}
		}
		return nil
	})
}

// GrantNight lets a profile run a night.
func (s *Store) GrantNight(ctx context.Context, nightID, profileID string) error {
	return withDeed(ctx, s.write, nightID, func(tx *gorm.DB) error { return createMissing(tx, NightHost{ProfileID: profileID, NightID: nightID}) })
}

// HostsNight reports whether a profile may run a night.
func (s *Store) HostsNight(ctx context.Context, nightID, profileID string) (bool, error) {
	var count int64
	err := s.read(ctx).Model(&NightHost{}).Where("profile_id = ? AND night_id = ?", profileID, nightID).Count(&count).Error
	return count > 0, err
}

// OwnNight is a night that a profile hosts or has joined.
type OwnNight struct {
	Code, Name string
	Hosting    bool
	Created    Millis
}

// NightsOf lists a profile's nights, the latest first.
func (s *Store) NightsOf(ctx context.Context, profileID string, limit int) (nights []OwnNight, err error) {
	err = s.read(ctx).Raw(`SELECT code, name, TRUE AS hosting, created FROM nights WHERE id IN (SELECT night_id FROM night_hosts WHERE profile_id = @id)
		UNION ALL SELECT code, name, FALSE, created FROM nights WHERE id IN (SELECT night_id FROM night_people WHERE profile_id = @id AND profile_id <> '')
		ORDER BY created DESC LIMIT @limit`, map[string]any{"id": profileID, "limit": limit}).Scan(&nights).Error
	return nights, err
}

// EraseNight removes a night with its people and matches, and the guest profiles
// that served for nothing else. It returns the matches.
func (s *Store) EraseNight(ctx context.Context, id string) (matchIDs []string, err error) {
	const itsMatches = "night_id = @id AND night_id <> ''"
	const itsGuests = `SELECT id FROM profiles p WHERE address = ''
		AND id IN (SELECT profile_id FROM night_guests WHERE night_id = @id UNION SELECT profile_id FROM night_hosts WHERE night_id = @id)
		AND NOT EXISTS (SELECT 1 FROM holds WHERE profile_id = p.id)
		AND NOT EXISTS (SELECT 1 FROM match_hosts WHERE profile_id = p.id)
		AND NOT EXISTS (SELECT 1 FROM results WHERE profile_id = p.id)
		AND NOT EXISTS (SELECT 1 FROM sign_ins WHERE profile_id = p.id AND kind = 'recovery')
		AND NOT EXISTS (SELECT 1 FROM night_hosts WHERE profile_id = p.id AND night_id <> @id)
		AND NOT EXISTS (SELECT 1 FROM night_guests WHERE profile_id = p.id AND night_id <> @id)`
	named := map[string]any{"id": id}
	if err := s.eraseNightHistory(ctx, id); err != nil {
		return nil, err
	}
	err = withDeed(ctx, s.erase, "", func(tx *gorm.DB) error {
		if err := touchNight(tx, id); err != nil {
			return err
		}
		if err := tx.Model(&Match{}).Where(itsMatches, named).Pluck("id", &matchIDs).Error; err != nil {
			return err
		}
		return execAll(tx, named,
			"UPDATE receipts SET subject = '' WHERE subject = @id OR subject IN (SELECT id FROM matches WHERE "+itsMatches+")",
			"DELETE FROM matches WHERE "+itsMatches,
			"DELETE FROM devices WHERE profile_id IN ("+itsGuests+")",
			"DELETE FROM sign_ins WHERE profile_id IN ("+itsGuests+")",
			"DELETE FROM profiles WHERE id IN ("+itsGuests+")",
			"DELETE FROM nights WHERE id = @id")
	})
	return matchIDs, err
}
