package handlers

import (
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/live"
	"quarterdeck/internal/table"
)

// follow sends an event for the match as it stands, and another after each change.
func (s *site) follow(c echo.Context, matchID string, isPage bool, eventFor func(*table.Snapshot) (*live.Event, error)) error {
	ctx, release := s.whileSignedIn(c)
	defer release()
	watch, err := s.Tables.Watch(ctx, matchID, isPage)
	if err != nil {
		return err
	}
	defer watch.Close()
	if !isPage {
		// The stream ends with its connection, which spares both ends the chunks.
		c.Response().Header().Set("Transfer-Encoding", "identity")
	}
	// Programs often ask for gzip without meaning to, and then buffer it.
	stream := live.Open(c.Response(), isPage && acceptsGzip(c))
	defer stream.Close()
	ticker := time.NewTicker(live.PingEvery)
	defer ticker.Stop()
	for changed, open := true, true; open && s.mayHear(ctx, c); changed, open = watch.Wait(ctx, ticker.C) {
		// A page gets the time beside any clock, since the table clock can stand still.
		switch {
		case isPage && (!changed || watch.Match.HasClocks()):
			open = stream.Send(live.TimeEvent(int64(s.Tables.Now())))
		case !changed:
			open = stream.Send(live.CommentPing)
		}
		if changed {
			event, err := eventFor(watch.Match)
			if err != nil {
				return err
			}
			open = stream.Send(event)
		}
		if !open {
			break
		}
	}
	return nil
}

// boardEvent keys the event that carries a vantage's board.
type boardEvent struct{ vantage }

func (s *site) streamMatch(v *visit) error {
	return s.follow(v, v.match.ID, true, func(match *table.Snapshot) (*live.Event, error) {
		earlier := v.match
		v.match = match
		if !match.SameSeats(earlier) {
			if err := v.findSeats(); err != nil {
				return nil, err
			}
		}
		return table.Memo(match, boardEvent{v.vantage()}, func() (*live.Event, error) {
			board, err := v.sharedBoard()
			return live.NewEvent(board), err
		})
	})
}
