package visit

import (
	"cmp"
	"context"
	"slices"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/bots"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
)

// addFinale adds what only a finished match's own board shows, because it takes the store to
// find it. The verdict matters more, so a part that cannot be read is left out.
func (v *Visit) addFinale(view *matchview.View) *matchview.View {
	if !view.Over || view.Night.Discarded {
		return view
	}
	// Others may be sent this rendering, so it must not depend on this browser's staying.
	ctx := context.WithoutCancel(v.Ctx())
	var err error
	view.Finale.Columns, err = table.Memo(v.Match, scoreboardKey{}, func() ([]matchview.Column, error) { return v.scoreboard(ctx, view) })
	if err != nil {
		web.LogFailure(v, "reading a match's facts", err)
	}
	if view.Company.Ratings, err = v.ratingChanges(ctx); err != nil {
		web.LogFailure(v, "reading a match's ratings", err)
	}
	if view.Finale.Climb, err = v.climb(ctx); err != nil {
		web.LogFailure(v, "reading a ladder", err)
	}
	if view.Finale.Record, err = v.record(ctx, view); err != nil {
		web.LogFailure(v, "reading a record against a rival", err)
	}
	return view
}

type scoreboardKey struct{}

// scoreboard is the same for everyone, so it is made from what a spectator may know.
func (v *Visit) scoreboard(ctx context.Context, view *matchview.View) (columns []matchview.Column, err error) {
	facts := view.Board.Facts(v.Match.Play.View(game.Spectator))
	if len(facts) == 0 {
		return nil, nil
	}
	steps, err := v.finder.Tables.History(ctx, v.Match)
	if err != nil {
		return nil, err
	}
	var log []msg.Msg
	for _, step := range steps {
		events, err := step.Events()
		if err != nil {
			return nil, err
		}
		for _, event := range events {
			if event.VisibleTo(game.Spectator) {
				log = append(log, event.Says)
			}
		}
	}
	for _, fact := range facts {
		if numbers := fact.Tally(len(v.Match.Seats), log); numbers != nil {
			columns = append(columns, matchview.Column{Label: fact.Label, BySeat: numbers})
		}
	}
	return columns, nil
}

// record is against the best-placed other person, or else against bots that are all of one level.
func (v *Visit) record(ctx context.Context, view *matchview.View) (record matchview.Record, err error) {
	match := v.Match
	if len(v.Held) != 1 || len(match.Seats) < 2 || match.NightID != "" {
		return record, nil
	}
	others := slices.Delete(slices.Clone(match.Seats), v.Held[0], v.Held[0]+1)
	slices.SortStableFunc(others, func(a, b models.Seat) int {
		return cmp.Compare(view.Players[a.Number].Rank, view.Players[b.Number].Rank)
	})
	if i := slices.IndexFunc(others, func(seat models.Seat) bool { return seat.ProfileID != "" && seat.ProfileID != v.Profile.ID }); i >= 0 {
		record.Rival = game.Seat(others[i].Number)
		record.Rivalry, err = v.finder.Store.AgainstPerson(ctx, v.Profile.ID, others[i].ProfileID, &match.Match)
	} else if level := others[0].Bot; level != "" && !slices.ContainsFunc(others, func(seat models.Seat) bool { return seat.Bot != level }) {
		if record.Rival = game.Seat(others[0].Number); bots.CaptainOf(level) == nil {
			record.Bots = bots.Level{ID: level}.Message()
		}
		record.Rivalry, err = v.finder.Store.AgainstBots(ctx, v.Profile.ID, level, &match.Match)
	}
	return record, err
}
