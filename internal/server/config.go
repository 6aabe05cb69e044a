package server

import (
	"net"
	"time"

	"quarterdeck/internal/mail"
	"quarterdeck/internal/push"
)

// Config holds the settings of the serve command.
type Config struct {
	Addr string
	LAN  bool
	Data string
	// DB is a PostgreSQL URL, which replaces Data.
	DB             string
	MetricsAddr    string
	TrustedProxies []*net.IPNet
	BaseURL        string
	RateLimit      bool
	ByInvitation   bool
	BotDelay       time.Duration
	// Browse, if set, opens an address in the desktop's browser.
	Browse func(address string) error
	// Machine is nil for this computer.
	Machine Machine
	// Mail is nil if no mail goes out.
	Mail      *mail.Server
	MailDelay time.Duration
	// PushOrigins are allowed beside the known push services.
	PushOrigins push.Origins
}
