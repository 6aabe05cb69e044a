package keeper

import (
	"context"
	"slices"
	"strconv"
	"unicode/utf8"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// Report asks the owner to look at a seat. A person's second report of the same seat replaces their first.
func (s *Service) Report(ctx context.Context, reporter *models.Profile, seat models.Seat, reason models.ReportReason, text string) error {
	text = seating.CleanText(text)
	if !slices.Contains(models.ReportReasons, reason) {
		return refusal.New(refusal.Invalid, "keeper.refusal.no-reason")
	}
	if length := utf8.RuneCountInString(text); length > models.MaxReportLength {
		return refusal.New(refusal.Invalid, "keeper.refusal.long-report", "Number", length, "Most", models.MaxReportLength)
	}
	return s.store.SaveReport(ctx, models.Report{
		ID:         secret.Derive("report", reporter.ID, seat.MatchID, strconv.Itoa(seat.Number), seat.ProfileID),
		ReporterID: reporter.ID, SubjectID: seat.ProfileID, MatchID: seat.MatchID, Seat: seat.Number, Reason: reason, Text: text, Created: models.Now(),
	})
}
