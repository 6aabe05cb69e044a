package models

import "context"

// ChoiceAtSeat gives the language that somebody chose who came to a seat by its mailed link, or "".
func (s *Store) ChoiceAtSeat(ctx context.Context, matchID string, seat int) (string, error) {
	return value[string](s.read(ctx), args{"match": matchID, "seat": seat},
		"SELECT COALESCE(max(p.lang), '') FROM holds h JOIN profiles p ON p.id = h.profile_id WHERE h.match_id = @match AND h.seat = @seat AND h.by_mail")
}

// ChoiceAtPlace is ChoiceAtSeat for a place in a league.
func (s *Store) ChoiceAtPlace(ctx context.Context, personID string) (string, error) {
	return value[string](s.read(ctx), args{"person": personID},
		"SELECT COALESCE(max(p.lang), '') FROM league_holds h JOIN profiles p ON p.id = h.profile_id WHERE h.person_id = @person AND h.by_mail")
}
