package apptest

import (
	"encoding/json"
	"net/http"
	"testing"
)

// API is a client of the JSON API. Its types are written out here, and not
// shared with the server, so that a renamed field fails the tests.
type API struct{ *Client }

// NewAPI returns a client of the server at this URL.
func NewAPI(t testing.TB, base string) *API { return &API{NewClient(t, base)} }

// API returns a client of the server.
func (s *Server) API() *API { return NewAPI(s.t, s.URL) }

// Seat asks for a person, by name, or a bot, by level.
type Seat struct {
	Name  string `json:"name,omitempty"`
	Bot   string `json:"bot,omitempty"`
	Email string `json:"email,omitempty"`
}

// NewMatch is the request that creates a match.
type NewMatch struct {
	Game            string         `json:"game"`
	Rules           int            `json:"rules,omitempty"`
	Seats           []Seat         `json:"seats"`
	Options         map[string]any `json:"options,omitempty"`
	Hints           *bool          `json:"hints,omitempty"`
	Pace            string         `json:"pace,omitempty"`
	DecisionSeconds int            `json:"decision_seconds,omitempty"`
	OnTimeout       string         `json:"on_timeout,omitempty"`
	Undo            *bool          `json:"undo,omitempty"`
}

// Match is a created match, with the keys to its seats.
type Match struct {
	ID    string `json:"id"`
	URL   string `json:"url"`
	Seats []struct {
		Seat       int    `json:"seat"`
		Token      string `json:"token"`
		URL        string `json:"url"`
		Invitation string `json:"invitation"`
	} `json:"seats"`
	api *API
}

// View is a match as one seat or a spectator sees it.
type View struct {
	ID       string          `json:"id"`
	Game     string          `json:"game"`
	Version  int             `json:"version"`
	Status   string          `json:"status"`
	Seat     *int            `json:"seat"`
	Waiting  []int           `json:"waiting"`
	Moves    []string        `json:"moves"`
	View     json.RawMessage `json:"view"`
	Winners  []int           `json:"winners"`
	CanUndo  bool            `json:"can_undo"`
	SeedHash string          `json:"seed_hash"`
	Seed     string          `json:"seed"`
}

// Spectator stands for a caller without a token.
const Spectator = -1

// Call sends a request under /api/v1. A string body goes as it is, any other as JSON.
func (a *API) Call(method, path, token string, body any) *Response {
	a.t.Helper()
	text, isText := body.(string)
	if !isText && body != nil {
		encoded, err := json.Marshal(body)
		if err != nil {
			a.t.Error(err)
		}
		text = string(encoded)
	}
	return a.Do(method, "/api/v1"+path, text, append(bearer(token), "Content-Type", "application/json")...)
}

func bearer(token string) []string {
	if token == "" {
		return nil
	}
	return []string{"Authorization", "Bearer " + token}
}

// Decode reads a JSON answer that must have this status.
func Decode[T any](t testing.TB, response *Response, status int) T {
	t.Helper()
	var value T
	if response.Status != status {
		t.Fatalf("%s answered %d, want %d: %.300s", response.URL.Path, response.Status, status, response.Body)
	}
	if err := json.Unmarshal([]byte(response.Body), &value); err != nil {
		t.Fatalf("%s: %v in %.300s", response.URL.Path, err, response.Body)
	}
	return value
}

// Create starts a match.
func (a *API) Create(request NewMatch) *Match {
	a.t.Helper()
	return a.Adopt(Decode[Match](a.t, a.Call(http.MethodPost, "/matches", "", request), http.StatusCreated))
}

// Adopt plays on a match that another client created.
func (a *API) Adopt(match Match) *Match {
	match.api = a
	return &match
}

// Token is the seat's token, and empty for a Spectator.
func (m *Match) Token(seat int) string {
	for _, s := range m.Seats {
		if s.Seat == seat {
			return s.Token
		}
	}
	return ""
}

// View fetches the seat's view.
func (m *Match) View(seat int) View {
	m.api.t.Helper()
	return Decode[View](m.api.t, m.api.Call(http.MethodGet, "/matches/"+m.ID, m.Token(seat), nil), http.StatusOK)
}

// Post sends a move, which may be refused.
func (m *Match) Post(seat, version int, move string) *Response {
	m.api.t.Helper()
	return m.api.Call(http.MethodPost, "/matches/"+m.ID+"/moves", m.Token(seat), map[string]any{"version": version, "move": move})
}

// Play makes a move, which must be accepted, at the current version.
func (m *Match) Play(seat int, move string) View {
	m.api.t.Helper()
	return Decode[View](m.api.t, m.Post(seat, m.View(seat).Version, move), http.StatusOK)
}

// Events opens the seat's stream.
func (m *Match) Events(seat int) *Stream {
	m.api.t.Helper()
	return m.api.Stream("/api/v1/matches/"+m.ID+"/events", bearer(m.Token(seat))...)
}
