package matches

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/listing"
)

func (h *Handlers) showMatch(v *visit.Visit) error {
	h.keepListed(v)
	return v.ShowMatch()
}

// keepListed is told that a page of the match is open. An open table's host is then there to play.
func (h *Handlers) keepListed(v *visit.Visit) {
	if !v.Rights.Host {
		return
	}
	// The page matters more than the list.
	if err := listing.Renew(v.Ctx(), h.Tables, v.Match); err != nil && !refusal.Is(err, refusal.Unknown) {
		web.LogFailure(v, "keeping a table listed", err)
	}
}

func (h *Handlers) openToAnyone(v *visit.Visit) error {
	return v.Answer(h.Seating.OpenToAnyone(v.Ctx(), v.Match.ID, v.Rights, v.FormValue("open") == "true"))
}

func (h *Handlers) seatBots(v *visit.Visit) error {
	return v.Answer(h.Seating.SeatBots(v.Ctx(), v.Match.ID, v.Rights, v.FormValue("bot")))
}

// letWatch speaks for every seat on the device.
func (h *Handlers) letWatch(v *visit.Visit) error {
	if len(v.Held) == 0 {
		_, err := v.FormSeat()
		return v.Answer(v.Match, err)
	}
	for _, seat := range v.Device() {
		if match, err := h.Seating.LetWatch(v.Ctx(), v.Match.ID, seat, v.FormValue("watch") == "true"); err != nil {
			return v.Answer(match, err)
		}
	}
	return web.SeeOther(v, paths.Match(v.Match.ID).Links())
}
