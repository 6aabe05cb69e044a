package handlers

import (
	"cmp"
	"net/http"
	"strconv"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
)

func (s *site) makeMove(v *visit) error {
	version, err := strconv.Atoi(v.FormValue("version"))
	if err != nil {
		return v.answer(v.match, refusal.Errorf(refusal.Invalid, "the form does not say which version of the board it came from"))
	}
	return v.move(version, cmp.Or(v.FormValue("move"), v.FormValue("typed")))
}

func (v *visit) move(version int, text string) error {
	return v.act(func(player table.Player) (*table.Snapshot, error) {
		return v.site.Tables.Move(v.ctx(), v.match.ID, player, version, text)
	})
}

func (s *site) confirmResign(v *visit) error {
	t := v.table()
	if !t.Seated() || t.Over {
		return v.redirectToMatch()
	}
	return render(v, http.StatusOK, matchview.Resign(s.visitor(v), t))
}

func (s *site) resign(v *visit) error { return v.move(v.match.Version, game.Resign) }

func (s *site) rematch(v *visit) error {
	if err := s.limits.matches.spend(v); err != nil {
		return v.answer(v.match, err)
	}
	if v.match.RematchID == "" && v.match.Status == models.Over && len(v.held) > 0 {
		for _, address := range v.match.RematchInvites() {
			if err := s.spendInvitation(v, address); err != nil {
				return v.answer(v.match, err)
			}
		}
	}
	next, err := s.Tables.Rematch(v.ctx(), v.match.ID, v.profile)
	if err != nil {
		return v.answer(v.match, err)
	}
	return toMatch(v, next.ID)
}
