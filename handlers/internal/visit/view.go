package visit

import (
	"slices"
	"time"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/bots"
	"quarterdeck/internal/names"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/hints"
	"quarterdeck/internal/table/listing"
	"quarterdeck/internal/table/rematch"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	matchview "quarterdeck/views/match"
	"quarterdeck/views/ui"
)

// ShownLines is how much of the log stands beside the board.
const ShownLines = 25

// View gathers what this browser may see. Nothing else reaches a template.
func (v *Visit) View() *matchview.View {
	match, at := v.Match, v.Viewpoint()
	view := v.bareView(at.Viewer)
	view.Curtain, view.UndoPath, view.SeedHash, view.Seed = at.Curtain, v.undoPath(at), match.SeedHash(), match.OpenSeed()
	view.Players = make([]matchview.Player, 0, len(match.Seats))
	for _, seat := range match.Seats {
		view.Players = append(view.Players, matchview.Player{
			Name: view.Names[seat.Number], Declined: seat.Declined, Reissued: seat.Reissued, Emblem: seat.Emblem, Bot: seat.Bot != "", Open: seat.Open, StandIn: seat.StandIn && match.Status != models.Over,
			Clock: v.clock(match.Deadline(game.Seat(seat.Number))), WantsOtherPace: match.PaceVotes&(1<<seat.Number) != 0 && match.Status != models.Over,
			Unconfirmed: seat.Address != "" && !seat.Confirmed, Bounce: seat.Bounce,
			LetsWatch: seat.LetsWatch, Rating: shownRating(match, seat), Captain: bots.CaptainOf(seat.Bot),
		})
	}
	view.Company = matchview.Company{
		League: paths.League(match.LeagueID), Challenge: match.Challenge, OpenToAnyone: match.ListedUntil != 0, Public: match.Public, OthersLetWatch: listing.Agreed(match.Seats),
		JustEnded: match.Status == models.Over && time.Since(match.Updated.Time()) < time.Minute,
	}
	view.Night = matchview.AtNight{Hosted: match.NightID != "", Announcement: match.Announcement, Closes: v.clock(match.Closes)}
	view.SlowPlay, view.Mail = v.slowPlay(at), v.mailState(at)
	view.Invitation.IsHost, view.MayDecline = v.Rights.Host, seating.ExitsOf(match, v.Rights).Decline
	if match.Play == nil {
		view.Invitation.Link, view.Kept = v.finder.Origin.Link(paths.Match(match.ID).Page()), v.keptSeats()
		return view
	}
	v.addPlay(view, match.Play, match.Moves(at.Viewer))
	if view.Night.Discarded = match.Discarded && view.Over; view.Night.Discarded {
		view.Winners, view.Ending = nil, view.T("match.night.discarded-why")
	}
	if view.Paused {
		view.Moves = nil
	}
	view.InPlay = at.Viewer >= 0 && !view.Paused && !view.Over
	view.HintPath = v.hintPath(at)
	view.Log = LogLines(view, match, shownEntries(match, at.Viewer))
	view.Recap = recap(match, at.Viewer, view.Log)
	view.Log = view.Log[:min(len(view.Log), ShownLines)]
	if at.Curtain < 0 {
		view.PickPrefix = paths.PickPrefix(paths.AtVersion(v.showing(paths.Match(match.ID).Page(), at.Viewer), match.Version))
	}
	return view
}

// shownRating is zero once the result has changed it.
func shownRating(match *table.Snapshot, seat models.Seat) int {
	if !match.Rated || match.Status == models.Over {
		return 0
	}
	return seat.Rating
}

// bareView holds what does not depend on where play stands.
func (v *Visit) bareView(viewer game.Seat) *matchview.View {
	match, board := v.Match, boards.Of(v.Match.Rules)
	view := &matchview.View{
		Frame: &ui.Frame{Viewer: viewer, Names: names.AllIn(web.Language(v), match.Names()), Colours: board.Colours(match.Setup()), Setup: match.Setup(), Language: web.Language(v)},
		Board: board, ID: match.ID, Status: match.Status, Version: match.Version, Stamp: match.Stamp,
		Curtain: game.Spectator, RematchOffered: v.Rematch == rematch.Awaiting, RematchAccepted: v.Rematch == rematch.Accepted,
	}
	if v.Rematch != rematch.None {
		view.Rematch = paths.Match(match.RematchID)
	}
	view.Held = v.Device()
	return view
}

func (v *Visit) clock(ends models.Millis) ui.Clock {
	if ends == 0 || v.Match.Status != models.Playing {
		return ui.Clock{}
	}
	return ui.Clock{Ends: int64(ends), Left: v.finder.Clocks.Left(v.Match, ends), Paused: v.Match.Paused != 0}
}

