// Package skyrose draws Skyrose as an illuminated map.
//
// A scene and its pick become a plan (plan.go). From the plan follow the spaces
// to tap (spots.go) and their words (describe.go), the buttons (tokens.go),
// and the sheets for battles (battle.go, odds.go, report.go), the store,
// barter and the score. The hand (hand.go) leads to casts (casting.go) and loans
// (alliance.go), and lasting.go shows what they leave in play.
package skyrose

import (
	"github.com/a-h/templ"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

type scene = ui.Scene[*sky.View]

var planOf = ui.Once(readPlan)

// Board is the look of Skyrose.
var Board = ui.NewBoard(ui.Look[*sky.View]{
	Game:       sky.Game,
	Art:        art,
	Messages:   messages,
	RulesAt:    rulesPage,
	Facts:      facts,
	Key:        key(),
	Lesson:     firstQuest,
	RulesCard:  rulesCard,
	LessonPlan: lessonPlan,
	Prompt:     func(s scene) string { return planOf(s).prompt },
	Chart:      func(s scene) templ.Component { return chart(planOf(s).markVoyages()) },
	Controls:   func(s scene) templ.Component { return controls(planOf(s)) },
	Status:     status,
	Colours:    colours,
	Trace:      trace,
	Retell:     retell,
	Quiet:      quiet,
	Notable:    notable,
})

var kingdomColours = [...]ui.Colour{sky.Red: ui.Red, sky.Blue: ui.Blue, sky.Green: ui.Green, sky.Purple: ui.Purple}

func colours(setup game.Setup) (chosen []ui.Colour) {
	for _, name := range setup.Options.BySeat(sky.KingdomsOption) {
		for _, kingdom := range sky.Kingdoms {
			if kingdom.String() == name {
				chosen = append(chosen, kingdomColours[kingdom])
			}
		}
	}
	return chosen
}

// figure is a drawing and its colour.
type figure struct{ symbol, colour string }

var shadeColours = [...]string{sky.White: "#f7f4ee", sky.LightGrey: "#b7bcc6", sky.DarkGrey: "#6d717e", sky.Black: "#32303c"}

// figureOf draws any fighter. A monster is known by its lair.
func figureOf(v *sky.View, seat game.Seat, piece sky.Piece, at sky.Hex) figure {
	switch {
	case piece == sky.Monster:
		return figure{art.Symbol("octopus"), shadeColours[v.Numbers().Shade(at)]}
	case seat == sky.Nobody:
		return figure{art.Symbol(piece.Kind()), ink}
	}
	kingdom, name := v.Players[seat].Kingdom, piece.Kind()
	if piece == sky.Leader {
		name += "-" + kingdom.String()
	}
	return figure{art.Symbol(name), kingdomColours[kingdom].Fill}
}

func plain(symbol string) figure { return figure{art.Symbol(symbol), ink} }

func tileFigure(tile sky.Tile) figure {
	if tile < sky.Axe {
		return plain("tile-back")
	}
	return plain("tile-" + tile.String())
}

// pieceName is what a button calls a piece: "Sares", "Soldier 2".
func pieceName(v *sky.View, seat game.Seat, piece sky.Piece) msg.Msg {
	switch {
	case piece == sky.Leader:
		return v.Players[seat].Kingdom.LeaderName()
	case piece.IsSoldier():
		return msg.New("skyrose.board.soldier", "Number", int(piece-sky.Soldier1)+1)
	}
	return msg.New("skyrose.short-name." + piece.Kind())
}

func heading(v *sky.View) msg.Msg {
	if v.TimeUp || v.Round == v.Rounds {
		return msg.New("skyrose.board.last-round", "Round", v.Round)
	}
	return msg.New("skyrose.board.round", "Round", v.Round, "Rounds", v.Rounds)
}

// spoken marks the words of a message that only a screen reader gives.
var spoken = ui.Tag("span", "sr-only")
