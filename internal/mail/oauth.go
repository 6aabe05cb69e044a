package mail

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync"

	"golang.org/x/oauth2"

	"quarterdeck/models"
)

// OAuth is what logging in with XOAUTH2 takes.
type OAuth struct {
	TokenURL, ClientID, ClientSecret, RefreshToken string
}

// UseOAuth has the server log in with access tokens in place of a password.
func (s *Server) UseOAuth(settings OAuth) error {
	address, err := url.Parse(settings.TokenURL)
	_, hasPassword := s.user.Password()
	switch {
	case settings.TokenURL == "" || settings.ClientID == "" || settings.RefreshToken == "":
		return errors.New("XOAUTH2 needs all of --smtp-oauth-token-url, --smtp-oauth-client-id and --smtp-oauth-refresh-token")
	case err != nil || address.Host == "" || (address.Scheme != "https" && (address.Scheme != "http" || !isLoopback(address.Hostname()))):
		return errors.New("--smtp-oauth-token-url must start with https://, since it is sent the refresh token")
	case s.user.Username() == "" || hasPassword:
		return errors.New("with XOAUTH2, --smtp names the account and no password: smtp://you%40example.org@host:587")
	}
	s.tokens = &tokens{OAuth: settings, host: address.Host, refresh: settings.RefreshToken}
	return nil
}

// RefreshTokenReplaced reports whether the provider has issued a new refresh token.
func (s *Server) RefreshTokenReplaced() bool {
	if s.tokens == nil {
		return false
	}
	s.tokens.mu.Lock()
	defer s.tokens.mu.Unlock()
	return s.tokens.refresh != s.tokens.RefreshToken
}

// tokens trades a refresh token for access tokens, and keeps each until it expires.
type tokens struct {
	OAuth
	host string
	// store, if set, keeps a replaced refresh token for restarts and other servers.
	store *models.Store

	mu      sync.Mutex
	current *oauth2.Token
	refresh string
	// unsaved is set while the store lacks the latest refresh token.
	unsaved bool
}

func (t *tokens) access(ctx context.Context) (string, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.current.Valid() {
		return t.current.AccessToken, nil
	}
	// A token kept under other settings is passed over, so changing the flag takes effect.
	origin := sha256.Sum256([]byte(t.TokenURL + "\x00" + t.ClientID + "\x00" + t.RefreshToken))
	if t.store != nil && !t.unsaved {
		kept, err := t.store.RefreshToken(ctx, origin[:])
		if err != nil {
			return "", &Failure{advice: "cannot read the refresh token from the database", detail: err.Error()}
		}
		t.refresh = cmp.Or(kept, t.refresh)
	}
	token, err := t.fetch(ctx)
	if err != nil {
		return "", t.explain(err)
	}
	t.current, t.refresh, t.unsaved = token, token.RefreshToken, t.unsaved || token.RefreshToken != t.refresh
	if t.store != nil && t.unsaved {
		err := t.store.KeepRefreshToken(ctx, origin[:], t.refresh)
		if t.unsaved = err != nil; t.unsaved {
			slog.Error("keeping the mail provider's new refresh token", "error", err)
		}
	}
	return token.AccessToken, nil
}

func (t *tokens) fetch(ctx context.Context) (*oauth2.Token, error) {
	// A redirect would take the secrets to an address that nobody named.
	client := &http.Client{Timeout: patience / 2, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	config := oauth2.Config{
		ClientID: t.ClientID, ClientSecret: t.ClientSecret, Endpoint: oauth2.Endpoint{TokenURL: t.TokenURL, AuthStyle: oauth2.AuthStyleInParams},
	}
	return config.TokenSource(context.WithValue(ctx, oauth2.HTTPClient, client), &oauth2.Token{RefreshToken: t.refresh}).Token()
}

// distrust drops an access token that the mail server did not take.
func (t *tokens) distrust() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.current = nil
}

// explain leaves out the body of an answer, which may repeat the request.
func (t *tokens) explain(err error) *Failure {
	failure := &Failure{advice: fmt.Sprintf("%s gave no access token: check --smtp-oauth-token-url", t.host), detail: err.Error()}
	if request, ok := errors.AsType[*url.Error](err); ok {
		failure.detail = request.Err.Error()
	}
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		failure.detail = fmt.Sprintf("status %d", refusal.Response.StatusCode)
		switch refusal.ErrorCode {
		case "invalid_grant":
			failure.advice = fmt.Sprintf("%s refused the refresh token, which has expired or was revoked: give --smtp-oauth-refresh-token a new one", t.host)
		case "invalid_client", "unauthorized_client":
			failure.advice = fmt.Sprintf("%s refused the client: check --smtp-oauth-client-id and --smtp-oauth-client-secret", t.host)
		default:
			return failure
		}
		failure.detail = refusal.ErrorCode
	}
	return failure
}