func (v *Visit) slowPlay(at Viewpoint) matchview.SlowPlay {
	match := v.Match
	slow := matchview.SlowPlay{
		Pace: match.Pace, DecisionTime: time.Duration(match.Seconds) * time.Second, Bell: v.clock(match.Bell),
		Paused: match.Paused != 0 && match.Status == models.Playing, Pausable: match.Timed,
		MailOff: !v.finder.Mail.Enabled(), Manages: len(v.Guests()) > 0,
	}
	if slow.Bell.Ends != 0 {
		slow.Bell.Left, slow.BellWaits = v.finder.Clocks.BellLeft(match)
		slow.Bell.Paused = slow.Bell.Paused || slow.BellWaits
	}
	if match.HasClocks() {
		slow.Now = v.finder.Clocks.Now()
	}
	if at.Viewer < 0 {
		return slow
	}
	seat := match.Seats[at.Viewer]
	if at.mailed&(1<<at.Viewer) != 0 && seat.Address != "" && match.Status == models.Playing {
		slow.MayConfirm = !seat.Confirmed
		slow.JustConfirmed = seat.Confirmed && seat.Bounce == "" && match.Pace == models.ByMail && match.Marks[at.Viewer].Moved == 0
	}
	elsewhere := func(other models.Seat) bool { return other.Bot == "" && at.held&(1<<other.Number) == 0 }
	if slow.Chatting = !match.NoChat && slices.ContainsFunc(match.Seats, elsewhere); slow.Chatting {
		slow.Muted, slow.Chat = seat.Muted, match.Chat
		if !seat.Muted {
			slow.Unread = len(match.Unread(at.Viewer))
		}
	}
	return slow
}

func (v *Visit) addPlay(view *matchview.View, play *game.Match, moves []string) {
	if AddPlay(view, play, moves); view.Over {
		ending := v.Match.Ending()
		view.Ending, view.Finale.Move, view.Finale.Seat = v.Match.Conclusion().In(view.Language), ending.Move, ending.Seat
	}
}

// AddPlay adds where play stands, as the page's viewer may see it, and the moves that they are offered.
func AddPlay(view *matchview.View, play *game.Match, moves []string) {
	viewer := view.Viewer
	view.View, view.Prompts, view.Moves = play.View(viewer), play.Prompts(), moves
	view.Check = func(move string) error { return play.Check(viewer, move) }
	view.Over, view.Winners, view.Resigned = play.Over(), play.Winners(), play.HasResigned(viewer)
	for seat := range view.Players {
		view.Players[seat].Resigned = play.HasResigned(game.Seat(seat))
	}
	if view.Over {
		view.Ending = play.Conclusion().In(view.Language)
		for seat, rank := range play.Standing() {
			view.Players[seat].Rank = rank
		}
	}
}

// shownEntries is the end of the log that the recap and the lines beside the board need.
func shownEntries(match *table.Snapshot, viewer game.Seat) []table.Entry {
	own, from := ownVersion(match, viewer), len(match.Recent)
	for lines := 0; from > 0 && (lines < ShownLines || match.Recent[from-1].Version >= own); from-- {
		for i := range match.Recent[from-1].Events {
			if match.Recent[from-1].Events[i].VisibleTo(viewer) {
				lines++
			}
		}
	}
	return match.Recent[from:]
}

// LogLines lists what the viewer may read, newest first.
func LogLines(view *matchview.View, match *table.Snapshot, entries []table.Entry) []matchview.LogLine {
	viewer := view.Viewer
	count := 0
	for i := range entries {
		count += len(entries[i].Events)
	}
	lines := make([]matchview.LogLine, 0, count)
	for i := len(entries) - 1; i >= 0; i-- {
		entry := &entries[i]
		isNew := viewer >= 0 && match.Marks[viewer].Moved > 0 && entry.Version > match.Marks[viewer].Moved
		for _, event := range slices.Backward(entry.Events) {
			if event.VisibleTo(viewer) {
				lines = append(lines, matchview.LogLine{Text: match.Word(event, view.Language), Says: event.Says, Version: entry.Version, New: isNew, Private: len(event.Only) > 0})
			}
		}
	}
	return lines
}

// PastView is a stored state as a viewer may see it, with nothing to play.
func (v *Visit) PastView(then *game.Match, viewer game.Seat) *matchview.View {
	view := v.bareView(viewer)
	for _, seat := range v.Match.Seats {
		view.Players = append(view.Players, matchview.Player{Name: view.Names[seat.Number], Emblem: seat.Emblem, Bot: seat.Bot != ""})
	}
	view.Night.Hosted = v.Match.NightID != ""
	v.addPlay(view, then, nil)
	return view
}

// hintPath is where this viewpoint may ask for a hint, or "".
func (v *Visit) hintPath(at Viewpoint) string {
	prompt, _ := v.Match.Play.PromptFor(at.Viewer)
	if prompt.Routine || hints.Check(v.Match, at.Viewer) != nil {
		return ""
	}
	return paths.AtVersion(v.showing(paths.Match(v.Match.ID).Hint(), at.Viewer), v.Match.Version)
}

// undoPath is where this browser can take a move back, if it can. On a shared
// device, that ends once the next player has lifted the curtain.
func (v *Visit) undoPath(at Viewpoint) string {
	for _, number := range v.Held {
		seat := game.Seat(number)
		if v.Match.MayUndo(seat) && (seat == at.Viewer || at.Curtain >= 0 || !v.Match.Rules.Secrets) {
			return paths.AsSeat(paths.Match(v.Match.ID).Undo(), number)
		}
	}
	return ""
}
