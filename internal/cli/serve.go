package cli

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/cli/browser"

	"quarterdeck/internal/push"
	"quarterdeck/internal/server"
)

type serveCommand struct {
	Addr string `default:"127.0.0.1:8080" env:"QUARTERDECK_ADDR" help:"Host and port to listen on."`
	LAN  bool   `name:"lan" env:"QUARTERDECK_LAN" help:"Listen for the local network, and print its address and a QR code."`
	dataFlag
	dbFlag
	BaseURL   string        `name:"base-url" env:"QUARTERDECK_BASE_URL" placeholder:"URL" help:"Public address for links and QR codes. By default, the listening address."`
	RateLimit string        `default:"on" enum:"on,off" env:"QUARTERDECK_RATE_LIMIT" help:"Limits for each network address: on, or off for load runs."`
	Access    string        `default:"open" enum:"open,invite" env:"QUARTERDECK_ACCESS" help:"Who may create matches, game nights and leagues: open to anyone, or invite for members only."`
	BotDelay  time.Duration `default:"900ms" env:"QUARTERDECK_BOT_DELAY" help:"How long a bot pauses, so that people can follow it."`
	mailFlags
	MailDelay time.Duration `default:"1m" env:"QUARTERDECK_MAIL_DELAY" help:"A turn mail or push waits this long, and is dropped if the player has moved by then."`

	PushOrigin []string `env:"QUARTERDECK_PUSH_ORIGIN" placeholder:"URL" help:"Allow one more push service, beside those of Apple, Google, Microsoft and Mozilla."`

	TrustedProxy []string `env:"QUARTERDECK_TRUSTED_PROXY" placeholder:"IP" help:"Address or range of a proxy whose X-Forwarded-For is believed."`
	MetricsAddr  string   `env:"QUARTERDECK_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve Prometheus metrics here, at /metrics."`
	LogFormat    string   `default:"text" enum:"text,json" env:"QUARTERDECK_LOG_FORMAT" help:"Format of the log on standard error: text or json."`
}

func (c *serveCommand) Run(streams Streams, clicked doubleClicked) error {
	data, err := c.folder()
	if err != nil && c.DB == "" {
		return err
	}
	proxies, err := readNetworks(c.TrustedProxy)
	if err != nil {
		return err
	}
	pushOrigins, err := push.ReadOrigins(c.PushOrigin)
	if err != nil {
		return err
	}
	slog.SetDefault(slog.New(slog.NewTextHandler(streams.Err, nil)))
	if c.LogFormat == "json" {
		slog.SetDefault(slog.New(slog.NewJSONHandler(streams.Err, nil)))
	}
	mailServer, err := c.server()
	if err != nil {
		return err
	}
	var browse func(string) error
	if clicked {
		browse = browser.OpenURL
	}
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()
	return server.Run(ctx, server.Config{
		Addr: c.Addr, LAN: c.LAN, Data: data, BaseURL: c.BaseURL, RateLimit: c.RateLimit == "on", ByInvitation: c.Access == "invite", BotDelay: c.BotDelay,
		Mail: mailServer, MailDelay: c.MailDelay, Browse: browse, DB: c.DB, MetricsAddr: c.MetricsAddr, TrustedProxies: proxies,
		PushOrigins: pushOrigins,
	}, streams.Out)
}

// stopSignals includes the closing of the terminal, which on Windows arrives as
// SIGTERM. Listening for SIGHUP under nohup would undo nohup.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

func readNetworks(texts []string) ([]*net.IPNet, error) {
	networks := make([]*net.IPNet, len(texts))
	for i, text := range texts {
		if address, err := netip.ParseAddr(text); err == nil {
			text = netip.PrefixFrom(address, address.BitLen()).String()
		}
		var err error
		if _, networks[i], err = net.ParseCIDR(text); err != nil {
			return nil, fmt.Errorf("--trusted-proxy %q is not an IP address or a range such as 10.0.0.0/8", text)
		}
	}
	return networks, nil
}
