package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// quiet is what every turn or battle logs, whatever its player does.
var quiet = []string{
	"skyrose.log.collects-card", "skyrose.log.collects-choice", "skyrose.log.collects-no-card",
	"skyrose.log.chooses-deck", "skyrose.log.drawn-card", "skyrose.log.ready",
}

var notable = []string{
	"skyrose.log.attacks", "skyrose.log.duel-won", "skyrose.log.duel-lost", "skyrose.log.duel-tied", "skyrose.log.opens",
	"skyrose.log.razes", "skyrose.log.recaptures", "skyrose.log.sinks", "skyrose.log.sinks-with-crew",
	"skyrose.log.declares-war", "skyrose.log.breaks-alliance", "skyrose.log.hour-up",
}

func spaceIn(line msg.Msg) (ui.Point, bool) {
	space := line.Argument("Space")
	if space.IsZero() {
		return ui.Point{}, false
	}
	at, err := sky.ParseHex(space.String())
	return centre(at), err == nil
}

// trace pins a line on the space that it names, a boarding on the ship, and the latest attack on its battle.
func trace(s scene) ui.Trace {
	v, attacksLeft := s.View, 0
	for _, news := range s.News {
		for _, line := range news.Lines {
			if line.Key() == "skyrose.log.attacks" {
				attacksLeft++
			}
		}
	}
	ship := s.Follow("Seat", voyageIn, func(seat game.Seat) ui.Point {
		if at := v.Players[seat].Ship; at.OnMap() {
			return centre(at)
		}
		return ui.Point{}
	})
	return func(line msg.Msg) (ui.Point, bool) {
		// Follow has to see every line.
		shipAt, afloat := ship(line)
		switch line.Key() {
		case "skyrose.log.boards", "skyrose.log.comes-home", "skyrose.log.garrisons":
			return shipAt, afloat
		case "skyrose.log.attacks":
			if attacksLeft--; attacksLeft == 0 {
				return latestBattle(s)
			}
		}
		return spaceIn(line)
	}
}

// voyageIn says whether a line moves its seat's ship, and where to if it tells.
func voyageIn(line msg.Msg) (ui.Point, bool) {
	switch line.Key() {
	case "skyrose.log.sails", "skyrose.log.sails-to-coast":
		return spaceIn(line)
	case "skyrose.log.sinks", "skyrose.log.sinks-with-crew", "skyrose.log.recalled", "skyrose.power.log.homeward":
		return ui.Point{}, true
	}
	return ui.Point{}, false
}

// latestBattle is where the news's last attack was made. One that met nobody, or was called off, has no report.
func latestBattle(s scene) (ui.Point, bool) {
	if b := s.View.Battle; b != nil {
		return centre(b.At), true
	}
	for _, news := range slices.Backward(s.News) {
		for _, line := range slices.Backward(news.Lines) {
			switch line.Key() {
			case "skyrose.log.attacks":
				return ui.Point{}, false
			case "skyrose.log.duel-won", "skyrose.log.duel-lost", "skyrose.log.duel-tied":
				return centre(s.View.Report.At), true
			}
		}
	}
	return ui.Point{}, false
}
