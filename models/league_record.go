package models

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

// LeaguePerson is a place in a league, and who has it.
type LeaguePerson struct {
	LeagueID string
	ID       string
	// Number gives the order in which they came.
	Number int
	Name   string
	// Unnamed is set while Name is only a placeholder.
	Unnamed bool
	Emblem  string
	// Bot is the level of the bot that has the place, if one does.
	Bot       string
	ProfileID string
	// Secret ends the place's token, and MailSecret the one that only mails carry.
	Secret, MailSecret string
	// Joined is not set for someone who has yet to answer an invitation.
	Joined, Withdrawn bool
	// Address, Confirmed, Bounce, Lang and LangGuessed are as in a seat's Mailing.
	Address     string
	Confirmed   bool
	Bounce      string
	Lang        string
	LangGuessed bool
}

// LeagueHold lets a profile's browsers act as a LeaguePerson, and play their seats. Its flags are a Hold's.
type LeagueHold struct {
	ProfileID           string `gorm:"primaryKey"`
	PersonID            string `gorm:"primaryKey"`
	ByLink, ByMail, Own bool
}

// LeagueSeat is a seat of a fixture: a match that is to be played, is being played, or has been decided.
type LeagueSeat struct {
	LeagueID string `gorm:"primaryKey"`
	Fixture  int    `gorm:"primaryKey;autoIncrement:false"`
	Seat     int    `gorm:"primaryKey;autoIncrement:false"`
	// Round and Tie count from 0. The replay of a knockout's draw shares both with it.
	Round, Tie int
	PersonID   string
	// MatchID is empty until the match begins, and for a bye or a walkover.
	MatchID string
	// Place is zero until the fixture is decided.
	Place int
	// Absent is set for someone who had withdrawn by then. Such seats come last, and the match lacks them.
	Absent bool
}

// LeagueRecord is all that is stored of a league, beside its matches.
type LeagueRecord struct {
	League
	HostIDs []string
	People  []LeaguePerson
	Holds   []LeagueHold
	// Seats are in the order of fixture and seat.
	Seats []LeagueSeat
	// Profiles and Mails are new rows that an edit stores with the record.
	Profiles []Profile
	Mails    []Mail
}

// LeagueEdit changes a record, and returns the new matches that are to be stored with it.
type LeagueEdit func(*LeagueRecord) ([]*Change, error)

// LeagueRecord reads the whole of a league. Its rows are from one moment.
func (s *Store) LeagueRecord(ctx context.Context, id string) (record *LeagueRecord, err error) {
	err = s.readAtOnce(ctx, func(tx *gorm.DB) (err error) {
		record, err = readLeague(tx, id)
		return err
	})
	return record, err
}

func readLeague(tx *gorm.DB, id string) (*LeagueRecord, error) {
	league, err := one[League](tx.Where("id = ?", id))
	record := &LeagueRecord{League: *league}
	if err != nil {
		return record, err
	}
	if record.HostIDs, err = scan[string](tx, args{"id": id}, "SELECT profile_id FROM league_hosts WHERE league_id = @id"); err != nil {
		return record, err
	}
	if record.People, err = all[LeaguePerson](tx.Where("league_id = ?", id).Order("number")); err != nil {
		return record, err
	}
	if record.Holds, err = all[LeagueHold](tx.Where("person_id IN (SELECT id FROM league_people WHERE league_id = ?)", id).Order("profile_id")); err != nil {
		return record, err
	}
	record.Seats, err = all[LeagueSeat](tx.Where("league_id = ?", id).Order("fixture, seat"))
	return record, err
}

// OpenLeague stores a new league as an edit leaves it, or nothing if the edit refuses.
func (s *Store) OpenLeague(ctx context.Context, league League, edit LeagueEdit) (*LeagueRecord, error) {
	return s.editLeague(ctx, league.ID, edit, func(*gorm.DB) (*LeagueRecord, error) { return &LeagueRecord{League: league}, nil })
}

// EditLeague edits a league's latest record and stores it. The edit may be run more than once.
func (s *Store) EditLeague(ctx context.Context, id string, edit LeagueEdit) (*LeagueRecord, error) {
	return s.editLeague(ctx, id, edit, func(tx *gorm.DB) (*LeagueRecord, error) {
		if err := touchLeague(tx, id); err != nil {
			return nil, err
		}
		return readLeague(tx, id)
	})
}

func (s *Store) editLeague(ctx context.Context, id string, edit LeagueEdit, read func(*gorm.DB) (*LeagueRecord, error)) (record *LeagueRecord, refusal error) {
	submission := SubmissionIn(ctx)
	err := s.write(ctx, func(tx *gorm.DB) error {
		before, err := read(tx)
		if err != nil {
			return err
		}
		record = &LeagueRecord{
			League: before.League, HostIDs: slices.Clone(before.HostIDs), People: slices.Clone(before.People), Holds: slices.Clone(before.Holds), Seats: slices.Clone(before.Seats),
		}
		var matches []*Change
		if matches, refusal = edit(record); refusal != nil {
			return nil // An error would make the writer repeat the rest of its group.
		}
		if err := submission.write(tx, id); err != nil {
			return err
		}
		if err := record.writeOver(tx, before); err != nil {
			return err
		}
		return s.applyAll(tx, matches)
	})
	if err != nil {
		return nil, err
	}
	return record, submission.settle(refusal)
}

func (r *LeagueRecord) writeOver(tx *gorm.DB, before *LeagueRecord) error {
	if err := inOrder(tx, saving([]League{r.League}), func(tx *gorm.DB) error { return createMissing(tx, r.Profiles...) }); err != nil {
		return err
	}
	for _, id := range missingFrom(before.HostIDs, r.HostIDs) {
		if err := execute(tx, args{"id": id, "league": r.ID}, "INSERT INTO league_hosts VALUES (@id, @league)"); err != nil {
			return err
		}
	}
	for _, was := range missingFrom(r.Holds, before.Holds) {
		if err := execute(tx, args{"id": was.ProfileID, "person": was.PersonID}, "DELETE FROM league_holds WHERE profile_id = @id AND person_id = @person"); err != nil {
			return err
		}
	}
	var addresses []string
	for _, was := range missingFrom(r.People, before.People) {
		if addresses = append(addresses, was.Address); !slices.ContainsFunc(r.People, func(person LeaguePerson) bool { return person.ID == was.ID }) {
			if err := execute(tx, args{"id": was.ID}, "DELETE FROM league_people WHERE id = @id"); err != nil {
				return err
			}
		}
	}
	return inOrder(tx,
		saving(missingFrom(before.People, r.People)), saving(missingFrom(before.Holds, r.Holds)), saving(missingFrom(before.Seats, r.Seats)),
		func(tx *gorm.DB) error { return forgetAddresses(tx, addresses) },
		func(tx *gorm.DB) error { return queue(tx, r.Mails) })
}
