package seating

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/listing"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Create stores a new match. It starts at once unless a seat is open.
func (s *Service) Create(ctx context.Context, plan Plan) (*table.Snapshot, error) {
	return s.tables.Create(ctx, plan.Game, func(d *table.Draft) error { return s.Fill(d, plan) })
}

// Fill gives a new match's draft the terms and seats of a plan.
func (s *Service) Fill(d *table.Draft, plan Plan) error {
	timing, err := clocks.CheckTiming(plan.Game, plan.Timing)
	if err != nil {
		return err
	}
	setup, err := CheckSetup(plan, timing)
	if err != nil {
		return err
	}
	d.SetUp(setup)
	d.Status, d.CreatorID, d.Timing, d.Hosted = models.Lobby, plan.CreatorID, timing, plan.Hosted
	d.Hints, d.NoChat, d.NoUndo = plan.Hints, plan.NoChat, plan.NoUndo
	d.LeagueID, d.Challenge, d.Equals = plan.LeagueID, plan.Challenge, plan.Equals || plan.Challenge
	if plan.OpenToAnyone {
		listing.List(d)
	}
	d.Rated = plan.Rated && setup.Seats > 1 && !plan.Hints
	for _, option := range plan.Game.Options {
		if option.Kind == game.PerSeat {
			d.Options[option.Key] = strings.Join(turned(setup.Options.BySeat(option.Key), plan.First), ",")
		}
	}
	for number, seat := range NameBots(msg.In(d.Context()), turned(plan.Seats, plan.First)) {
		if err := s.FillSeat(d, number, seat); err != nil {
			return RefuseSeat((number+plan.First)%setup.Seats, err)
		}
		if seat.ProfileID != "" && seat.ProfileID == plan.CreatorID {
			d.Actor = game.Seat(number)
		}
	}
	return dealIfFull(d)
}

// CheckSetup gives the setup that a plan's match would have, or says what is wrong with it.
func CheckSetup(plan Plan, timing models.Timing) (game.Setup, error) {
	setup, err := plan.Game.NewSetupAt(cmp.Or(plan.Revision, plan.Game.Revision), len(plan.Seats), withPacedDefaults(plan.Game, timing, plan.Options))
	if err != nil {
		return setup, refusal.From(refusal.Invalid, err)
	}
	return setup, nil
}

// FillSeat fills a seat anew. Its old token stops working.
func (s *Service) FillSeat(d *table.Draft, number int, plan SeatPlan) error {
	seat := models.Seat{MatchID: d.ID, Number: number, Bot: plan.Bot, Open: plan.Open, ProfileID: plan.ProfileID, Emblem: plan.Emblem, LetsWatch: plan.LetsWatch}
	language := msg.In(d.Context())
	var err error
	switch {
	case plan.Bot != "":
		_, err = bots.Find(plan.Bot)
		if seat.Name = names.FreeBot(language, d.Names()); err == nil && plan.Name != "" {
			seat.Name, err = names.Clean(plan.Name)
		}
	case !plan.Open || plan.Name != "":
		seat.Name, err = seatName(language, plan.Name, number)
		seat.Secret = secret.Text()
	}
	d.Seats[number] = seat
	for _, hold := range plan.Holders {
		hold.MatchID, hold.Seat = d.ID, number
		d.Rows.Holds = append(d.Rows.Holds, hold)
	}
	if plan.Bot != "" {
		d.Rated = false
	}
	if plan.Address != "" {
		s.mail.SetAddress(d, game.Seat(number), plan.Address, plan.Lang, plan.Confirmed)
		d.Seats[number].LangGuessed = d.Seats[number].LangGuessed || plan.LangGuessed
		d.Seats[number].Bounce = plan.Bounce
	}
	return err
}

// seatName cleans a person's name. An old profile or game night may hold one
// that shows nothing, which must not keep its table from being set.
func seatName(language *msg.Language, name string, number int) (string, error) {
	cleaned, err := names.Clean(name)
	if errors.Is(err, names.ErrEmpty) && strings.TrimSpace(name) != "" {
		return names.Placeholder(language, number), nil
	}
	return cleaned, err
}

func dealIfFull(d *table.Draft) error {
	if slices.ContainsFunc(d.Seats, func(seat models.Seat) bool { return seat.Open }) {
		return nil
	}
	return d.Deal()
}
