package handlers

import (
	"fmt"
	"net"
	"net/url"
	"slices"
	"time"

	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	"quarterdeck/views/forms"
	matchview "quarterdeck/views/match"
	"quarterdeck/views/ui"
)

// shownLines is how much of the log stands beside the board.
const shownLines = 25

// table gathers what this browser may see. Nothing else reaches a template.
func (v *visit) table() *matchview.View {
	match, at := v.match, v.vantage()
	t := v.bareTable(at.viewer)
	t.Curtain, t.UndoPath, t.SeedHash, t.Seed = at.curtain, v.undoPath(at), match.SeedHash(), match.OpenSeed()
	for _, seat := range match.Seats {
		t.Players = append(t.Players, matchview.Player{
			Name: t.Names[seat.Number], Declined: seat.Declined, Reissued: seat.Reissued, Emblem: seat.Emblem, Bot: seat.Bot != "", Open: seat.Open, StandIn: seat.StandIn && match.Status != models.Over,
			Clock: v.clock(match.Deadline(game.Seat(seat.Number))), WantsOtherPace: match.PaceVotes&(1<<seat.Number) != 0 && match.Status != models.Over,
			Unconfirmed: seat.Address != "" && !seat.Confirmed, Bounce: seat.Bounce,
		})
	}
	t.Night = matchview.AtNight{Hosted: match.NightID != "", Announcement: match.Announcement, Closes: v.clock(match.Closes)}
	t.SlowPlay, t.Mail = v.slowPlay(at), v.mailState(at)
	t.Invitation.IsHost, t.MayDecline = v.rights.Host, match.Exits(v.rights).Decline
	if match.Play == nil {
		t.Invitation.Link = v.site.link("/m/" + match.ID)
		return t
	}
	addPlay(t, match.Play)
	if t.Paused {
		t.Moves = nil
	}
	t.HintPath = v.hintPath(at)
	t.Log = logLines(match, match.Recent, at.viewer)
	t.Log = t.Log[:min(len(t.Log), shownLines)]
	if at.curtain < 0 {
		t.PickPrefix = fmt.Sprintf("/m/%s?%sv=%d&pick=", match.ID, v.seatQuery(at.viewer), match.Version)
	}
	return t
}

// bareTable holds what does not depend on where play stands.
func (v *visit) bareTable(viewer game.Seat) *matchview.View {
	match, board := v.match, boards.Of(v.match.Rules)
	t := &matchview.View{
		Frame: &ui.Frame{Viewer: viewer, Names: match.Names(), Colours: board.Colours(match.Setup()), Setup: match.Setup()},
		Board: board, ID: match.ID, Status: match.Status, Version: match.Version, Stamp: match.Stamp,
		Curtain: game.Spectator, RematchOffered: match.RematchID != "",
	}
	t.Held = v.device()
	return t
}

func (v *visit) clock(ends models.Millis) ui.Clock {
	if ends == 0 || v.match.Status != models.Playing {
		return ui.Clock{}
	}
	return ui.Clock{Ends: int64(ends), Left: v.site.Tables.Left(v.match, ends), Paused: v.match.Paused != 0}
}

func (v *visit) slowPlay(at vantage) matchview.SlowPlay {
	match := v.match
	slow := matchview.SlowPlay{
		Pace: match.Pace, DecisionTime: time.Duration(match.Seconds) * time.Second, Bell: v.clock(match.Bell),
		Paused: match.Paused != 0 && match.Status == models.Playing, Pausable: match.Timed,
		MailOff: !v.site.Tables.SendsMail(), Manages: len(v.guests()) > 0,
	}
	if match.HasClocks() {
		slow.Now = v.site.Tables.Now()
	}
	if at.viewer < 0 {
		return slow
	}
	seat := match.Seats[at.viewer]
	slow.MayConfirm = at.mailed&(1<<at.viewer) != 0 && seat.Address != "" && !seat.Confirmed && match.Status == models.Playing
	elsewhere := func(other models.Seat) bool { return other.Bot == "" && at.held&(1<<other.Number) == 0 }
	if slow.Chatting = !match.NoChat && slices.ContainsFunc(match.Seats, elsewhere); slow.Chatting {
		slow.Muted, slow.Chat = seat.Muted, match.Chat
	}
	return slow
}

func addPlay(t *matchview.View, play *game.Match) {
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
func logLines(match *table.Snapshot, entries []table.Entry, viewer game.Seat) []matchview.LogLine {
	var lines []matchview.LogLine
	for _, entry := range entries {
		isNew := viewer >= 0 && match.Marks[viewer].Moved > 0 && entry.Version > match.Marks[viewer].Moved
		for _, event := range entry.Events {
			if event.VisibleTo(viewer) {
				lines = append(lines, matchview.LogLine{Text: event.Text, Version: entry.Version, New: isNew, Private: len(event.Only) > 0})
			}
		}
	}
	slices.Reverse(lines)
	return lines
}

// link makes an address for another device. It never trusts the Host header.
func (s *site) link(path string) forms.Link {
	base, err := url.Parse(s.BaseURL())
	localOnly := err == nil && (base.Hostname() == "localhost" || net.ParseIP(base.Hostname()).IsLoopback())
	return forms.Link{URL: s.BaseURL() + path, LocalOnly: localOnly}
}
