package accounts

import (
	"context"
	"errors"
	"strings"

	"quarterdeck/internal/rating"
	"quarterdeck/models"
)

type object = map[string]any

// Export gathers all that is stored about a person, but for their secret links.
func (s *Service) Export(ctx context.Context, profile *models.Profile) (map[string]any, error) {
	owned, err := s.store.Belongings(ctx, profile)
	if err != nil {
		return nil, err
	}
	results, err := s.store.Results(ctx, profile.ID)
	if err != nil {
		return nil, err
	}
	mailbox, err := s.store.Mailbox(ctx, profile.Address)
	if err != nil && !errors.Is(err, models.ErrNotFound) {
		return nil, err
	}
	pushes, err := s.exportPush(ctx, profile)
	if err != nil {
		return nil, err
	}
	exported := withLanguage(profile.Lang, object{
		"push": pushes,
		"name": profile.Name, "emblem": profile.Emblem, "address": profile.Address, "created": profile.Created.Time().UTC(),
		"mail": object{"stopped": mailbox.Stopped, "turns": !mailbox.NoTurns, "reminders": !mailbox.NoReminders, "results": !mailbox.NoResults, "time_zone": mailbox.Zone},
		"seats": each(owned.Seats, func(seat models.Seat) object {
			return withLanguage(seat.Lang, object{
				"match": seat.MatchID, "seat": seat.Number, "name": seat.Name, "address": seat.Address, "orders": strings.Fields(seat.Orders), "lets_watch": seat.LetsWatch,
			})
		}),
		"results": each(results, func(result models.Result) object {
			row := object{"match": result.MatchID, "game": result.Game, "place": result.Place, "outcome": result.Outcome, "finished": result.Finished.Time().UTC()}
			if result.Rated {
				row["rating"] = rating.Points(result.Skill)
			}
			return row
		}),
		"game_nights": each(owned.Names, func(person models.NightPerson) object { return object{"name": person.Name} }),
		"chat": each(owned.Chats, func(chat models.Chat) object {
			row := object{"match": chat.MatchID, "text": chat.Text, "made": chat.Made.Time().UTC()}
			if chat.Phrase != "" {
				row["phrase"] = chat.Phrase
			}
			return row
		}),
	})
	return exported, errors.Join(s.exportCompany(ctx, profile, exported), s.exportSoloPlay(ctx, profile, exported))
}

// withLanguage adds a language to what is exported, if one was chosen.
func withLanguage(lang string, exported object) object {
	if lang != "" {
		exported["language"] = lang
	}
	return exported
}

func each[T any](rows []T, describe func(T) object) []object {
	described := make([]object, len(rows))
	for i, row := range rows {
		described[i] = describe(row)
	}
	return described
}
