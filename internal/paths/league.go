package paths

// The pages of leagues that need no id.
const (
	// Leagues lists the visitor's own, and offers a new one.
	Leagues    = "/leagues"
	APILeagues = APIPrefix + "v1/leagues"
)

// NewLeague is the form for a league of one game.
func NewLeague(gameID string) string { return Leagues + "/" + gameID }

// PlaceLink gives a place in a league to whoever opens it.
func PlaceLink(token string) string { return "/e/" + token }

// APILeague is a league as a program sees it.
func APILeague(id string) string { return APILeagues + "/" + id }

// League is a league's id. Its methods give the league's pages and forms.
type League string

// AnyLeague gives the patterns of a league's routes.
const AnyLeague League = ":id"

// Page shows the league's people, and then its table or bracket.
func (l League) Page() string { return "/l/" + string(l) }

// Since answers with nothing while the league is still at a stamp, and otherwise as Page does.
func (l League) Since(stamp int) string { return withNumber(l.Page(), "since", stamp) }

// Matches lists those that have begun.
func (l League) Matches() string { return l.Page() + "/matches" }

// Next leads to one of the visitor's running matches, or else to the league.
func (l League) Next() string { return l.Page() + "/next" }

// Join takes a place.
func (l League) Join() string { return l.Page() + "/join" }

// Confirm confirms an invitation's address.
func (l League) Confirm() string { return l.Page() + "/confirm" }

// Invite adds invited people, or a bot.
func (l League) Invite() string { return l.Page() + "/invite" }

// Start makes the draw, and starts the first matches.
func (l League) Start() string { return l.Page() + "/start" }

// Withdraw takes a person out.
func (l League) Withdraw() string { return l.Page() + "/withdraw" }

// Delete deletes the league.
func (l League) Delete() string { return l.Page() + "/delete" }
