package bonetown

import (
	"quarterdeck/internal/msg"
	town "quarterdeck/rules/bonetown"
	"quarterdeck/views/ui"
)

var key = []ui.Meaning{
	{Topic: ui.PlateTopic, Symbol: faceSymbol(town.Girl), Colour: ui.Red.Fill, Says: msg.New("bone-town.key.needs")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("tick"), Says: msg.New("bone-town.key.collected")},
	{Topic: ui.PlateTopic, Symbol: itemSymbol(town.Window), Says: msg.New("bone-town.key.window")},
}
