package handlers

import (
	"cmp"
	"strconv"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/views/forms"
)

func (s *site) joinMatch(v *visit) error {
	picks := map[string]string{}
	for _, option := range v.match.Rules.Options {
		picks[option.Key] = v.FormValue(forms.OptionField(option.Key))
	}
	err := s.underName(v, func(profile *models.Profile) error {
		match, err := s.Tables.Join(v.ctx(), v.match.ID, table.Joiner{Profile: profile, Picks: picks})
		v.match = cmp.Or(match, v.match)
		return err
	})
	if err != nil {
		return v.answer(v.match, err)
	}
	return v.redirectToMatch()
}

func (s *site) reseat(v *visit) error {
	seat, err := strconv.Atoi(v.FormValue("seat"))
	if err != nil {
		return v.answer(v.match, refusal.Errorf(refusal.Invalid, "the form does not say which seat to change"))
	}
	wish := table.Reseating{Seat: seat, Bot: v.FormValue("bot")}
	if v.Request().PostForm.Has("seen") {
		wish.Seen = new(v.FormValue("seen"))
	}
	return v.answer(s.Tables.Reseat(v.ctx(), v.match.ID, v.rights, wish))
}

func (s *site) cancelMatch(v *visit) error {
	if err := s.Tables.Cancel(v.ctx(), v.match.ID, v.rights); err != nil {
		return v.answer(v.match, err)
	}
	return seeOther(v, "/")
}
