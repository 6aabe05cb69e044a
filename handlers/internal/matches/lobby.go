package matches

import (
	"cmp"
	"strconv"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/views/forms"
)

func (h *Handlers) joinMatch(v *visit.Visit) error {
	picks := map[string]string{}
	for _, option := range v.Match.Rules.Options {
		picks[option.Key] = v.FormValue(forms.OptionField(option.Key))
	}
	err := h.Browsers.UnderName(v, func(profile *models.Profile) error {
		match, err := h.Seating.Join(v.Ctx(), v.Match.ID, seating.Joiner{Profile: profile, Picks: picks, LetsWatch: v.FormValue("watch") != ""})
		v.Match = cmp.Or(match, v.Match)
		return err
	})
	if err != nil {
		return v.Answer(v.Match, err)
	}
	return v.RedirectToMatch()
}

func (h *Handlers) reseat(v *visit.Visit) error {
	seat, err := strconv.Atoi(v.FormValue("seat"))
	if err != nil {
		return v.Answer(v.Match, refusal.New(refusal.Invalid, "web.match.no-seat-named"))
	}
	wish := seating.Reseating{Seat: seat, Bot: v.FormValue("bot")}
	if v.Request().PostForm.Has("seen") {
		wish.Seen = new(v.FormValue("seen"))
	}
	return v.Answer(h.Seating.Reseat(v.Ctx(), v.Match.ID, v.Rights, wish))
}

func (h *Handlers) cancelMatch(v *visit.Visit) error {
	if err := h.Seating.Cancel(v.Ctx(), v.Match.ID, v.Rights); err != nil {
		return v.Answer(v.Match, err)
	}
	return web.SeeOther(v, paths.Home)
}
