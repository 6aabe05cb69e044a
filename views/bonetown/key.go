package bonetown

import (
	town "quarterdeck/rules/bonetown"
	"quarterdeck/views/ui"
)

var key = []ui.Meaning{
	{Topic: ui.PlateTopic, Symbol: faceSymbol(town.Girl), Colour: ui.Red.Fill, Text: "The player's character, then each bone that they need and the space where it lies."},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("tick"), Text: "A bone that is already collected."},
	{Topic: ui.PlateTopic, Symbol: itemSymbol(town.Window), Text: "With both bones, only the window is left to reach."},
}
