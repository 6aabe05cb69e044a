package table

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"quarterdeck/internal/quickjson"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Draft is a private copy of a match. An edit sets any of its models.Match's
// fields, and the table finds out what has to be written.
type Draft struct {
	*Snapshot
	// From is the match as it stood. It must not be edited.
	From *Snapshot
	// Rows is what the change stores beside the match: holds, chat and mail.
	Rows models.Change
	// Now is on the table clock, and Wall on the real one.
	Now, Wall models.Millis
	// Actor is the person whose own doing the change is, if anyone's.
	Actor game.Seat
	// Passive is set for a change that is no activity at the table, and so leaves Updated alone.
	Passive bool

	ctx     context.Context
	service *Service
	// next is set by CreateNext, removed by Remove, and loggedAhead by LogFile.
	next                 *Draft
	removed, loggedAhead bool
}

func (s *Service) newDraft(ctx context.Context, from *Snapshot) *Draft {
	copied := &Snapshot{Match: from.Match, Rules: from.Rules, Play: from.Play, Recent: from.Recent, Chat: from.Chat, superseded: make(chan struct{})}
	copied.Marks, copied.Seats, copied.Options = slices.Clone(from.Marks), slices.Clone(from.Seats), maps.Clone(from.Options)
	return &Draft{
		Snapshot: copied, From: from, Rows: models.Change{Match: &copied.Match},
		Now: s.hooks.Now(), Wall: models.Now(), Actor: game.Spectator, ctx: ctx, service: s,
	}
}

// Context is that of the request that makes the change.
func (d *Draft) Context() context.Context { return d.ctx }

// ActAs says that the change is a player's own doing, with all that follows from their being here.
func (d *Draft) ActAs(player Player) error {
	d.Actor = player.Seat
	return d.service.hooks.Welcome(d, player)
}

// Remove makes the change delete the match for good.
func (d *Draft) Remove() { d.removed = true }

// Deal starts the match.
func (d *Draft) Deal() error {
	play, events, err := d.Rules.Start(d.Setup(), game.Deal{Seed: d.Seed})
	if err != nil {
		return err
	}
	d.Play, d.Status = play, models.Playing
	d.RestartClocks()
	if d.Timed {
		d.Bell = d.Now.Add(time.Duration(d.Rules.TimedMinutes) * time.Minute)
	}
	return d.record(game.Played{Seat: game.Host, Move: game.TableMove(""), Events: events, Revealed: true})
}

// Apply makes a move.
func (d *Draft) Apply(seat game.Seat, move game.Move) error {
	next := d.Play.Clone()
	played, err := next.Apply(seat, move)
	if err != nil {
		return d.RefuseMove(err)
	}
	d.noteUndo(played)
	d.advance(seat, next)
	return d.record(played)
}

// noteText is the text of the log's row for a Note. No game has such a move.
const noteText = "note"

// Note adds a line about a seat to the log. It takes a version, but changes no
// question and is no part of the match's History.
func (d *Draft) Note(seat game.Seat, event game.Event) error {
	d.Version++
	return d.record(game.Played{Seat: seat, Move: game.TableMove(noteText), Events: []game.Event{event}})
}

// advance makes a seat's doing the next version.
func (d *Draft) advance(seat game.Seat, next *game.Match) {
	before := d.Play
	d.Play = next
	d.Version++
	for other := range game.Seat(len(d.Seats)) {
		was, _ := before.PromptFor(other)
		if is, _ := d.Play.PromptFor(other); other == seat || is != was {
			d.Marks[other].Asked = d.Version
			d.RestartClock(other)
		}
	}
	if seat >= 0 && seat == d.Actor {
		d.Marks[seat].Moved = d.Version
	}
}

// RefuseMove makes a refusal of the rules' error.
func (d *Draft) RefuseMove(err error) error {
	cause := refusal.Invalid
	if errors.Is(err, game.ErrOver) || errors.Is(err, game.ErrNotAsked) || errors.Is(err, game.ErrResigned) {
		cause = refusal.Stale
	}
	return refusal.From(cause, withNames{err, d.Names()})
}

func (d *Draft) record(played game.Played) error {
	state, err := d.Play.Save()
	if err != nil {
		return err
	}
	d.addMove(played, models.Pack(state))
	entry := entryOf(d.Rows.Moves[len(d.Rows.Moves)-1])
	entry.Events = played.Events
	// Only the newest snapshot is ever extended, so the log can grow in place.
	d.Recent = append(d.Recent[max(len(d.Recent)-(d.Version-d.recentFrom()), 0):], entry)
	return nil
}

// addMove adds a row to the log that the change stores.
func (d *Draft) addMove(played game.Played, packedState []byte) {
	d.Rows.Moves = append(d.Rows.Moves, models.Move{
		MatchID: d.ID, Version: d.Version, Seat: int(played.Seat), Text: played.Move.String(),
		Events: quickjson.String(new(played.Events)), State: packedState, Revealed: played.Revealed, Made: d.Wall,
	})
}
