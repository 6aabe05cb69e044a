package daily

import (
	"embed"

	"quarterdeck/internal/msg"
)

//go:embed messages
var messageFiles embed.FS

var _ = msg.Register("daily", messageFiles)
