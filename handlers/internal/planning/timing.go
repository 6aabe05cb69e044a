package planning

import (
	"net/url"
	"strconv"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/models"
)

func timingFromForm(form url.Values, byMail bool) (models.Timing, error) {
	var seconds *int
	if typed := form.Get("seconds"); typed != "" {
		number, err := strconv.Atoi(typed)
		if err != nil {
			return models.Timing{}, refusal.Errorf(refusal.Invalid, "the time for a decision, %.40q, is not a number of seconds", typed)
		}
		seconds = &number
	}
	chosen, err := Timing(form.Get("pace"), seconds, form.Get("timeout"), byMail)
	chosen.Timed = true
	return chosen, err
}

// Timing fills in what a request left out.
func Timing(pace string, seconds *int, onTimeout string, byMail bool) (models.Timing, error) {
	chosen := models.Timing{Pace: models.Pace(pace), Forfeits: onTimeout == "forfeit"}
	if pace == "" && byMail {
		chosen.Pace = models.ByMail
	}
	switch {
	case onTimeout != "" && onTimeout != "bot" && !chosen.Forfeits:
		return chosen, refusal.Rewordf(refusal.Errorf(refusal.Invalid, "on_timeout: %.40q is neither bot nor forfeit", onTimeout),
			"choose what happens when time runs out: a bot stands in, or the player forfeits")
	case seconds != nil:
		chosen.Seconds = *seconds
	case chosen.Pace == models.ByMail:
		chosen.Seconds = clocks.MailSeconds
	}
	return chosen, nil
}
