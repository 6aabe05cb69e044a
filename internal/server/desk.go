package server

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"quarterdeck/handlers"
)

const (
	deskLockName   = "desk.lock"
	deskRecordName = "desk.json"
	// deskPatience is how long a double click waits for another server to finish starting or stopping.
	deskPatience = 30 * time.Second
)

// desk is a server's claim to be the one that a double click opens. The system
// frees its lock however the process ends. A nil desk does nothing.
type desk struct {
	lock   *flock.Flock
	record string
}

// deskRecord tells a later double click where the server is. A crash leaves it
// behind, so it is believed only if whatever is at the address knows the key.
type deskRecord struct {
	Address string           `json:"address"`
	Key     handlers.DeskKey `json:"key"`
}

func (r deskRecord) ticket() string { return r.Address + r.Key.NewPath() }

// takeDesk gives the data folder's desk or, after a double click, the server that
// has it. It may give neither: opening the database then says what is wrong.
func takeDesk(ctx context.Context, config Config) (*desk, *deskRecord, error) {
	clicked := config.Browse != nil
	if (config.DB != "" && !clicked) || os.MkdirAll(config.Data, 0o700) != nil {
		return nil, nil, nil
	}
	d := &desk{flock.New(filepath.Join(config.Data, deskLockName)), filepath.Join(config.Data, deskRecordName)}
	ctx, cancel := context.WithTimeout(ctx, deskPatience)
	defer cancel()
	for {
		switch taken, err := d.lock.TryLock(); {
		case taken:
			return d, nil, nil
		case err != nil || !clicked:
			return nil, nil, nil
		}
		if running, err := d.read(); err == nil && running.Key.IsKnownAt(ctx, running.Address) {
			return nil, &running, nil
		}
		select {
		case <-ctx.Done():
			return nil, nil, fmt.Errorf("another Quarterdeck is using the data folder %s and does not answer; close its window, and start again", config.Data)
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func (d *desk) read() (record deskRecord, err error) {
	text, err := os.ReadFile(d.record)
	if err == nil {
		err = json.Unmarshal(text, &record)
	}
	return record, err
}

func (d *desk) write(record deskRecord) {
	if d == nil {
		return
	}
	text, _ := json.Marshal(record) // Two strings always encode.
	_ = os.Remove(d.record)         // A copied folder's old record may be readable by others, and writing over it would leave it so.
	if err := os.WriteFile(d.record, text, 0o600); err != nil {
		slog.Warn("a double click will not find this server", "error", err)
	}
}

func (d *desk) leave() {
	if d != nil {
		_ = os.Remove(d.record) // A record that stays is not believed.
		_ = d.lock.Unlock()     // The program is ending.
	}
}
