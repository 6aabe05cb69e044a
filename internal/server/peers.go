package server

import (
	"context"

	"quarterdeck/internal/night"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

// followPeers passes on what other servers change in a shared database.
func followPeers(ctx context.Context, store *models.Store, tables *table.Service, nights *night.Service) {
	store.Listen(ctx, func(notice models.Notice) {
		if notice.Table == "nights" {
			nights.Refresh(notice.ID)
		} else {
			tables.Heard(notice.ID, notice.Stamp)
		}
	}, func() {
		tables.CatchUp()
		nights.CatchUp()
	})
}
