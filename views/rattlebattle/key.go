package rattlebattle

import (
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

var key = []ui.Meaning{
	{Topic: ui.PlateTopic, Symbol: art.Symbol("coin"), Text: "Coins. The most coins win."},
	{Topic: ui.PlateTopic, Symbol: faceSymbol("ship"), Text: "Sails that are ready, each good for one move. While fleets gather, the ships sent."},
	{Topic: ui.PlateTopic, Symbol: faceSymbol(rb.CannonFace), Text: "Cannons that are ready, each good for one shot."},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("doom"), Text: "On a die: you would lose it if the Battle began now. A coin marks each enemy that you would sink."},
}
