package rattlebattle

import (
	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

var key = []ui.Meaning{
	{Topic: ui.PlateTopic, Symbol: art.Symbol("coin"), Says: msg.New("rattle-battle.key.coins")},
	{Topic: ui.PlateTopic, Symbol: faceSymbol("ship"), Says: msg.New("rattle-battle.key.sails")},
	{Topic: ui.PlateTopic, Symbol: faceSymbol(rb.CannonFace), Says: msg.New("rattle-battle.key.cannons")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("doom"), Says: msg.New("rattle-battle.key.omens")},
}
