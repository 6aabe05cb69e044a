package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"

	out "quarterdeck/rules/jsonout"
)

type saved[T any] struct {
	Schema int `json:"schema"`
	progress
	State T `json:"state"`
}

// Save writes the match as JSON. The setup and seed, which never change, are
// the caller's to keep.
func (m *Match) Save() (_ []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("saving a match of %s: %v", m.Game.Name, cause)
		}
	}()
	scratch := saveScratch.Get().(*[]byte)
	defer saveScratch.Put(scratch)
	*scratch = out.Value((*scratch)[:0], "", &saved[any]{m.Game.Schema, m.progress, m.state.typed()})
	return bytes.Clone(*scratch), nil
}

var saveScratch = sync.Pool{New: func() any { return new([]byte) }}

// Load reads what Save wrote, in this version or an earlier one.
func (g *Game) Load(setup Setup, seed string, data []byte) (_ *Match, err error) {
	defer func() {
		// The rules trust their state, so a damaged one can make them panic.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("reading a saved match of %s: it is damaged: %v", g.Name, cause)
		}
	}()
	var envelope saved[json.RawMessage]
	if err := json.Unmarshal(data, &envelope); err != nil {
		return nil, fmt.Errorf("reading a saved match of %s: %w", g.Name, err)
	}
	loaded, err := g.engine.load(envelope.Schema, envelope.State)
	if err != nil {
		return nil, fmt.Errorf("reading a saved match of %s: %w", g.Name, err)
	}
	m := &Match{Game: g, Setup: setup, seed: seed, progress: envelope.progress, state: loaded}
	m.refreshPrompts()
	return m, nil
}
