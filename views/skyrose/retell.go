package skyrose

import (
	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// unplaced gives, for each line of the log that names a space, the same news without it.
var unplaced = map[string]string{
	"skyrose.log.sails-to-coast": "skyrose.told.sails-to-coast",
	"skyrose.log.lands":          "skyrose.told.lands",
	"skyrose.log.marches":        "skyrose.told.marches",
	"skyrose.log.group-marches":  "skyrose.told.group-marches",
	"skyrose.log.lags":           "skyrose.told.lags",
	"skyrose.log.opens":          "skyrose.told.opens",
	"skyrose.log.opens-again":    "skyrose.told.opens-again",
	"skyrose.power.log.block":    "skyrose.told.block",
	"skyrose.power.log.burrow":   "skyrose.told.burrow",
	"skyrose.power.log.snatch":   "skyrose.told.snatch",
	"skyrose.power.log.fly":      "skyrose.told.fly",
	"skyrose.power.log.flood":    "skyrose.told.flood",
	"skyrose.power.log.gale":     "skyrose.told.gale",
}

// retell leaves out the names of spaces, which the map does not show. A motion or a pin says where.
func retell(s scene) ui.Retelling {
	return func(line msg.Msg) (string, bool) {
		if line.Key() == "skyrose.log.sails" {
			return s.Text(retellVoyage(s.View, line)), true
		}
		if key, found := unplaced[line.Key()]; found {
			return s.Text(line.Reworded(key)), true
		}
		return "", false
	}
}

// retellVoyage goes by the home islands alone, because ships and monsters may have gone since.
func retellVoyage(v *sky.View, line msg.Msg) msg.Msg {
	seat := ui.SeatIn(line, "Seat")
	at, _ := sky.ParseHex(line.Argument("Space").String()) // No space is beside no home.
	for ruler := range v.Seats() {
		switch {
		case !at.Serves(v.Players[ruler].Home()):
		case ruler == seat:
			return msg.New("skyrose.told.sails-home", "Seat", seat)
		default:
			return msg.New("skyrose.told.sails-to-rival", "Seat", seat, "Rival", ruler)
		}
	}
	return msg.New("skyrose.told.sails", "Seat", seat)
}
