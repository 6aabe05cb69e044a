// Package server starts the parts in order, serves, and stops them in reverse.
package server

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"runtime/debug"
	"time"

	"quarterdeck/handlers"
	"quarterdeck/internal/accounts"
	"quarterdeck/internal/letters"
	"quarterdeck/internal/mail"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
	mailviews "quarterdeck/views/mail"
)

// Open requests get this long to finish, which keeps a stop under five seconds.
const shutdownGrace = 2 * time.Second

// Run serves until the context ends. It tells out where to go.
func Run(ctx context.Context, config Config, out io.Writer) (err error) {
	listener, place, err := listen(config)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }() // Shutdown has usually closed it.
	reach := &reach{place: place, port: listener.Addr().(*net.TCPAddr).Port, out: out, addresses: lanAddresses}
	wifiSwitch := reach.wifiSwitch(config)
	store, err := openStore(config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	running, err := services.Start(store, services.Settings{
		BotDelay: config.BotDelay, Mail: mailing.Settings{Enabled: config.Mail != nil, Delay: config.MailDelay},
	})
	if err != nil {
		return err
	}
	defer running.Stop()
	// Reading the catalogues and the art has left garbage, which an idle server would keep.
	debug.FreeOSMemory()
	go paceCollector(ctx)
	if config.MetricsAddr != "" {
		stop, err := serveMetrics(config.MetricsAddr, out)
		if err != nil {
			return err
		}
		defer stop()
	}
	stopExpiry := accounts.StartExpiry(store)
	defer stopExpiry()
	if config.Mail != nil {
		sender, err := mail.StartSender(store, config.Mail, &letters.Writer{
			Store: store, Tables: running.Tables, Clocks: running.Clocks, Mail: running.Mail, Views: mailviews.Views{}, BaseURL: reach.baseURL,
		})
		if err != nil {
			return err
		}
		defer sender.Stop()
	}
	site, err := handlers.New(handlers.Config{
		Store: store, Tables: running.Tables, Nights: running.Nights, Reviews: running.Reviews, Clients: running.Clients,
		BaseURL: reach.baseURL, Desk: wifiSwitch, RateLimit: config.RateLimit, TrustedProxies: config.TrustedProxies,
	})
	if err != nil {
		return err
	}

	web := &http.Server{Handler: site, ReadTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10}
	reach.web = web
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	place.announce(out)
	if config.Browse != nil {
		go browse(config, place.local, wifiSwitch, out)
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	running.Stop() // This ends the streams, which Shutdown would wait for.
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if web.Shutdown(grace) != nil {
		return web.Close()
	}
	return nil
}

func openStore(config Config) (*models.Store, error) {
	if config.DB != "" {
		return models.OpenPostgres(config.DB)
	}
	return models.ClaimSQLite(config.Data)
}
