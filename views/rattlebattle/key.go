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
	{Topic: ui.PlateTopic, Symbol: art.Symbol("badge-cannon"), Says: msg.New("rattle-battle.key.cannon-face")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("badge-skull"), Says: msg.New("rattle-battle.key.icon")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("badge-raised"), Says: msg.New("rattle-battle.key.changed")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("flotsam"), Says: msg.New("rattle-battle.key.wreck")},
	{Topic: ui.PlateTopic, Since: 2, Symbol: art.Symbol("bounty-3"), Says: msg.New("rattle-battle.key.bounty")},
	{Topic: ui.PlateTopic, Since: 2, Symbol: art.Symbol("crown"), Says: msg.New("rattle-battle.key.baron")},
	{Topic: ui.PlateTopic, Since: 2, Symbol: art.Symbol("seal"), Says: msg.New("rattle-battle.key.seal")},
	{Topic: ui.PlateTopic, Since: 2, Symbol: cardSymbol(rb.Sail), Says: msg.New("rattle-battle.key.readied", "Parts", partList(latest.Readied))},
}
