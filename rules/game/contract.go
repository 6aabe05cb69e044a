// Package game is the contract that every game meets, and the game-independent
// Match through which the rest of the program plays one.
//
// A game writes a typed State and a Rules value. Define erases the types.
package game

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"

	"quarterdeck/internal/msg"
)

// Seat is a place at the table, counted from 0.
type Seat int

const (
	// Spectator views only what is public.
	Spectator Seat = -1
	// AllSeeing views everything. It is for replays of finished matches.
	AllSeeing Seat = -2
	// Host is the seat recorded for the moves that no player makes.
	Host Seat = -1
)

// Hidden stands in a view for a card or tile that the seat may not know.
const Hidden = "?"

// String is the placeholder that pages and mails replace with the player's
// name, so a sentence can be built with %v while the rules know no names.
func (s Seat) String() string {
	const usual = "{0}{1}{2}{3}{4}{5}{6}{7}{8}{9}"
	if at := 3 * int(s); at >= 0 && at < len(usual) {
		return usual[at : at+3]
	}
	return "{" + strconv.Itoa(int(s)) + "}"
}

// Sees reports whether this viewer may know the owner's secrets.
func (s Seat) Sees(owner Seat) bool { return s == owner || s == AllSeeing }

// Prompt is a question put to one seat. A seat's question counts as unchanged,
// and an answer to it as fresh, while its Prompt stays equal and it has not moved.
type Prompt struct {
	Seat Seat `json:"seat"`
	// Kind names the question in the game's words: "turn", "defend".
	Kind string `json:"kind"`
	// Key tells apart two questions of one kind that can follow each other
	// with no move by this seat between them, such as two offers.
	Key int `json:"key,omitempty"`
	// Optional questions block nobody.
	Optional bool `json:"optional,omitempty"`
	// Routine questions have one move and need no thought, such as a roll. In
	// mail pace the server answers them.
	Routine bool `json:"routine,omitempty"`
}

// Move is a small comparable value whose String is its notation.
type Move interface{ String() string }

// TypedMove constrains a game's own move type.
type TypedMove interface {
	comparable
	Move
}

// Ending says why a finished match ended.
type Ending struct {
	// Reason is a sentence in English, with seats as placeholders.
	Reason string
	// Capped is set when a limit on rounds or a stall rule ended the match.
	Capped bool
}

// State is one match, secrets included. S is the state's own pointer type, M
// its move and V what one seat may know. A state is saved as JSON, so all that
// matters must be in exported fields. Only Apply and Resign may write to it:
// the other methods are called from many goroutines at once.
type State[S any, M TypedMove, V any] interface {
	// Prompts appends at most one question for each seat, and depends on public
	// facts only. The match is over when it appends none; until then at least
	// one question is not optional.
	Prompts(into []Prompt) []Prompt
	// Legal appends the distinct moves of a seat that is being asked: at least
	// one, and a fair sample where there are too many to list.
	Legal(seat Seat, into []M) []M
	// Check says, with msg.Error, why a seat that is being asked may not
	// make a move. It accepts all that Legal lists and every unlisted legal form.
	Check(seat Seat, move M) error
	// Apply makes a checked move and runs on to the next decision.
	Apply(seat Seat, move M, env *Env)
	// Resign takes a seat out at any moment and runs on to the next decision.
	// It is called at most once a seat, also for a seat that is already out.
	Resign(seat Seat, env *Env)
	// View is built by adding what the viewer may know, and shares no memory
	// that a later move changes. The view of AllSeeing is the position.
	View(viewer Seat) V
	// Standing ranks the seats as things stand: 1 is first, and ties share a
	// rank. Nobody has rank 1 in a lost solo match.
	Standing() []int
	// Ending is asked only once the match is over. A state with a catalogue is
	// also a Concluder, and returns its Conclusion's Ending here.
	Ending() Ending
	// Clone returns a copy that shares nothing changeable.
	Clone() S
}

// Setup is what is settled before a match starts.
type Setup struct {
	Seats int
	// Options holds a checked value for each of the game's options.
	Options Options
	// Revision picks the edition of all that is our own: maps, decks, prices, rulings.
	Revision int
}

