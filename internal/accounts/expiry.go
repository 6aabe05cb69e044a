package accounts

import (
	"context"
	"log/slog"
	"time"

	"quarterdeck/models"
)

const (
	// CookieLasts is the longest that a browser keeps a cookie.
	CookieLasts = 400 * 24 * time.Hour
	// receiptLasts is how long a form is known to have been carried out.
	receiptLasts = 30 * 24 * time.Hour
	expireEvery  = time.Hour
)

// StartExpiry removes the sign-in links, receipts and ended cookies that no request
// can bring any more: at once, and then every hour until stop returns.
func StartExpiry(store *models.Store) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for ctx.Err() == nil {
			err := store.ForgetExpired(ctx, models.Lifetimes{Receipt: receiptLasts, SignedOutDevice: CookieLasts})
			if err != nil && ctx.Err() == nil {
				slog.Error("removing expired links", "error", err)
			}
			select {
			case <-time.After(expireEvery):
			case <-ctx.Done():
			}
		}
	}()
	return func() {
		cancel()
		<-stopped
	}
}
