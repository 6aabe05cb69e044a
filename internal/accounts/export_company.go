package accounts

import (
	"context"
	"errors"
	"maps"
	"math"

	"quarterdeck/models"
)

// exportCompany adds what is stored of a person among others: leagues, blocks, reports and membership.
func (s *Service) exportCompany(ctx context.Context, profile *models.Profile, exported object) error {
	everything := models.Range{Limit: math.MaxInt32}
	leagues, leaguesErr := s.store.LeaguesOf(ctx, profile, everything)
	places, placesErr := s.store.PlacesOf(ctx, profile)
	blocks, blocksErr := s.store.Blocks(ctx, profile.ID, everything)
	reports, reportsErr := s.store.ReportsBy(ctx, profile.ID)
	invitations, invitationsErr := s.store.InvitationsBy(ctx, profile.ID)
	maps.Copy(exported, object{
		"on_leaderboards": profile.Ranked, "owner": profile.Owner, "member": profile.Member, "invited": profile.InvitedBy != "", "banned": profile.Banned,
		"leagues": each(leagues, func(league models.OwnLeague) object {
			return object{"league": league.ID, "name": league.Name, "game": league.Game, "status": league.Status, "host": league.Hosting}
		}),
		"league_places": each(places, func(person models.LeaguePerson) object {
			return withLanguage(person.Lang, object{"league": person.LeagueID, "name": person.Name, "address": person.Address, "withdrawn": person.Withdrawn})
		}),
		"blocks": each(blocks, func(block models.Block) object {
			return object{"name": block.Name, "since": block.Created.Time().UTC()}
		}),
		"reports": each(reports, func(report models.Report) object {
			return object{"match": report.MatchID, "seat": report.Seat, "reason": report.Reason, "text": report.Text, "made": report.Created.Time().UTC()}
		}),
		"invitations": each(invitations, func(invitation models.Invitation) object {
			return object{"places": invitation.Places, "expires": invitation.Expires.Time().UTC()}
		}),
	})
	return errors.Join(leaguesErr, placesErr, blocksErr, reportsErr, invitationsErr)
}
