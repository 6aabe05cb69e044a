package clocks

import (
	"sync"
	"time"

	"quarterdeck/internal/table"
)

// duty is one kind of thing that the server does in matches when its time has come.
type duty struct {
	// until is how long it is until the duty is due in a match, if it is to be at all.
	until func(*table.Snapshot) (time.Duration, bool)
	act   func(*table.Snapshot) error

	mu sync.Mutex
	// alarms has a timer for each match that is due soon, by id.
	alarms map[string]*time.Timer
	// acting holds the id of each match in which a goroutine is doing the duty.
	acting map[string]bool
}

func newDuty(until func(*table.Snapshot) (time.Duration, bool), act func(*table.Snapshot) error) *duty {
	return &duty{until: until, act: act, alarms: map[string]*time.Timer{}, acting: map[string]bool{}}
}

// wait is until, with the time that is left to another server.
func (d *duty) wait(match *table.Snapshot) (time.Duration, bool) {
	if match.Wake == 0 {
		return 0, false
	}
	wait, coming := d.until(match)
	if match.Foreign() {
		wait += takeOverAfter
	}
	return wait, coming
}

func (d *duty) isDue(match *table.Snapshot) bool {
	wait, coming := d.wait(match)
	return coming && wait <= 0
}

// setAlarm replaces a match's alarm. The patrol finds what is too far off for one.
func (d *duty) setAlarm(match *table.Snapshot, wake func(*duty, string)) {
	wait, coming := d.wait(match)
	id := match.ID
	d.mu.Lock()
	defer d.mu.Unlock()
	if alarm := d.alarms[id]; alarm != nil {
		alarm.Stop()
		delete(d.alarms, id)
	}
	if !coming || wait >= table.IdleFor {
		return
	}
	var alarm *time.Timer
	alarm = time.AfterFunc(wait, func() {
		d.mu.Lock()
		if d.alarms[id] == alarm {
			delete(d.alarms, id)
		}
		d.mu.Unlock()
		wake(d, id)
	})
	d.alarms[id] = alarm
}

// begin reports false if another goroutine is at it. Otherwise end must follow.
func (d *duty) begin(id string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	busy := d.acting[id]
	d.acting[id] = true
	return !busy
}

func (d *duty) end(id string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.acting, id)
}

func (d *duty) underWay() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.acting)
}
