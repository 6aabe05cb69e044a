package models

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"gorm.io/gorm"
)

// largeStore has 500 MB of moves, made in turn at 1,250 tables. The first ten
// tables of each hundred belong to a night, whose id is that hundred's number.
func largeStore(b *testing.B) (*Store, string) {
	folder := b.TempDir()
	store, err := ClaimSQLite(folder)
	must(b, err)
	const tables, moves = 1250, 380
	must(b, store.write(b.Context(), func(tx *gorm.DB) error {
		for i := range tables {
			match := &Match{ID: fmt.Sprintf("%025d", i), Options: map[string]string{}, Progress: Progress{Marks: []Marks{}}}
			if i%100 < 10 {
				match.NightID = fmt.Sprint(i / 100)
				must(b, createMissing(tx, Night{ID: match.NightID, Code: match.NightID}))
			}
			must(b, tx.Create(match).Error)
		}
		return nil
	}))
	for version := range moves {
		must(b, store.write(b.Context(), func(tx *gorm.DB) error {
			return tx.Exec("INSERT INTO moves SELECT id, ?, 0, 'end', '[]', randomblob(900), FALSE, 0 FROM matches", version).Error
		}))
	}
	return store, folder
}

// BenchmarkErase deletes nights of 3,800 moves from a large database, while another table writes.
func BenchmarkErase(b *testing.B) {
	store, folder := largeStore(b)
	logSize := func() int64 {
		log, err := os.Stat(filepath.Join(folder, FileName+"-wal"))
		must(b, err)
		return log.Size()
	}
	var longestWrite, longestErasure time.Duration
	for night := range 10 {
		var writing sync.WaitGroup
		erased, start := make(chan struct{}), time.Now()
		writing.Go(func() {
			for {
				asked := time.Now()
				_, _ = store.Heartbeat(b.Context())
				longestWrite = max(longestWrite, time.Since(asked))
				select {
				case <-erased:
					return
				case <-time.After(5 * time.Millisecond):
				}
			}
		})
		_, err := store.DeleteNight(fmt.Sprint(night))
		must(b, err)
		for logSize() > 1<<20 {
			time.Sleep(time.Millisecond)
		}
		longestErasure = max(longestErasure, time.Since(start))
		close(erased)
		writing.Wait()
	}
	must(b, store.writer.db.Exec("PRAGMA user_version = 0").Error)
	must(b, store.Close())
	start := time.Now()
	store, err := ClaimSQLite(folder)
	must(b, err)
	b.ReportMetric(time.Since(start).Seconds(), "rebuild-s")
	b.ReportMetric(float64(longestWrite.Milliseconds()), "longest-write-ms")
	b.ReportMetric(float64(longestErasure.Milliseconds()), "longest-erasure-ms")
	b.ReportMetric(0, "ns/op")
	must(b, store.Close())
}
