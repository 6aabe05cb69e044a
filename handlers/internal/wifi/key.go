package wifi

import (
	"context"
	"net/http"
	"time"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/secret"
)

// proofHeader answers a HEAD request for a ticket's address.
const proofHeader = "Quarterdeck-Proof"

// Key makes the tickets that a Switch accepts, in its own process or in another.
// It is never sent anywhere, and neither a ticket nor a proof gives it away.
type Key string

// NewPath is where to send one more browser.
func (k Key) NewPath() string { return paths.ClaimWifi(k.ticket(secret.ID())) }

func (k Key) ticket(id string) string { return id + secret.Derive("ticket", string(k), id) }

func (k Key) made(ticket string) bool {
	return len(ticket) > secret.IDLength && secret.Equal(ticket, k.ticket(ticket[:secret.IDLength]))
}

func (k Key) proof(challenge string) string { return secret.Derive("proof", string(k), challenge) }

// IsKnownAt reports whether the server at an address has this key. Any other
// program there is sent only a random word.
func (k Key) IsKnownAt(ctx context.Context, address string) bool {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	challenge := secret.Text()
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, address+paths.ClaimWifi(challenge), nil)
	if err != nil {
		return false
	}
	// A bare transport follows no redirect, and uses no proxy.
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return secret.Equal(response.Header.Get(proofHeader), k.proof(challenge))
}
