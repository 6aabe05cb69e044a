// Package paper lays out a game's handouts. Their styles are in static/paper.css.
package paper

import (
	"embed"

	"quarterdeck/internal/msg"
)

//go:embed messages
var messageFiles embed.FS

var _ = msg.Register("paper", messageFiles)
