package cannonfodder

import "quarterdeck/views/ui"

var key = []ui.Meaning{
	{Topic: ui.PlateTopic, Symbol: art.Symbol("hp"), Text: "Hit points left. At none, the ship sinks."},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("back"), Colour: ui.Blue.Fill, Text: "ORDER cards in hand, which steer the ship."},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("back"), Colour: ui.Red.Fill, Text: "FIRE cards in hand, which work its guns."},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("load-grapeshot"), Text: "A LOAD, which changes the next shot. Tap the ship to read it."},
}
