package handlers

import (
	"strconv"

	"quarterdeck/internal/table"
	"quarterdeck/views"
)

func (s *site) joinMatch(v *visit) error {
	profile, err := s.namedProfile(v)
	if err != nil {
		return v.answer(v.match, err)
	}
	joiner := table.Joiner{Profile: profile, Picks: map[string]string{}}
	for _, option := range v.match.Rules.Options {
		joiner.Picks[option.Key] = v.FormValue(views.OptionField(option.Key))
	}
	match, err := s.Tables.Join(v.ctx(), v.match.ID, joiner)
	if err != nil {
		return v.answer(match, err)
	}
	return v.redirectToMatch()
}

func (s *site) reseat(v *visit) error {
	seat, err := strconv.Atoi(v.FormValue("seat"))
	if err != nil {
		return v.answer(v.match, table.Refuse(table.Invalid, "the form does not say which seat to change"))
	}
	return v.answer(s.Tables.Reseat(v.ctx(), v.match.ID, v.profileID, seat, v.FormValue("bot")))
}

func (s *site) cancelMatch(v *visit) error {
	if err := s.Tables.Cancel(v.ctx(), v.match.ID, v.profileID); err != nil {
		return v.answer(v.match, err)
	}
	return seeOther(v, "/")
}
