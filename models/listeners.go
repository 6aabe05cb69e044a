package models

import (
	"context"
	"slices"
)

// Listener is a subscription whose profile may play a seat.
type Listener struct {
	SubscriptionID, DeviceID string
	TellBy                   TellBy
	Seat                     int
	// Borrowed is set if the profile has the seat only by a link that someone passed on.
	Borrowed bool
}

// subscriber is a subscription with one of its profile's holds. Without one, Seat is -1.
type subscriber struct {
	SubscriptionID, DeviceID, Address string
	TellBy                            TellBy
	Hold                              `gorm:"embedded"`
}

// Listeners lists those of a match as it will stand after a change, in one query. It agrees with Rights.
func (s *Store) Listeners(ctx context.Context, change *Change) ([]Listener, error) {
	match := change.Match
	// Neither list may be empty, and no profile is found by "".
	joining, addresses := []string{""}, []string{""}
	for _, hold := range change.Holds {
		joining = append(joining, hold.ProfileID)
	}
	for _, seat := range match.Seats {
		addresses = append(addresses, seat.Address)
	}
	rows, err := scan[subscriber](s.read(ctx), args{"match": match.ID, "joining": joining, "addresses": addresses},
		`SELECT s.id AS subscription_id, s.device_id, s.profile_id, p.address, p.tell_by, COALESCE(h.seat, -1) AS seat, h.by_link, h.by_mail, h.own
		FROM subscriptions s JOIN profiles p ON p.id = s.profile_id LEFT JOIN holds h ON h.profile_id = p.id AND h.match_id = @match
		WHERE s.profile_id IN (SELECT profile_id FROM holds WHERE match_id = @match
			UNION SELECT id FROM profiles WHERE id IN @joining
			UNION SELECT id FROM profiles WHERE address IN @addresses AND address <> '')
		ORDER BY s.id`)
	if err != nil {
		return nil, err
	}
	var listeners []Listener
	for len(rows) > 0 {
		who, stored := rows[0], []Hold{}
		for ; len(rows) > 0 && rows[0].SubscriptionID == who.SubscriptionID; rows = rows[1:] {
			stored = append(stored, rows[0].Hold)
		}
		for _, hold := range change.holdsAfter(who, stored) {
			proved := who.Address != "" && who.Address == match.Seats[hold.Seat].Address
			listeners = append(listeners, Listener{who.SubscriptionID, who.DeviceID, who.TellBy, hold.Seat, hold.Borrowed() && !proved})
		}
	}
	return listeners, nil
}

// holdsAfter gives the seats that a subscriber may play once the change is stored.
func (c *Change) holdsAfter(who subscriber, stored []Hold) []Hold {
	holds := slices.DeleteFunc(stored, func(hold Hold) bool { return hold.Seat < 0 || slices.Contains(c.Vacated, hold.Seat) })
	for _, added := range c.Holds {
		if added.ProfileID == who.ProfileID {
			holds = append(slices.DeleteFunc(holds, func(hold Hold) bool { return hold.Seat == added.Seat }), added)
		}
	}
	invited := slices.IndexFunc(c.Match.Seats, func(seat Seat) bool { return seat.Address != "" && seat.Address == who.Address })
	if len(holds) == 0 && invited >= 0 {
		return []Hold{{Seat: invited}}
	}
	return holds
}
