package planning

import (
	"net/url"
	"strconv"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/models"
	"quarterdeck/views/forms"
)

// TimingFromForm reads a form's pace, time for a decision, and what follows when that runs out.
// A live match has a limit unless the form says otherwise if it needsClock, because its players may walk away.
func TimingFromForm(form url.Values, byMail, needsClock bool) (models.Timing, error) {
	var seconds *int
	if typed := form.Get("seconds"); typed != "" {
		number, err := strconv.Atoi(typed)
		if err != nil {
			return models.Timing{}, refusal.New(refusal.Invalid, "web.plan.bad-seconds", "Typed", msg.Quote(typed, 40))
		}
		seconds = &number
	}
	timing, err := Timing(form.Get("pace"), seconds, form.Get("timeout"), byMail)
	if needsClock && seconds == nil && timing.Pace != models.ByMail {
		timing.Seconds = int(forms.LiveLimit.Seconds())
	}
	return timing, err
}

// Timing fills in what a request left out.
func Timing(pace string, seconds *int, onTimeout string, byMail bool) (models.Timing, error) {
	chosen := models.Timing{Pace: models.Pace(pace), Forfeits: onTimeout == "forfeit"}
	if pace == "" && byMail {
		chosen.Pace = models.ByMail
	}
	switch {
	case onTimeout != "" && onTimeout != "bot" && !chosen.Forfeits:
		return chosen, refusal.Reword(refusal.Errorf(refusal.Invalid, "on_timeout: %.40q is neither bot nor forfeit", onTimeout),
			"web.plan.bad-timeout")
	case seconds != nil:
		chosen.Seconds = *seconds
	case chosen.Pace == models.ByMail:
		chosen.Seconds = clocks.MailSeconds
	}
	return chosen, nil
}
