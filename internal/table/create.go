package table

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Plan describes a new match.
type Plan struct {
	Game    *game.Game
	Options map[string]any
	Seats   []SeatPlan
	// First is the planned seat that starts. The seats are turned to make it seat 0.
	First     int
	CreatorID string
	// Timing gives the Pace, Seconds and Forfeits, and whether the match may be Timed.
	Timing models.Timing
	// Hints lets the players ask a bot for advice.
	Hints bool
	// Rated asks for a rated match. Hints, bots and shared devices overrule it.
	Rated  bool
	NoChat bool
	Hosted models.Hosted
	NoUndo bool
	// Seed repeats a deal. Whoever knows it knows every card, so only tests give one.
	Seed string
}

// SeatPlan describes one seat: a bot's, an open one, or else a named person's.
type SeatPlan struct {
	Name string
	Bot  string
	Open bool
	// ProfileID is the person whose seat it is.
	ProfileID string
	Emblem    string
	// Holders gives the profiles whose browsers may play it.
	Holders []models.Hold
	// Address gets the seat's mail. Unless it is Confirmed, that is one invitation.
	Address   string
	Confirmed bool
}

// SeatFor plans a seat for a profile.
func SeatFor(profile *models.Profile) SeatPlan {
	return SeatPlan{
		Name: profile.Name, Emblem: profile.Emblem, ProfileID: profile.ID, Holders: []models.Hold{{ProfileID: profile.ID, Own: true}},
		Address: profile.Address, Confirmed: profile.Address != "",
	}
}

// Create stores a new match. It starts at once unless a seat is open.
func (s *Service) Create(ctx context.Context, plan Plan) (*Snapshot, error) {
	return s.create(ctx, plan.Game, func(d *draft) error { return d.lay(plan) })
}

func (s *Service) create(ctx context.Context, g *game.Game, lay func(*draft) error) (*Snapshot, error) {
	d := s.newDraft(&Snapshot{Rules: g})
	if err := s.commit(ctx, d, lay); err != nil {
		return nil, err
	}
	s.admit(d.Snapshot)
	return d.Snapshot, nil
}

// admit puts a newly stored match in memory.
func (s *Service) admit(match *Snapshot) {
	t := s.enter(match.ID)
	defer s.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.current.Load() == nil {
		s.publish(t, match)
	}
}

func (d *draft) lay(plan Plan) error {
	timing, err := checkTiming(plan.Game, plan.Timing)
	if err != nil {
		return err
	}
	setup, err := plan.Game.NewSetup(len(plan.Seats), withPacedDefaults(plan.Game, timing, plan.Options))
	if err != nil {
		return refusal.Errorf(refusal.Invalid, "%v", err)
	}
	d.Match = models.Match{
		ID: secret.ID(), Game: plan.Game.ID, Options: setup.Options, Revision: setup.Revision, Seed: cmp.Or(plan.Seed, secret.Seed()),
		CreatorID: plan.CreatorID, Created: d.wall, Timing: timing, Rated: plan.Rated && setup.Seats > 1, NoChat: plan.NoChat,
		Hosted: plan.Hosted, NoUndo: plan.NoUndo,
		Seats:  make([]models.Seat, setup.Seats),
		Status: models.Lobby, Progress: models.Progress{Marks: make([]models.Marks, setup.Seats)},
	}
	d.Hints, d.Rated = plan.Hints, d.Rated && !plan.Hints
	for _, option := range plan.Game.Options {
		if option.Kind == game.PerSeat {
			d.Options[option.Key] = strings.Join(turned(setup.Options.BySeat(option.Key), plan.First), ",")
		}
	}
	for number, seat := range nameBots(turned(plan.Seats, plan.First)) {
		if err := d.seat(number, seat); err != nil {
			return RefuseSeat((number+plan.First)%setup.Seats, err)
		}
		if seat.ProfileID != "" && seat.ProfileID == plan.CreatorID {
			d.actor = game.Seat(number)
		}
	}
	return d.dealIfFull()
}

