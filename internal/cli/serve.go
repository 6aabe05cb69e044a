package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"quarterdeck/internal/server"
)

type serveCommand struct {
	Addr string `default:"127.0.0.1:8080" env:"QUARTERDECK_ADDR" help:"Host and port to listen on."`
	LAN  bool   `name:"lan" env:"QUARTERDECK_LAN" help:"Listen for the local network, and print its address and a QR code."`
	dataFlag
	BaseURL   string        `name:"base-url" env:"QUARTERDECK_BASE_URL" placeholder:"URL" help:"Public address for links and QR codes. By default, the listening address."`
	RateLimit string        `default:"on" enum:"on,off" env:"QUARTERDECK_RATE_LIMIT" help:"Limits for each network address: on, or off for load runs."`
	BotDelay  time.Duration `default:"900ms" env:"QUARTERDECK_BOT_DELAY" help:"How long a bot pauses, so that people can follow it."`
	mailFlags
	MailDelay time.Duration `default:"1m" env:"QUARTERDECK_MAIL_DELAY" help:"A turn mail waits this long, and is dropped if the player has moved by then."`
}

type dataFlag struct {
	Data string `env:"QUARTERDECK_DATA" placeholder:"DIR" help:"Folder that holds quarterdeck.db. By default, the user's data directory."`
}

func (c *serveCommand) Run(streams Streams) error {
	data, err := c.folder()
	if err != nil {
		return err
	}
	mailServer, err := c.server()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return server.Run(ctx, server.Config{
		Addr: c.Addr, LAN: c.LAN, Data: data, BaseURL: c.BaseURL, RateLimit: c.RateLimit == "on", BotDelay: c.BotDelay,
		Mail: mailServer, MailDelay: c.MailDelay,
	}, streams.Out)
}

func (f dataFlag) folder() (string, error) {
	if f.Data != "" {
		return f.Data, nil
	}
	parent, err := userDataDir()
	if err != nil {
		return "", errors.New("cannot find a home folder for the database; name one with --data")
	}
	return filepath.Join(parent, "quarterdeck"), nil
}

func userDataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); dir != "" {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
