package accounts

import (
	"cmp"
	"context"

	"quarterdeck/models"
)

// exportPush leaves out the keys, with which a push is encrypted for its device.
func (s *Service) exportPush(ctx context.Context, profile *models.Profile) (object, error) {
	subs, err := s.store.Subscriptions(ctx, profile.ID)
	return object{
		"turns_by": cmp.Or(string(profile.TellBy), "both"),
		"devices": each(subs, func(sub models.Subscription) object {
			return withLanguage(sub.Lang, object{"endpoint": sub.Endpoint, "browser": sub.Browser, "platform": sub.Platform, "created": sub.Created.Time().UTC()})
		}),
	}, err
}
