package models_test

import (
	"testing"
	"time"

	"quarterdeck/models"
)

func TestAMailStandsByOnlyUntilItsPushHasFailedForLong(t *testing.T) {
	ctx := t.Context()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	store, err := models.ClaimSQLite(t.TempDir())
	check(err)
	t.Cleanup(func() { check(store.Close()) })
	due := models.Now().Add(-time.Hour)
	check(store.StoreSignIn(ctx, models.SignIn{Token: "x"},
		models.Mail{ID: "mail", Channel: models.StandbyChannel, Due: due}, models.Mail{ID: "push", Channel: models.PushChannel, Replaces: "mail", Due: due}))
	wantMails := func(patience time.Duration, want int) {
		t.Helper()
		check(store.ReleaseStandbyMails(ctx, patience))
		if health, err := store.OutboxHealth(ctx); err != nil || health.Mail.Queued != want || health.Push.Queued != 1 {
			t.Errorf("got %+v, want %d mails: %v", health, want, err)
		}
	}
	// After downtime, the push is tried first.
	wantMails(time.Minute, 0)
	check(store.RescheduleMail(ctx, "push", models.Now()))
	wantMails(2*time.Hour, 0)
	wantMails(time.Minute, 1)
}
