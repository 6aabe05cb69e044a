package cannonfodder

import (
	"quarterdeck/internal/msg"
	"quarterdeck/views/ui"
)

var key = []ui.Meaning{
	{Topic: ui.PlateTopic, Symbol: art.Symbol("hp"), Says: msg.New("cannon-fodder.key.hit-points")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("back"), Colour: ui.Blue.Fill, Says: msg.New("cannon-fodder.key.order-cards")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("back"), Colour: ui.Red.Fill, Says: msg.New("cannon-fodder.key.fire-cards")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("load-grapeshot"), Says: msg.New("cannon-fodder.key.load")},
}
