// Package forms holds the fields and the parts of forms that several features share.
package forms

import (
	"quarterdeck/internal/bots"
	"quarterdeck/internal/msg"
)

// Who can take a seat. A bot is SitterBot followed by its level.
const (
	SitterMe     = "me"
	SitterFriend = "friend"
	SitterAnyone = "anyone"
	SitterMail   = "mail"
	SitterLocal  = "local"
	SitterBot    = "bot-"
	SitterNone   = "none"
)

// BotSitters lists the bots that can take a seat, weakest first.
func BotSitters() []Choice {
	choices := make([]Choice, len(bots.Levels))
	for i, level := range bots.Levels {
		choices[i] = Choice{SitterBot + level.ID, msg.New("forms.bot", "Level", level)}
	}
	return choices
}
