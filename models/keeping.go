package models

import (
	"context"
	"strings"

	"gorm.io/gorm"
)

// Roles is what the server's owner has decided about a profile.
type Roles struct {
	// An Owner has the console. A Member may create things on a server that is by invitation.
	Owner, Member, Banned bool
	// InvitedBy is the profile whose invitation made it a member, while that is there.
	InvitedBy string
}

// MakeOwner gives a profile the console.
func (s *Store) MakeOwner(ctx context.Context, id string) error {
	return s.submit(ctx, "", statements(args{"id": id}, "UPDATE profiles SET owner = TRUE, member = TRUE, banned = FALSE WHERE id = @id"))
}

// MakeMember lets a profile create things on a server that is by invitation.
func (s *Store) MakeMember(ctx context.Context, id string) error {
	return s.submit(ctx, "", statements(args{"id": id}, "UPDATE profiles SET member = TRUE WHERE id = @id"))
}

// RemoveOwner takes the console from a profile, which stays a member.
func (s *Store) RemoveOwner(ctx context.Context, id string) error {
	return s.submit(ctx, "", statements(args{"id": id}, "UPDATE profiles SET owner = FALSE WHERE id = @id"))
}

// SetBanned bans a profile or lifts its ban. Either way its invitations end.
func (s *Store) SetBanned(ctx context.Context, id string, banned bool) error {
	return s.write(ctx, statements(args{"id": id, "banned": banned},
		"UPDATE profiles SET banned = @banned WHERE id = @id", "DELETE FROM invitations WHERE profile_id = @id AND @banned"))
}

// copyRoles gives a profile (@id) the membership of a guest (@guest) and, if the guest ends (@moves), all else that it was.
func copyRoles(tx *gorm.DB, named args) error {
	const guest = " FROM profiles g WHERE g.id = @guest"
	return execute(tx, named,
		"UPDATE profiles SET member = TRUE, invited_by = g.invited_by"+guest+" AND g.member AND NOT g.banned AND profiles.id = @id AND NOT profiles.member",
		"UPDATE profiles SET owner = (profiles.owner OR g.owner), ranked = (profiles.ranked OR g.ranked)"+guest+" AND profiles.id = @id AND @moves",
		"UPDATE profiles SET invited_by = @id WHERE invited_by = @guest AND invited_by <> '' AND @moves",
		"UPDATE invitations SET profile_id = @id WHERE profile_id = @guest AND @moves",
		"UPDATE reports SET reporter_id = @id WHERE reporter_id = @guest AND @moves",
		"UPDATE reports SET subject_id = @id WHERE subject_id = @guest AND @moves")
}

// FindProfiles lists those whose names hold a text, the newest first. With none, it lists the owners and the banned.
func (s *Store) FindProfiles(ctx context.Context, text string, wanted Range) ([]Profile, error) {
	query := s.read(ctx).Where("owner OR banned")
	if text != "" {
		pattern := "%" + strings.NewReplacer("!", "!!", "%", "!%", "_", "!_").Replace(text) + "%"
		query = s.read(ctx).Where("lower(name) LIKE lower(?) ESCAPE '!' AND NOT unclaimed", pattern)
	}
	return all[Profile](query.Order("created DESC, id").Offset(wanted.Offset).Limit(wanted.Limit))
}

// RemoveName gives a profile another name, wherever it has had a seat, a place or a block. It returns the matches.
func (s *Store) RemoveName(ctx context.Context, profile *Profile, name string) (touched []string, err error) {
	named := profile.named()
	named["name"] = name
	err = s.erase(ctx, func(tx *gorm.DB) error {
		err := execute(tx, named, "UPDATE profiles SET name = @name WHERE id = @id", "UPDATE blocks SET name = @name WHERE blocked_id = @id")
		if err == nil {
			err = editPlaces(tx, named, ownPlaces, func(person *LeaguePerson) error {
				person.Name, person.Unnamed = name, false
				return nil
			})
		}
		if err != nil {
			return err
		}
		seats := tx.Where("(match_id, number) IN (SELECT match_id, seat FROM holds WHERE profile_id = @id AND (own OR by_mail) UNION "+seatsOfPlaces+")", named)
		touched, err = editSeats(tx, seats, func(seat *Seat) { seat.Name = name })
		return err
	})
	return touched, err
}

// RemoveSeatName gives one seat another name, and with it the seat's place in its league.
func (s *Store) RemoveSeatName(ctx context.Context, matchID string, number int, name string) error {
	named := args{"match": matchID, "seat": number}
	return s.erase(ctx, func(tx *gorm.DB) error {
		if _, err := editSeats(tx, tx.Where("match_id = @match AND number = @seat AND name <> ''", named), func(seat *Seat) { seat.Name = name }); err != nil {
			return err
		}
		return editPlaces(tx, named, "SELECT person_id FROM league_seats WHERE"+atSeat, func(person *LeaguePerson) error {
			person.Name = name
			return nil
		})
	})
}

// EraseChat removes one message of a match.
func (s *Store) EraseChat(ctx context.Context, matchID string, stamp int) error {
	return s.erase(ctx, statements(args{"id": matchID, "stamp": stamp},
		"UPDATE matches SET stamp = stamp + 1 WHERE id = @id", "DELETE FROM chats WHERE match_id = @id AND stamp = @stamp"))
}

// UnfinishedMatchesOf lists the matches outside game nights that a profile plays or made, and that still go on.
func (s *Store) UnfinishedMatchesOf(ctx context.Context, profile *Profile) ([]string, error) {
	return scan[string](s.read(ctx), profile.named(), `SELECT id FROM matches WHERE status <> 'over' AND night_id = ''
		AND id IN (SELECT match_id FROM (`+heldSeats+`) held UNION SELECT match_id FROM match_hosts WHERE profile_id = @id)`)
}

// Totals counts what the server holds.
type Totals struct{ Profiles, Unfinished, Leagues, Reports int }

// Totals reads them. It counts only the leagues that are not over.
func (s *Store) Totals(ctx context.Context) (Totals, error) {
	return value[Totals](s.read(ctx), nil, `SELECT (SELECT COUNT(*) FROM profiles) AS profiles, (SELECT COUNT(*) FROM matches WHERE status <> 'over') AS unfinished,
		(SELECT COUNT(*) FROM leagues WHERE status <> 'over') AS leagues, (SELECT COUNT(*) FROM reports) AS reports`)
}
