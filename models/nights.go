package models

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

// Night is a room of people who play rounds under one host.
type Night struct {
	ID string
	// Code is what players type. The two secrets end the host's and the projector's tokens.
	Code            string
	Name            string
	HostSecret      string
	ProjectorSecret string
	Created         Millis
	// Stamp counts every change to the night's record, but for NightPerson.Seen.
	Stamp int
	// Unsettled is set from a change until the round's matches have been told of it.
	Unsettled   bool
	Locked      bool
	InventNames bool
	Chat        bool
	Message     string
	// Featured is the table that the projector shows alone, or zero.
	Featured int
	Podium   bool
	// Paused and Closes, the end of the round's time, are on the table Clock.
	Paused Millis
	Closes Millis
	// Resumed is when, on the wall clock, the last pause ended.
	Resumed Millis
	// DecisionSeconds is how long a seat may be silent before a bot stands in. Zero is for ever.
	DecisionSeconds int
	// Lesson is the game that the room is learning, if any.
	Lesson string
	// Summons tells one call to the Lesson, or back from it, from the next. It is zero while there is none.
	Summons int
	Replay  NightReplay `gorm:"embedded;embeddedPrefix:replay_"`
	// Lang is the tag of the projector's language, which players follow unless they choose. It may be empty.
	Lang string
}

// NightReplay is the finished match that a projector shows. It is zero while there is none.
type NightReplay struct {
	MatchID string
	// Move is the number of moves that are shown, unless AtTurn asks for the greatest turning point.
	Move   int
	AtTurn bool
	// Since is when, on the wall clock, the replay began to run from Move. It is zero while it stands still.
	Since Millis
}

// Hosted is what a match knows of its game night. It is zero for any other match.
type Hosted struct {
	NightID      string
	Announcement string
	// Closes is when, on the table Clock, the match is ranked as it stands.
	Closes Millis
	// TimedOut is set if that is how the match ended, and Discarded while its round does not count.
	TimedOut, Discarded bool
}

// NightHost lets a profile's browsers run a night.
type NightHost struct {
	ProfileID string `gorm:"primaryKey"`
	NightID   string `gorm:"primaryKey"`
}

// OwnNight is a night that a profile hosts or has joined.
type OwnNight struct {
	Code, Name string
	Hosting    bool
	Created    Millis
}

// OpenNight stores a night and its host, if it has one, or gives ErrConflict if its code is taken.
func (s *Store) OpenNight(ctx context.Context, night *Night, hostID string) error {
	return s.submit(ctx, night.ID, func(tx *gorm.DB) error {
		if err := createNew(tx, night, ErrConflict); err != nil || hostID == "" {
			return err
		}
		return tx.Create(&NightHost{ProfileID: hostID, NightID: night.ID}).Error
	})
}

// Night reads a night by its id.
func (s *Store) Night(ctx context.Context, id string) (*Night, error) {
	return one[Night](s.read(ctx).Where("id = ?", id))
}

// NightAt reads a night by its code.
func (s *Store) NightAt(ctx context.Context, code string) (*Night, error) {
	return one[Night](s.read(ctx).Where("code = ?", code))
}

// touchNight raises the stamp. That locks the night's row until the transaction
// ends, so changes to one night take turns, on any number of servers.
func touchNight(tx *gorm.DB, id string) error {
	return execute(tx, args{"id": id}, "UPDATE nights SET stamp = stamp + 1 WHERE id = @id")
}

// MarkSettled notes that a night's matches agree with its record at a stamp. If the
// record has moved on, it marks the night unsettled and gives ErrConflict.
func (s *Store) MarkSettled(ctx context.Context, id string, stamp int) error {
	var unsettled []bool
	err := s.write(ctx, func(tx *gorm.DB) (err error) {
		unsettled, err = scan[bool](tx, args{"id": id, "stamp": stamp}, "UPDATE nights SET unsettled = (stamp <> @stamp) WHERE id = @id RETURNING unsettled")
		if err != nil || slices.Contains(unsettled, true) {
			return err
		}
		return execute(tx, args{"id": id}, "UPDATE night_seats SET unsettled = FALSE WHERE night_id = @id AND unsettled")
	})
	if err == nil && slices.Contains(unsettled, true) {
		return ErrConflict
	}
	return err
}

// UnsettledNights lists the nights whose matches may be behind their record.
func (s *Store) UnsettledNights(ctx context.Context) ([]string, error) {
	return scan[string](s.read(ctx), nil, "SELECT id FROM nights WHERE unsettled")
}

// GrantNight lets a profile run a night.
func (s *Store) GrantNight(ctx context.Context, nightID, profileID string) error {
	return s.submit(ctx, nightID, func(tx *gorm.DB) error { return createMissing(tx, NightHost{ProfileID: profileID, NightID: nightID}) })
}

// HostsNight reports whether a profile may run a night.
func (s *Store) HostsNight(ctx context.Context, nightID, profileID string) (bool, error) {
	return exists(s.read(ctx), args{"id": profileID, "night": nightID}, "SELECT 1 FROM night_hosts WHERE profile_id = @id AND night_id = @night")
}

// NightsOf lists a profile's nights, the latest first.
func (s *Store) NightsOf(ctx context.Context, profileID string, limit int) ([]OwnNight, error) {
	return scan[OwnNight](s.read(ctx), args{"id": profileID, "limit": limit},
		`SELECT code, name, TRUE AS hosting, created FROM nights WHERE id IN (SELECT night_id FROM night_hosts WHERE profile_id = @id)
			UNION ALL SELECT code, name, FALSE, created FROM nights WHERE id IN (SELECT night_id FROM night_people WHERE profile_id = @id AND profile_id <> '' AND NOT removed)
			ORDER BY created DESC LIMIT @limit`)
}
