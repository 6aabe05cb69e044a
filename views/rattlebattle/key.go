package rattlebattle

import (
	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// marksTopic explains what only matches with whole turns show.
const marksTopic = "marks"

var key = []ui.Meaning{
	{Topic: ui.PlateTopic, Symbol: art.Symbol("coin"), Says: msg.New("rattle-battle.key.coins")},
	{Topic: ui.PlateTopic, Symbol: faceSymbol("ship"), Says: msg.New("rattle-battle.key.sails")},
	{Topic: ui.PlateTopic, Symbol: faceSymbol(rb.CannonFace), Says: msg.New("rattle-battle.key.cannons")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("doom"), Says: msg.New("rattle-battle.key.omens")},
	{Topic: marksTopic, Symbol: art.Symbol("coin"), Says: msg.New("rattle-battle.key.bounty")},
	{Topic: marksTopic, Symbol: art.Symbol("prize"), Says: msg.New("rattle-battle.key.prize")},
	{Topic: marksTopic, Symbol: art.Symbol("crown"), Says: msg.New("rattle-battle.key.baron")},
	{Topic: marksTopic, Symbol: art.Symbol("seal"), Says: msg.New("rattle-battle.key.seal")},
	{Topic: marksTopic, Symbol: cardSymbol(rb.Sail), Says: msg.New("rattle-battle.key.readied", "Cards", msg.And(latest.Readied.List()))},
}
