package handlers

import (
	"net/http"
	"strconv"
	"strings"

	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
	matchview "quarterdeck/views/match"
)

func (s *site) showMatch(v *visit) error {
	if v.match.Origin == models.Opened {
		return seeOther(v, "/m/"+v.match.ID+"/replay")
	}
	pick := v.pick()
	if pick == "" && wantsFragment(v) && v.match.Play != nil {
		return v.sendSharedBoard()
	}
	t := v.table()
	t.Pick = pick
	return v.show(http.StatusOK, t)
}

// pick is the half-made move in the address, unless its question has passed.
func (v *visit) pick() string {
	pick, at := v.QueryParam("pick"), v.vantage()
	if v.match.Play == nil || at.curtain >= 0 {
		return ""
	}
	if version, err := strconv.Atoi(v.QueryParam("v")); err == nil && at.viewer >= 0 && !v.match.Fresh(at.viewer, version) {
		return ""
	}
	return cleanPick(pick)
}

func cleanPick(pick string) string {
	if len(pick) > game.MaxMoveLength {
		return ""
	}
	return strings.Join(strings.Fields(strings.ToLower(pick)), " ")
}

func (s *site) showLog(v *visit) error {
	entries, err := s.Tables.Log(v.ctx(), v.match, 0)
	if err != nil {
		return err
	}
	t := v.table()
	t.Log = logLines(v.match, entries, t.Viewer)
	return render(v, http.StatusOK, matchview.WholeLog(s.visitor(v), t))
}

func (s *site) showLinks(v *visit) error {
	t := v.table()
	var seatLink forms.Link
	if t.Seated() && !t.Over && !t.Night.Hosted {
		seatLink = s.link("/s/" + v.match.Token(t.Viewer))
	}
	return render(v, http.StatusOK, matchview.Links(s.visitor(v), t, s.link("/m/"+t.ID), seatLink))
}
