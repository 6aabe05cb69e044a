package seating

import (
	"context"
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// SetOrders replaces a seat's standing orders. One that fits an open question answers it at once.
func (s *Service) SetOrders(ctx context.Context, id string, seat game.Seat, keys []string) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		for _, key := range keys {
			if !slices.ContainsFunc(d.Rules.OrdersAt(d.Revision), func(order game.OrderInfo) bool { return order.Key == key }) {
				return refusal.New(refusal.Invalid, "seating.orders.unknown", "Game", d.Rules, "Order", msg.Quote(key, 40))
			}
		}
		d.Actor, d.Seats[seat].Orders = seat, strings.Join(keys, " ")
		return nil
	})
}

// Rename changes a seat's name at this table only, as a seat link gives no more.
func (s *Service) Rename(ctx context.Context, id string, seat game.Seat, name string) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if d.NightID != "" {
			return refusal.New(refusal.Forbidden, "seating.name.at-night")
		}
		cleaned, err := CleanName(name)
		switch {
		case err != nil:
			return err
		case d.Status == models.Over:
			return d.RefuseMove(game.ErrOver)
		}
		for other, taken := range d.Names() {
			if game.Seat(other) != seat && names.Key(taken) == names.Key(cleaned) {
				return refusal.New(refusal.Invalid, "seating.name.taken", "Name", taken)
			}
		}
		d.Seats[seat].Name = cleaned
		return nil
	})
}

// LetWatch stores whether a seat's person lets anyone watch.
func (s *Service) LetWatch(ctx context.Context, id string, seat game.Seat, lets bool) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if d.NightID != "" {
			return refusal.New(refusal.Forbidden, "seating.lobby.night-private")
		}
		d.Seats[seat].LetsWatch, d.Passive = lets, true
		return nil
	})
}