// Info describes a game to people and programs.
type Info struct {
	// ID is lower-case words joined by hyphens. It names the game in addresses
	// and files, and starts the keys of its messages.
	ID string
	// Name is English. Define reads it from the catalogue, as it does the words
	// of Options and Orders.
	Name     string
	MinSeats int
	MaxSeats int
	// Minutes is how long a match usually takes.
	Minutes int
	// TimedMinutes, if set, is the printed length of a match. A live table set
	// from the pages plays the Host's TimeUp move when it has passed.
	TimedMinutes int
	// Secrets is set when a seat knows something that the others must not, so
	// that a shared device needs a screen between players.
	Secrets bool
	Options []Option
	// Revision is the latest edition of the rules, from 1. A change after a
	// release adds an edition and keeps the old ones.
	Revision int
	// Endings may list the kinds of Conclusion, so that a count of them shows those that never came.
	Endings []string
	// Schema numbers the saved form of the state, from 1.
	Schema int

	name msg.Msg
}

// OrderInfo describes a standing order.
type OrderInfo struct {
	Key string
	// Kind is the kind of Prompt that it answers, and When says so to people:
	// "When my ship is hit".
	Kind, When string
	// Label completes When: "play Armor if I hold it, else take the hit".
	Label string
	// Since and Until are the first and last revisions that offer it. Zero sets no bound.
	Since, Until int

	when, label msg.Msg
}

// Order answers one kind of question for an absent player. It must always give
// a legal answer, because silence would tell the others something.
type Order[M TypedMove, V any] struct {
	OrderInfo
	Answer func(view V, seat Seat, legal []M) M
}

// Rules is all that a game supplies.
type Rules[S State[S, M, V], M TypedMove, V any] struct {
	Info
	// Messages is the game's catalogue, whose keys start with its ID.
	Messages *msg.Catalogue
	// Start deals a new match in which seat 0 begins.
	Start func(setup Setup, env *Env) S
	// FromPosition builds a match from a file's position (see ReadPosition). An
	// impossible one gives a FieldError.
	FromPosition func(setup Setup, position json.RawMessage, env *Env) (S, error)
	// Parse reads a move from its lower-case words, of which there is at least one.
	Parse func(words []string) (M, error)
	// Anytime is optional. It marks a move that any seat still in the match may make
	// at any moment, so Check and Apply get it from seats that are not being asked.
	// Such a move changes no question that the match is waiting for.
	Anytime func(state S, move M) bool
	// Sample invents a state that shows the viewer this very view.
	Sample func(view V, viewer Seat, rng *rand.Rand) S
	// Easy chooses like a sensible beginner. It may return an unlisted legal move. A
	// restricted bot's list lacks some kind of move, and wants the next best.
	Easy func(view V, seat Seat, legal []M, rng *rand.Rand) M
	// Worth scores how well a seat stands in an unfinished match, from 0 to 1000.
	// Bots compare it between seats, in sampled states, so it may read secrets.
	Worth func(state S, seat Seat) int
	// Search tunes the medium and hard bots.
	Search Search[S, M, V]
	// Out is optional. It marks a seat that takes no more part in a match that goes on.
	Out func(state S, seat Seat) bool
	// Hint names a legal move, with its cards, and its best reason in one or two
	// sentences. It never says "this card" or "here", because a review has no board:
	// "Sail to c3: from there you have a clear shot at {1}."
	Hint func(view V, seat Seat, move M) msg.Msg
	// Guide is optional. Where the game's board advises a move, it gives that legal move,
	// which a hint then shows in place of a bot's, so that the two never disagree.
	Guide func(view V, seat Seat) (M, bool)
	// Advise may replace Hint in a game that has no catalogue.
	Advise func(view V, seat Seat, move M) string
	// Orders are the standing orders on offer, for questions that come out of turn.
	Orders []Order[M, V]
	// TimeUp is needed with TimedMinutes. It changes nobody's open question.
	TimeUp func(state S, env *Env)
	// Upgrade rewrites a saved state from the given schema to the next. It is
	// needed once Schema is above 1.
	Upgrade func(schema int, state json.RawMessage) (json.RawMessage, error)
}
