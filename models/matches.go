package models

import (
	"context"

	"gorm.io/gorm"
)

// Status is how far a match has come.
type Status string

// The statuses, in order.
const (
	Lobby   Status = "lobby"
	Playing Status = "playing"
	Over    Status = "over"
)

// Match is one game being set up or played: its terms, its seats and where play stands. The state
// itself is in the Move with the match's Version.
type Match struct {
	ID      string
	Game    string
	Options map[string]string `gorm:"serializer:json"`
	// Revision is the edition of the game's own numbers.
	Revision int
	Seed     string
	// CreatorID is the profile that made the match. It is empty for the API.
	CreatorID string
	RematchID string
	Created   Millis
	Status    Status
	// Winners has a bit for each seat that shares first place at the end.
	Winners int
	Hints   bool
	// Rated is cleared by anything that would make a rating unfair.
	Rated    bool
	NoChat   bool
	Hosted   `gorm:"embedded"`
	NoUndo   bool
	LeagueID string
	// Challenge is set for a table at which one player has kept a seat for a former opponent.
	Challenge bool
	Listing   `gorm:"embedded"`
	Origin    Origin
	Timing    `gorm:"embedded"`
	Progress  `gorm:"embedded"`
	Seats     []Seat
}

// Origin is where a match came from, if it was not dealt here from its seed.
type Origin string

// The origins.
const (
	// Forked matches go on from a point of a finished one.
	Forked Origin = "fork"
	// Opened matches are files. They are Over from the start, and nobody holds a seat.
	Opened Origin = "file"
)

// Pace is how quickly a match means to play.
type Pace string

// The paces.
const (
	Live   Pace = "live"
	ByMail Pace = "mail"
)

// Timing is a match's pace and clocks. Its times are on the table Clock.
type Timing struct {
	Pace Pace
	// PaceVotes has a bit for each seat that asks for the other pace.
	PaceVotes int
	// Seconds is the time for one decision. Zero means no limit.
	Seconds int
	// Forfeits says that running out of time loses the match. Otherwise a bot stands in.
	Forfeits bool
	// Timed matches play against their game's printed length, which ends at Bell.
	Timed bool
	Bell  Millis
	// Paused is when play was paused, or zero.
	Paused Millis
}

// OutcomeFor is how a finished match ended for a seat, given as its bit.
func (m *Match) OutcomeFor(seatBit int) Outcome {
	switch {
	case m.Winners == seatBit:
		return Won
	case m.Winners&seatBit != 0:
		return Drawn
	}
	return Lost
}

func withSeats(db *gorm.DB) *gorm.DB {
	return db.Preload("Seats", func(db *gorm.DB) *gorm.DB { return db.Order("number") })
}

// Match reads a match and its seats as they stood at one moment.
func (s *Store) Match(ctx context.Context, id string) (*Match, error) {
	match := &Match{}
	err := s.readAtOnce(ctx, func(tx *gorm.DB) (err error) {
		match, err = one[Match](withSeats(tx).Where("id = ?", id))
		return err
	})
	return match, err
}

// SeatNames lists the names by seat, as they were typed.
func (m *Match) SeatNames() []string {
	names := make([]string, len(m.Seats))
	for i, seat := range m.Seats {
		names[i] = seat.Name
	}
	return names
}

// matchesByID reads matches with their seats.
func (s *Store) matchesByID(ctx context.Context, ids []string) (map[string]*Match, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	matches, err := all[*Match](withSeats(s.read(ctx)).Where("id IN ?", ids))
	byID := make(map[string]*Match, len(matches))
	for _, match := range matches {
		byID[match.ID] = match
	}
	return byID, err
}

// Stamp reads how far a match has come.
func (s *Store) Stamp(ctx context.Context, id string) (int, error) {
	match, err := one[Match](s.read(ctx).Select("stamp").Where("id = ?", id))
	return match.Stamp, err
}

// Marks reads a match's marks alone.
func (s *Store) Marks(ctx context.Context, id string) ([]Marks, error) {
	match, err := one[Match](s.read(ctx).Select("marks").Where("id = ?", id))
	return match.Marks, err
}

// Due lists matches in which the server has had something to do since before a time.
func (s *Store) Due(ctx context.Context, by Millis, limit int) ([]string, error) {
	return all[string](s.read(ctx).Model(&Match{}).Select("id").Where("wake > 0 AND wake <= ?", by).Order("wake").Limit(limit))
}

// AnyWaking reports whether any match has a time set, and so needs the Clock.
func (s *Store) AnyWaking(ctx context.Context) (bool, error) {
	return exists(s.read(ctx), nil, "SELECT 1 FROM matches WHERE wake > 0")
}

// touchMatch raises a match's stamp, so that no copy in memory can write old rows back.
func touchMatch(tx *gorm.DB, id string) error {
	return execute(tx, args{"id": id}, "UPDATE matches SET stamp = stamp + 1 WHERE id = @id")
}

// EraseMatch removes a match with its seats, log and mails.
func (s *Store) EraseMatch(ctx context.Context, id string) error {
	return s.erase(ctx, statements(args{"id": id},
		`INSERT INTO former_holds SELECT h.profile_id, '', 0, s.address FROM holds h JOIN seats s ON s.match_id = h.match_id AND s.number = h.seat
			WHERE h.match_id = @id AND s.address <> '' AND (h.by_mail OR h.own)`,
		"DELETE FROM matches WHERE id = @id",
		"DELETE FROM mails WHERE match_id = @id"))
}
