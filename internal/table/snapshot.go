package table

import (
	"context"
	"encoding/json"
	"slices"
	"sync/atomic"

	"quarterdeck/internal/memo"
	"quarterdeck/internal/names"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// How much of the log and of the chat a snapshot carries.
const (
	recentMoves = 30
	// missedMoves is for someone who has not moved in all that time, as in a round of Skyrose for four.
	missedMoves = 120
	recentChats = 12
)

// Snapshot is a match at one stamp. It never changes, so it is read without a lock.
type Snapshot struct {
	models.Match
	Rules *game.Game
	// Play is nil in a lobby.
	Play *game.Match
	// Recent is the end of the log, oldest first.
	Recent []Entry
	// Chat is the latest messages, oldest first.
	Chat []models.Chat

	// foreign is set when another server may have made this snapshot.
	foreign bool
	// next is set before superseded closes. It stays nil if the match was deleted.
	next       *Snapshot
	superseded chan struct{}
	memos      memo.Set
	// kept is shared by all of a match's snapshots while it stays in memory.
	kept *memo.Set
	// These are set as the snapshot becomes current.
	terms    uint64
	names    []string
	seedHash string
}

// Entry is what one move added to the log.
type Entry struct {
	Version int
	Events  []game.Event
	Made    models.Millis
	Seat    game.Seat
	Move    string
	// Aside is set for what moves no piece: an undo, a resignation or the like.
	Aside bool
}

func entryOf(move models.Move) Entry {
	aside := slices.Contains([]string{undoText, noteText, game.Resign, game.Forfeit, game.Stop, game.TimeUp}, move.Text)
	return Entry{Version: move.Version, Made: move.Made, Seat: game.Seat(move.Seat), Move: move.Text, Aside: aside}
}

// Setup is the match's terms, as the rules take them.
func (s *Snapshot) Setup() game.Setup {
	return game.Setup{Seats: len(s.Seats), Options: s.Options, Revision: s.Revision}
}

// Names lists the players by seat, as they are shown: namesakes are numbered,
// and a seat that is open to anyone has no name.
func (s *Snapshot) Names() []string {
	if s.names == nil {
		return names.Distinct(s.SeatNames())
	}
	return slices.Clone(s.names)
}

// derive works out what every reader asks for, unless the snapshot before has it. That one may be nil.
func (s *Snapshot) derive(before *Snapshot) {
	if before != nil && s.SameSeats(before) {
		s.terms, s.names, s.seedHash = before.terms, before.names, before.seedHash
		return
	}
	s.terms, s.names, s.seedHash = termsCounter.Add(1), s.Names(), s.SeedHash()
}

var termsCounter atomic.Uint64

// Terms is the same for two snapshots only if nothing but play and chat has come between them.
func (s *Snapshot) Terms() uint64 { return s.terms }

// Token is the secret that gives a seat. It starts with the match's id, so it
// needs no index of its own.
func (s *Snapshot) Token(seat game.Seat) string { return TokenOf(s.Seats[seat], false) }

// MailToken is the seat's other token, which only mails may carry.
func (s *Snapshot) MailToken(seat game.Seat) string { return TokenOf(s.Seats[seat], true) }

// TokenOf is a seat's Token or its MailToken.
func TokenOf(seat models.Seat, byMail bool) string {
	if byMail {
		return seat.MatchID + seat.MailSecret
	}
	return seat.MatchID + seat.Secret
}

// PlayerOf returns the player that a token makes its bearer.
func (s *Snapshot) PlayerOf(token string) (Player, bool) {
	if len(token) > secret.IDLength && token[:secret.IDLength] == s.ID {
		for _, seat := range s.Seats {
			byMail := secret.Equal(token[secret.IDLength:], seat.MailSecret)
			if byMail || secret.Equal(token[secret.IDLength:], seat.Secret) {
				return Player{Seat: game.Seat(seat.Number), ByMail: byMail}, true
			}
		}
	}
	return Player{Seat: game.Spectator}, false
}

// Fresh reports whether the seat's question has stood unchanged since a version.
func (s *Snapshot) Fresh(seat game.Seat, version int) bool {
	return s.Marks[seat].Asked <= version && version <= s.Version
}

// SameSeats is a quick, cautious test that nobody has come or gone since an
// earlier snapshot: only a change that keeps the terms shares its seats with the last.
func (s *Snapshot) SameSeats(earlier *Snapshot) bool { return &s.Seats[0] == &earlier.Seats[0] }

// Superseded is closed once the match has changed or been deleted.
func (s *Snapshot) Superseded() <-chan struct{} { return s.superseded }

// Foreign reports whether another server may have made this snapshot.
func (s *Snapshot) Foreign() bool { return s.foreign }

// SeatCount is the number of seats, to range over.
func (s *Snapshot) SeatCount() game.Seat { return game.Seat(len(s.Seats)) }

// IsBot reports whether a bot plays a seat, as its own or as a stand-in.
func (s *Snapshot) IsBot(seat game.Seat) bool {
	return s.Seats[seat].Bot != "" || s.Seats[seat].StandIn
}

// WaitsForPerson reports whether play cannot go on without the person in a seat.
func (s *Snapshot) WaitsForPerson(seat game.Seat) bool {
	return s.Waiting&(1<<seat) != 0 && !s.IsBot(seat)
}

// SeatBits has a bit for each of the seats.
func SeatBits(seats []game.Seat) (bits int) {
	for _, seat := range seats {
		bits |= 1 << seat
	}
	return bits
}

// Memo makes a value once for this snapshot, and keeps it while it is asked for.
// All who see the same thing can so share one rendering.
func Memo[T any](s *Snapshot, key any, build func() (T, error)) (T, error) {
	return memo.Get(&s.memos, key, build)
}

// Memos is where Memo keeps its values.
func (s *Snapshot) Memos() *memo.Set { return &s.memos }

type movesKey game.Seat

// Moves is Play.Moves, listed once for a seat's board, its picks and the API. The list must not be changed.
func (s *Snapshot) Moves(seat game.Seat) []string {
	if _, asked := s.Play.PromptFor(seat); !asked {
		return []string{}
	}
	moves, _ := Memo(s, movesKey(seat), func() ([]string, error) { return s.Play.Moves(seat), nil }) // It cannot fail.
	return moves
}

// Kept gives a value that outlasts the snapshot, for as long as its match stays in memory. It starts as zero.
func Kept[T any](s *Snapshot, key any) *T {
	if s.kept == nil {
		return new(T)
	}
	value, _ := memo.Get(s.kept, key, func() (*T, error) { return new(T), nil }) // It cannot fail.
	return value
}

func (s *Service) load(ctx context.Context, id string) (*Snapshot, error) {
	match, err := s.store.Match(ctx, id)
	if err != nil {
		return nil, err
	}
	loaded := &Snapshot{Match: *match, foreign: s.store.Shared(), superseded: make(chan struct{})}
	if loaded.Rules, err = rules.Find(match.Game); err != nil || match.Status == models.Lobby {
		return loaded, err
	}
	state, err := s.store.State(ctx, id, match.Version)
	if err != nil {
		return nil, err
	}
	if loaded.Chat, err = s.store.Chats(ctx, id, recentChats); err != nil {
		return nil, err
	}
	if loaded.Play, err = loaded.Rules.Load(loaded.Setup(), match.Seed, state); err != nil {
		return nil, err
	}
	loaded.Recent, err = s.Log(ctx, loaded, loaded.recentFrom())
	return loaded, err
}

// recentFrom is the first version that Recent holds. It reaches back to each person's last move, within a limit.
func (s *Snapshot) recentFrom() int {
	from := s.Version - recentMoves + 1
	for number, seat := range s.Seats {
		if seat.Bot == "" {
			from = min(from, s.Marks[number].Moved)
		}
	}
	return max(from, s.Version-missedMoves+1)
}

// Log reads a match's log from a version on.
func (s *Service) Log(ctx context.Context, match *Snapshot, from int) ([]Entry, error) {
	moves, err := s.store.Moves(ctx, match.ID, from, match.Version)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(moves))
	for i, move := range moves {
		entries[i] = entryOf(move)
		if err := json.Unmarshal([]byte(move.Events), &entries[i].Events); err != nil {
			return nil, err
		}
	}
	return entries, nil
}
