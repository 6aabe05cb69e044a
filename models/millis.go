package models

import "time"

// Millis is a time, stored as milliseconds since 1970. Zero means never.
type Millis int64

// At converts a time.
func At(t time.Time) Millis { return Millis(t.UnixMilli()) }

// Now is the present.
func Now() Millis { return At(time.Now()) }

// Time converts back.
func (m Millis) Time() time.Time { return time.UnixMilli(int64(m)) }

// Add returns a later time.
func (m Millis) Add(d time.Duration) Millis { return m + Millis(d.Milliseconds()) }
