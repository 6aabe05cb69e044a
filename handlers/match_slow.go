package handlers

import (
	"net/http"

	"quarterdeck/internal/table"
	"quarterdeck/models"
	matchview "quarterdeck/views/match"
)

func (s *site) returnToSeat(v *visit) error {
	return v.act(func(player table.Player) (*table.Snapshot, error) {
		return s.Tables.Return(v.ctx(), v.match.ID, player)
	})
}

func (s *site) pause(v *visit) error {
	return v.act(func(table.Player) (*table.Snapshot, error) {
		return s.Tables.Pause(v.ctx(), v.match.ID, v.FormValue("paused") == "true")
	})
}

func (s *site) votePace(v *visit) error {
	return v.act(func(player table.Player) (*table.Snapshot, error) {
		return s.Tables.VotePace(v.ctx(), v.match.ID, player.Seat, models.Pace(v.FormValue("pace")))
	})
}

func (s *site) mute(v *visit) error {
	return v.act(func(player table.Player) (*table.Snapshot, error) {
		return s.Tables.Mute(v.ctx(), v.match.ID, player.Seat, v.FormValue("muted") == "true")
	})
}

func (s *site) showChat(v *visit) error {
	t := v.table()
	if !t.Chatting || t.Muted {
		return v.redirectToMatch()
	}
	return render(v, http.StatusOK, matchview.WriteMessage(s.visitor(v), t, ""))
}

func (s *site) say(v *visit) error {
	player, err := v.formPlayer()
	if err == nil {
		err = s.limits.messages.spendFor(v, v.profile.ID)
	}
	match := v.match
	if err == nil {
		match, err = s.Tables.Say(v.ctx(), v.match.ID, player, v.FormValue("message"))
	}
	if t := v.table(); err != nil && t.Chatting && !wantsFragment(v) {
		var status int
		status, t.Refusal = explain(v, err)
		return render(v, status, matchview.WriteMessage(s.visitor(v), t, v.FormValue("message")))
	}
	return v.answer(match, err)
}
