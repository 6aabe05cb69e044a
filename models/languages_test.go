package models

import (
	"errors"
	"testing"
	"time"
)

func TestLanguagesAreKeptUntilTheirPersonIsErased(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		ann := &Profile{ID: "ann", Address: "ann@example.org"}
		must(t, store.CreateProfile(ann))
		must(t, store.SetProfileLang(t.Context(), ann.ID, "es"))
		match := storedMatch(t, store, "m")
		match.Stamp, match.Seats[0].Mailing = 2, Mailing{Address: ann.Address, Lang: "de"}
		must(t, store.Commit(&Change{Match: match, Terms: true, Mails: []Mail{{ID: "mail", Address: ann.Address, Lang: "pl"}}}))

		profile, err := store.Profile(t.Context(), ann.ID)
		must(t, err)
		match, err = store.Match(t.Context(), "m")
		must(t, err)
		mail, err := store.ClaimMail(t.Context(), -time.Second)
		must(t, err)
		if got := profile.Lang + match.Seats[0].Lang + mail.Lang; got != "esdepl" {
			t.Errorf("the profile, seat and mail have %q", got)
		}

		_, err = store.DeleteProfile(ann)
		must(t, err)
		match, err = store.Match(t.Context(), "m")
		must(t, err)
		mails, err := store.QueuedMails(t.Context())
		must(t, err)
		if _, err := store.Profile(t.Context(), ann.ID); !errors.Is(err, ErrNotFound) || match.Seats[0].Lang != "" || mails != 0 {
			t.Errorf("reading the profile gave %v, its seat has %q, and %d mails are left", err, match.Seats[0].Lang, mails)
		}
	})
}
