package letters

import (
	"cmp"
	"context"

	"quarterdeck/internal/league"
	"quarterdeck/internal/mail"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/notice"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules"
)

// maxLeaders is how much of a league's table a mail lists.
const maxLeaders = 8

func (w *Writer) aboutLeague(ctx context.Context, queued *models.Mail, reader notice.Reader) (*mail.Letter, error) {
	record, err := w.Leagues.Record(ctx, queued.LeagueID)
	if err != nil {
		return nil, err
	}
	person := record.PersonAt(queued.Address)
	if person == nil || person.Withdrawn || person.Bounce != "" {
		return nil, nil
	}
	chosen, err := w.Store.ChoiceAtPlace(ctx, person.ID)
	if err != nil {
		return nil, err
	}
	if ctx, err = w.inLanguage(ctx, queued.Address, cmp.Or(chosen, person.Lang)); err != nil {
		return nil, err
	}
	facts := notice.League{
		Reader: reader, Kind: queued.Kind, Name: record.Name, Link: w.BaseURL() + paths.PlaceLink(league.MailToken(*person)),
		Format: record.Format, Joined: person.Joined, Started: record.Status != models.Lobby,
	}
	if facts.Game, err = rules.Find(record.Game); err != nil {
		return nil, err
	}
	if !person.Joined {
		if facts.Inviter, err = w.hostOf(ctx, record); err != nil {
			return nil, err
		}
	}
	if queued.Kind == models.LeagueResultMail {
		standings := record.ReadIn(msg.In(ctx)).Standings()
		facts.Champions = league.Champions(standings)
		for i, standing := range standings {
			if i < maxLeaders {
				facts.Leaders = append(facts.Leaders, notice.Placed{Name: standing.Name, Rank: standing.Rank, Points: standing.Points, Withdrawn: standing.Person.Withdrawn})
			}
			if standing.Person.ID == person.ID {
				facts.Rank = standing.Rank
			}
		}
	}
	words, err := w.Views.League(ctx, facts)
	letter := newLetter(ctx, queued, reader, words)
	letter.Thread = []string{record.ID}
	return letter, err
}

// hostOf names a league's host as its page does, if they play. A program's league has no host.
func (w *Writer) hostOf(ctx context.Context, record league.Record) (string, error) {
	if len(record.HostIDs) == 0 {
		return "", nil
	}
	host, err := w.Store.Profile(ctx, record.HostIDs[0])
	if place, plays := record.PlaceOf(host); plays && place.Own {
		return record.Names()[place.PersonID], nil
	}
	return host.Name, unlessGone(err)
}

// leagueOf names a match's league. One that has been deleted meanwhile has no name.
func (w *Writer) leagueOf(ctx context.Context, match *table.Snapshot) (string, error) {
	if match.LeagueID == "" {
		return "", nil
	}
	stored, err := w.Store.League(ctx, match.LeagueID)
	return stored.Name, unlessGone(err)
}
