package rattlebattle

import (
	"embed"

	"quarterdeck/internal/msg"
)

//go:embed messages
var messageFiles embed.FS

var messages = msg.Register("rattle-battle", messageFiles)
