package handlers

import (
	"fmt"
	"net"
	"net/url"
	"slices"

	"quarterdeck/internal/table"
	"quarterdeck/rules/game"
	"quarterdeck/views"
	"quarterdeck/views/ui"
)

// shownLines is how much of the log stands beside the board.
const shownLines = 25

// table gathers what this browser may see. Nothing else reaches a template.
func (v *visit) table() *views.Table {
	match, at := v.match, v.vantage()
	board := views.BoardOf(match.Rules)
	t := &views.Table{
		Frame: &ui.Frame{Viewer: at.viewer, Names: match.Names(), Colours: board.Colours(match.Setup()), Setup: match.Setup()},
		Board: board, ID: match.ID, Status: match.Status, Version: match.Version, Stamp: match.Stamp,
		Curtain: at.curtain, RematchOffered: match.RematchID != "",
	}
	for _, seat := range v.held {
		t.Held = append(t.Held, game.Seat(seat))
	}
	for _, seat := range match.Seats {
		t.Players = append(t.Players, views.Player{Name: seat.Name, Bot: seat.Bot != "", Open: seat.Open})
	}
	if match.Play == nil {
		t.Invitation = views.Invitation{Link: v.site.link("/m/" + match.ID), IsHost: at.isHost}
		return t
	}
	addPlay(t, match.Play)
	t.Log = logLines(match, match.Recent, at.viewer)
	t.Log = t.Log[:min(len(t.Log), shownLines)]
	if at.curtain < 0 {
		t.PickPrefix = fmt.Sprintf("/m/%s?v=%d&pick=", match.ID, match.Version)
		if len(v.held) > 1 {
			t.PickPrefix = fmt.Sprintf("/m/%s?as=%d&v=%d&pick=", match.ID, int(at.viewer), match.Version)
		}
	}
	return t
}

func addPlay(t *views.Table, play *game.Match) {
	viewer := t.Viewer
	t.View, t.Prompts, t.Moves = play.View(viewer), play.Prompts(), play.Moves(viewer)
	t.Check = func(move string) error { return play.Check(viewer, move) }
	t.Over, t.Winners = play.Over(), play.Winners()
	for seat := range t.Players {
		t.Players[seat].Resigned = play.HasResigned(game.Seat(seat))
	}
	if t.Over {
		t.Ending = play.Ending().Reason
		for seat, rank := range play.Standing() {
			t.Players[seat].Rank = rank
		}
	}
}

// logLines lists what the viewer may read, newest first.
func logLines(match *table.Snapshot, entries []table.Entry, viewer game.Seat) []views.LogLine {
	var lines []views.LogLine
	for _, entry := range entries {
		isNew := viewer >= 0 && match.Marks[viewer].Moved > 0 && entry.Version > match.Marks[viewer].Moved
		for _, event := range entry.Events {
			if event.VisibleTo(viewer) {
				lines = append(lines, views.LogLine{Text: event.Text, Version: entry.Version, New: isNew})
			}
		}
	}
	slices.Reverse(lines)
	return lines
}

// link makes an address for another device. It never trusts the Host header.
func (s *site) link(path string) views.Link {
	base, err := url.Parse(s.BaseURL)
	localOnly := err == nil && (base.Hostname() == "localhost" || net.ParseIP(base.Hostname()).IsLoopback())
	return views.Link{URL: s.BaseURL + path, LocalOnly: localOnly}
}
