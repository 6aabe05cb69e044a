package keeper

import (
	"context"
	"encoding/hex"
	"errors"
	"strconv"
	"time"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

// LinkLasts is how long a link to the console works.
const LinkLasts = 15 * time.Minute

// The names under which the database keeps what Link needs.
const (
	keyName     = "owner"
	addressName = "address"
)

// Key signs the links to the console, and the keys of members' programs.
type Key []byte

// LoadKey reads the installation's key, and makes it on first use.
func LoadKey(ctx context.Context, store *models.Store) (Key, error) {
	return store.Secret(ctx, keyName)
}

// NoteAddress tells the owner command where the server is.
func NoteAddress(ctx context.Context, store *models.Store, baseURL string) error {
	return store.Remember(ctx, addressName, baseURL)
}

// Link makes a link to the console of the server that last started on a data folder
// or, if url is set, on a PostgreSQL database. Whoever can read those is the owner.
func Link(folder, url string) (string, error) {
	kept, err := models.PeekKeys(folder, url, keyName, addressName)
	if err != nil {
		return "", err
	}
	if len(kept[keyName]) == 0 || len(kept[addressName]) == 0 {
		return "", errors.New("this version has not served that database yet; start the server, and then ask again")
	}
	return string(kept[addressName]) + paths.OwnerLink(Key(kept[keyName]).token(time.Now().Add(LinkLasts))), nil
}

func (k Key) token(until time.Time) string {
	moment := strconv.FormatInt(until.Unix(), 36)
	return k.sign("console", moment) + moment
}

func (k Key) sign(purpose, text string) string {
	return secret.Derive(purpose, hex.EncodeToString(k), text)
}

// signed gives the text of a token that was signed for a purpose.
func (k Key) signed(purpose, token string) (text string, valid bool) {
	signature, text := token[:min(len(token), secret.IDLength)], token[min(len(token), secret.IDLength):]
	return text, secret.Equal(signature, k.sign(purpose, text))
}

// Check refuses a token that Link did not make lately.
func (k Key) Check(token string) error {
	moment, valid := k.signed("console", token)
	if until, err := strconv.ParseInt(moment, 36, 64); !valid || err != nil || time.Now().Unix() > until {
		return refusal.New(refusal.Unknown, "keeper.refusal.dead-link")
	}
	return nil
}

// ProgramKey lets a member's programs create things on a server that is by invitation.
func (k Key) ProgramKey(profileID string) string { return k.sign("program", profileID) + profileID }

// ProgramOf gives the profile whose ProgramKey a token is.
func (k Key) ProgramOf(token string) (profileID string, valid bool) {
	return k.signed("program", token)
}
