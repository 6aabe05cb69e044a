package leagues

import (
	"cmp"
	"slices"

	"quarterdeck/internal/league"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules"
	leagueview "quarterdeck/views/league"
)

// latestMatches is how many the league's own page lists.
const latestMatches = 8

func viewOf(record league.Record, me *models.Profile) (view leagueview.League, err error) {
	place, _ := record.PlaceOf(me)
	view = leagueview.League{League: record.League, Limits: limits, Host: record.Hosts(me), SignedIn: me.Address != ""}
	standings := record.Standings()
	view.Players = make([]leagueview.Player, len(standings))
	for i, standing := range standings {
		person, you := standing.Person, standing.Person.ID == place.PersonID
		view.Players[i] = leagueview.Player{
			ID: person.ID, Name: standing.Name, Emblem: person.Emblem, You: you, Bot: person.Bot != "", Invited: !person.Joined,
			Unconfirmed: person.Address != "" && !person.Confirmed, Bounced: person.Bounce != "" && (you || view.Host), Withdrawn: person.Withdrawn, Out: standing.Out,
			Rank: standing.Rank, Points: standing.Points, Wins: standing.Wins, Played: standing.Played,
		}
		if !person.Joined && slices.Contains(record.HostIDs, me.ID) {
			view.Players[i].Address = person.Address
		}
		if you {
			view.JustConfirmed = place.ByMail && person.Confirmed && person.Bounce == "" && standing.Played == 0
			view.You, view.MayConfirm = &view.Players[i], place.ByMail && view.Players[i].Unconfirmed && !person.Withdrawn
		}
	}
	if record.Status == models.Over {
		view.Champions = league.Champions(standings)
	}
	for _, fixture := range record.Fixtures() {
		if view.Planned++; fixture.Decided() {
			view.Decided++
		}
	}
	begun := begunMatches(record)
	view.Begun, view.Latest = len(begun), matchViews(record, begun[:min(len(begun), latestMatches)], "")
	if view.You != nil && !view.You.Withdrawn {
		view.Own = matchViews(record, record.Running(place.PersonID), place.PersonID)
	}
	view.Bracket = bracketView(record, place.PersonID)
	view.Rules, err = rules.Find(record.Game)
	return view, err
}

// begunMatches lists the running matches and then the finished, each with the latest first. Ids follow the time.
func begunMatches(record league.Record) []league.Fixture {
	begun := slices.DeleteFunc(record.Fixtures(), func(fixture league.Fixture) bool { return fixture.MatchID() == "" })
	slices.SortFunc(begun, func(a, b league.Fixture) int {
		return cmp.Or(min(a[0].Place, 1)-min(b[0].Place, 1), secret.CompareTimes(b.MatchID(), a.MatchID()), b[0].Fixture-a[0].Fixture)
	})
	return begun
}

func matchViews(record league.Record, fixtures []league.Fixture, viewerID string) []leagueview.Match {
	shown, matches := record.Names(), make([]leagueview.Match, len(fixtures))
	for i, fixture := range fixtures {
		match := &matches[i]
		match.ID, match.Seat = fixture.MatchID(), fixture.SeatOf(viewerID)
		for _, seat := range fixture.Present() {
			if match.Names = append(match.Names, shown[seat.PersonID]); seat.PersonID != viewerID {
				match.Others = append(match.Others, shown[seat.PersonID])
			}
			if fixture.Decided() && slices.Contains(fixture.Leaders(), seat.PersonID) {
				match.Leaders = append(match.Leaders, shown[seat.PersonID])
			}
		}
	}
	return matches
}

func bracketView(record league.Record, viewerID string) (rounds [][]leagueview.Tie) {
	shown := record.Names()
	for _, ties := range record.Bracket() {
		views := make([]leagueview.Tie, len(ties))
		for i, tie := range ties {
			view := &views[i]
			view.Awaited, view.Decided = tie.Awaited, tie.Decided
			for _, id := range tie.Entrants {
				view.Entrants = append(view.Entrants, leagueview.Entrant{Name: shown[id], You: id == viewerID, Won: id == tie.Winner, Left: record.Person(id).Withdrawn})
			}
			for _, fixture := range tie.Fixtures {
				if fixture.MatchID() != "" {
					view.MatchID, view.Attempts = fixture.MatchID(), view.Attempts+1
				}
			}
		}
		rounds = append(rounds, views)
	}
	return rounds
}