// RefuseSeat says what is wrong with a planned seat. Programs count seats from 0, and people from 1.
func RefuseSeat(number int, err error) error {
	return refusal.Rewordf(refusal.Errorf(refusal.Invalid, "seats[%d]: %v", number, err), "seat %d: %v", number+1, err)
}

// withPacedDefaults fills in the options whose default depends on the pace.
func withPacedDefaults(g *game.Game, timing models.Timing, given map[string]any) map[string]any {
	options := map[string]any{}
	maps.Copy(options, given)
	for _, option := range g.Options {
		switch value := options[option.Key]; {
		case value != nil && value != "":
		case timing.Pace == models.ByMail:
			options[option.Key] = option.MailDefault
		case timing.Timed:
			options[option.Key] = option.TimedDefault
		}
	}
	return options
}

func turned[T any](bySeat []T, first int) []T { return slices.Concat(bySeat[first:], bySeat[:first]) }

// seat fills a seat anew. Its old token stops working.
func (d *draft) seat(number int, plan SeatPlan) error {
	seat := models.Seat{MatchID: d.ID, Number: number, Bot: plan.Bot, Open: plan.Open, ProfileID: plan.ProfileID, Emblem: plan.Emblem}
	var err error
	switch {
	case plan.Bot != "":
		_, err = bots.Find(plan.Bot)
		if seat.Name = names.FreeBot(d.Names()); err == nil && plan.Name != "" {
			seat.Name, err = names.Clean(plan.Name)
		}
	case !plan.Open || plan.Name != "":
		seat.Name, err = seatName(plan.Name, number)
		seat.Secret = secret.Text()
	}
	d.Seats[number] = seat
	for _, hold := range plan.Holders {
		hold.MatchID, hold.Seat = d.ID, number
		d.change.Holds = append(d.change.Holds, hold)
	}
	if plan.Bot != "" {
		d.Rated = false
	}
	if plan.Address != "" {
		d.address(game.Seat(number), plan.Address, plan.Confirmed)
	}
	return err
}

// seatName cleans a person's name. An old profile or game night may hold one
// that shows nothing, which must not keep its table from being set.
func seatName(name string, number int) (string, error) {
	cleaned, err := names.Clean(name)
	if errors.Is(err, names.ErrEmpty) && strings.TrimSpace(name) != "" {
		return names.Placeholder(number), nil
	}
	return cleaned, err
}

// nameBots gives each planned bot that has no name one that nobody else in the plan has.
func nameBots(plans []SeatPlan) []SeatPlan {
	taken := make([]string, len(plans))
	for i, plan := range plans {
		taken[i] = plan.Name
	}
	plans = slices.Clone(plans)
	for i, plan := range plans {
		if plan.Bot != "" && plan.Name == "" {
			taken[i] = names.FreeBot(taken)
			plans[i].Name = taken[i]
		}
	}
	return plans
}

func (d *draft) dealIfFull() error {
	if slices.ContainsFunc(d.Seats, func(seat models.Seat) bool { return seat.Open }) {
		return nil
	}
	return d.deal()
}

func checkTiming(g *game.Game, asked models.Timing) (models.Timing, error) {
	timing := models.Timing{Pace: asked.Pace, Seconds: asked.Seconds, Forfeits: asked.Forfeits}
	switch {
	case timing.Pace == "":
		timing.Pace = models.Live
	case timing.Pace != models.Live && timing.Pace != models.ByMail:
		return timing, refusal.Rewordf(refusal.Errorf(refusal.Invalid, "pace: %.40q is neither live nor mail", timing.Pace), "choose whether to play live or by mail")
	}
	if timing.Seconds < 0 || timing.Seconds > maxSeconds {
		return timing, refusal.Rewordf(refusal.Errorf(refusal.Invalid, "decision_seconds: a decision's time is from 0 (no limit) to %d seconds", maxSeconds),
			"choose a time for each decision of up to %d days, or no limit", maxSeconds/(24*60*60))
	}
	timing.Timed = asked.Timed && timing.Pace == models.Live && g.TimedMinutes > 0
	return timing, nil
}
