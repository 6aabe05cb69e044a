package cannonfodder

import (
	"embed"

	"quarterdeck/internal/msg"
)

//go:embed messages
var messageFiles embed.FS

var messages = msg.Register("cannon-fodder", messageFiles)
