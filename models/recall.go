package models

import (
	"fmt"
	"hash/maphash"
	"sync/atomic"

	"gorm.io/gorm"

	"quarterdeck/internal/memo"
)

// recallSize is enough for all the browsers that one SQLite server has at a time.
const recallSize = 1 << 13

// recall spares each of a page's requests the two queries for who is asking and which seats
// they hold. Only a store that has its database to itself has one. A nil recall remembers nothing.
//
// Triggers list the devices and profiles that a transaction changes, so no write can forget to.
type recall struct {
	devices *memo.Cache[string, recalled[KnownDevice]]
	holds   *memo.Cache[[2]string, recalled[[]Hold]]
	// clock counts the commits that changed any. changed holds its latest reading for each id's hash.
	clock   atomic.Uint64
	changed [recallSize]atomic.Uint64
	seed    maphash.Seed
	collect writersStatement
}

// recalled is what a query found. It began when the clock read at.
type recalled[T any] struct {
	found T
	at    uint64
}

// recalledTables names, for each table that those queries read, the column with a device's or a profile's id.
var recalledTables = map[string]string{"devices": "id", "profiles": "id", "holds": "profile_id", "match_hosts": "profile_id", "night_people": "profile_id"}

// startRecall takes the writer's one connection, since temporary triggers fire on no other.
// Were it ever replaced, collect would find no table, and no write would succeed unheard.
func startRecall(writes *gorm.DB) (*recall, error) {
	script := `CREATE TEMP TABLE changed_ids (id TEXT);
		CREATE TEMP TRIGGER nights_lang AFTER UPDATE OF lang ON nights WHEN OLD.lang <> NEW.lang
		BEGIN INSERT INTO changed_ids SELECT profile_id FROM night_people WHERE night_id = NEW.id; END;`
	for table, column := range recalledTables {
		for event, rows := range map[string]string{"INSERT": "(NEW.%[3]s)", "UPDATE": "(OLD.%[3]s), (NEW.%[3]s)", "DELETE": "(OLD.%[3]s)"} {
			script += fmt.Sprintf("CREATE TEMP TRIGGER %[1]s_%[2]s AFTER %[2]s ON %[1]s BEGIN INSERT INTO changed_ids VALUES "+rows+"; END;", table, event, column)
		}
	}
	if err := writes.Exec(script).Error; err != nil {
		return nil, err
	}
	r := &recall{
		devices: memo.NewCache[string, recalled[KnownDevice]](recallSize), holds: memo.NewCache[[2]string, recalled[[]Hold]](recallSize),
		seed: maphash.MakeSeed(),
	}
	pool, err := writes.DB()
	if err == nil {
		r.collect.compiled, err = pool.Prepare("DELETE FROM temp.changed_ids RETURNING id")
	}
	return r, err
}

// changedIDs is the last step of each transaction.
func (r *recall) changedIDs(tx *gorm.DB) (ids []string, err error) {
	if r == nil {
		return nil, nil
	}
	rows, err := r.collect.within(tx).Query()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var id string
		if err := rows.Scan(&id); err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, rows.Err()
}

// forget comes after the commit, and before any of its writes returns.
func (r *recall) forget(ids []string) {
	if len(ids) == 0 {
		return
	}
	now := r.clock.Add(1)
	for _, id := range ids {
		r.lastChange(id).Store(now)
	}
}

func (r *recall) lastChange(id string) *atomic.Uint64 {
	return &r.changed[maphash.String(r.seed, id)%recallSize]
}

func (r *recall) device(id string, read func() (KnownDevice, error)) (KnownDevice, error) {
	if r == nil {
		return read()
	}
	kept, found := r.devices.Find(id)
	if found && r.lastChange(id).Load() <= kept.at && r.lastChange(kept.found.ID).Load() <= kept.at {
		return kept.found, nil
	}
	return readAnew(r, r.devices, id, read)
}

func (r *recall) holdsOf(profileID, matchID string, read func() ([]Hold, error)) ([]Hold, error) {
	if r == nil {
		return read()
	}
	key := [2]string{profileID, matchID}
	if kept, found := r.holds.Find(key); found && r.lastChange(profileID).Load() <= kept.at {
		return kept.found, nil
	}
	return readAnew(r, r.holds, key, read)
}

func readAnew[K comparable, T any](r *recall, cache *memo.Cache[K, recalled[T]], key K, read func() (T, error)) (T, error) {
	at := r.clock.Load()
	found, err := read()
	if err == nil {
		cache.Keep(key, recalled[T]{found, at})
	}
	return found, err
}
