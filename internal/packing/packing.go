// Package packing shrinks finished matches in the background.
package packing

import (
	"context"
	"math/rand/v2"
	"time"

	"quarterdeck/internal/table"
	"quarterdeck/models"
)

const (
	// Every is the pause between two sweeps. A match is so packed within a minute of its end.
	Every = 20 * time.Second
	batch = 100
)

// Run sweeps at once, for what an earlier run or version has left, and then until life ends.
func Run(life context.Context, store *models.Store) {
	for {
		table.LogFailure(life, "packing finished matches", Sweep(life, store))
		select {
		case <-time.After(Every):
		case <-life.Done():
			return
		}
	}
}

// Sweep packs every finished match that is not packed yet.
func Sweep(ctx context.Context, store *models.Store) error {
	var packer models.Packer
	for swept := false; ; swept = true {
		ids, err := store.Unpacked(ctx, batch)
		switch {
		case err != nil || (len(ids) == 0 && !swept):
			return err
		case len(ids) == 0:
			return store.ShrinkFile()
		}
		// Servers that share a database get the same list. Each takes it in its own order, and skips what another has done.
		rand.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
		for _, id := range ids {
			began := time.Now()
			if err := store.PackMatch(ctx, id, &packer); err != nil {
				return err
			}
			// Resting as long as the work took leaves half a core to a large backlog.
			time.Sleep(time.Since(began))
		}
	}
}
