// Package forms holds the fields and the parts of forms that several features share.
package forms

// Who can take a seat. A bot is SitterBot followed by its level.
const (
	SitterMe     = "me"
	SitterFriend = "friend"
	SitterMail   = "mail"
	SitterLocal  = "local"
	SitterBot    = "bot-"
	SitterNone   = "none"
)
