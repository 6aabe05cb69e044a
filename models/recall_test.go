package models

import (
	"testing"

	"gorm.io/gorm"
)

func TestWhatIsRememberedOfABrowserFollowsEveryWrite(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		ctx, match, ann := t.Context(), storedMatch(t, store, "m"), &Profile{ID: "ann", Name: "Ann"}
		must(t, store.CreateProfile(ann))
		want := func(name string, holds int) {
			t.Helper()
			for range 2 {
				known, err := store.Device(ctx, "phone")
				must(t, err)
				rights, err := store.Rights(ctx, ann, match)
				if must(t, err); known.Name != name || len(rights.Holds) != holds {
					t.Fatalf("the phone is %q with the holds %v, want %q with %d", known.Name, rights.Holds, name, holds)
				}
			}
		}
		must(t, store.write(ctx, func(tx *gorm.DB) error { return bindDevice(tx, Device{ID: "phone"}, ann.ID) }))
		want("Ann", 0)
		must(t, store.HoldByLink(ann.ID, match.ID, 0, false))
		want("Ann", 1)
		_, err := store.StyleProfile(ann.ID, "Anne", "")
		must(t, err)
		want("Anne", 1)
		// The hold goes by a cascade, which no statement names.
		must(t, store.EraseMatch(ctx, match.ID))
		want("Anne", 0)
		must(t, store.SignOutProfile(ctx, ann.ID))
		want("", 0)
	})
}
