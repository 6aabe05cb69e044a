package models

import (
	"context"

	"gorm.io/gorm"
)

// ReportReason is what a report complains of.
type ReportReason string

// ReportReasons lists them all.
var ReportReasons = []ReportReason{"name", "chat", "cheating", "something-else"}

// MaxReportLength is the longest text of a report, in characters.
const MaxReportLength = 500

// Report asks the server's owner to look at a seat.
type Report struct {
	ID         string
	ReporterID string
	// SubjectID is the seat's profile, if it had one.
	SubjectID string
	MatchID   string
	Seat      int
	Reason    ReportReason
	Text      string
	Created   Millis
}

// NamedReport is a Report with the present names of its profiles.
type NamedReport struct {
	Report                    `gorm:"embedded"`
	ReporterName, SubjectName string
	// LastSaid is the seat's latest message, if it has one.
	LastSaid string
	// MatchGone is set once its match has been deleted.
	MatchGone, SubjectBanned bool
}

// SaveReport stores a report, in place of its reporter's earlier ones about that seat and person.
// Those have other IDs if either has signed in since.
func (s *Store) SaveReport(ctx context.Context, report Report) error {
	named := args{"reporter": report.ReporterID, "subject": report.SubjectID, "match": report.MatchID, "seat": report.Seat}
	earlier := statements(named, "DELETE FROM reports WHERE reporter_id = @reporter AND subject_id = @subject AND"+atSeat)
	return s.submit(ctx, report.MatchID, func(tx *gorm.DB) error { return inOrder(tx, earlier, saving([]Report{report})) })
}

// Reports lists those that wait for the owner, the oldest first.
func (s *Store) Reports(ctx context.Context, wanted Range) ([]NamedReport, error) {
	return scan[NamedReport](s.read(ctx), wanted.in(args{}), `SELECT r.*, reporter.name AS reporter_name, COALESCE(subject.name, s.name, '') AS subject_name, s.name IS NULL AS match_gone,
			COALESCE(subject.banned, FALSE) AS subject_banned,
			COALESCE((SELECT text FROM chats WHERE match_id = r.match_id AND seat = r.seat ORDER BY stamp DESC LIMIT 1), '') AS last_said
		FROM reports r JOIN profiles reporter ON reporter.id = r.reporter_id LEFT JOIN profiles subject ON subject.id = r.subject_id
		LEFT JOIN seats s ON s.match_id = r.match_id AND s.number = r.seat ORDER BY r.created, r.id LIMIT @limit OFFSET @offset`)
}

// CountReports counts them.
func (s *Store) CountReports(ctx context.Context) (int, error) {
	return value[int](s.read(ctx), nil, "SELECT COUNT(*) FROM reports")
}

// ReportsBy lists a profile's reports that wait for the owner.
func (s *Store) ReportsBy(ctx context.Context, profileID string) ([]Report, error) {
	return all[Report](s.read(ctx).Where("reporter_id = ?", profileID).Order("created"))
}

// EraseReport removes one that has been dealt with.
func (s *Store) EraseReport(ctx context.Context, id string) error {
	return s.erase(ctx, statements(args{"id": id}, "DELETE FROM reports WHERE id = @id"))
}
