// Package server starts the parts in order, serves, and stops them in reverse.
package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"runtime/debug"
	"time"

	"quarterdeck/handlers"
	"quarterdeck/internal/accounts"
	"quarterdeck/internal/keeper"
	"quarterdeck/internal/letters"
	"quarterdeck/internal/mail"
	"quarterdeck/internal/push"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
	mailviews "quarterdeck/views/mail"
)

// These keep a stop under five seconds: how long open requests get to finish, and how long anything waits for the database.
const (
	shutdownGrace = 2 * time.Second
	databaseGrace = 4 * time.Second
)

// Run serves until the context ends. It tells out where to go. After a double
// click, it opens the server that already has the data folder, if one does.
func Run(ctx context.Context, config Config, out io.Writer) error {
	if config.Machine == nil {
		config.Machine = thisMachine{}
	}
	desk, running, err := takeDesk(ctx, config)
	switch {
	case ctx.Err() != nil && err != nil:
		return nil
	case err != nil:
		return err
	case running != nil:
		return browseAgain(config, *running, out)
	}
	defer desk.leave()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	return serve(ctx, config, desk, out)
}

func serve(ctx context.Context, config Config, desk *desk, out io.Writer) (err error) {
	listener, place, err := listen(config)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }() // Shutdown has usually closed it.
	web := &http.Server{ReadTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10}
	reach := newReach(place, config.Machine, web)
	wifiSwitch := handlers.NewWifiSwitch(nil)
	if place.fixed == "" {
		wifiSwitch = handlers.NewWifiSwitch(func() error { reach.open(); return nil })
	}
	store, err := openStore(config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	context.AfterFunc(ctx, func() { time.AfterFunc(databaseGrace, store.HangUp) })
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
	pushes, err := push.New(context.WithoutCancel(ctx), store, running.Tables, running.Mail, config.PushOrigins)
	if err != nil {
		return err
	}
	// The site trusts forms from the address that it starts with, so that must not be one that a network can take back.
	web.Handler, err = handlers.New(handlers.Config{
		Store: store, Tables: running.Tables, Nights: running.Nights, Reviews: running.Reviews, Clients: running.Clients, Push: pushes,
		BaseURL: reach.baseURL, Desk: wifiSwitch, Networks: reach, RateLimit: config.RateLimit, TrustedProxies: config.TrustedProxies,
		ByInvitation: config.ByInvitation,
	})
	if err == nil {
		err = keeper.NoteAddress(ctx, store, cmp.Or(place.fixed, place.local))
	}
	if err != nil {
		return err
	}
	if place.everywhere && place.fixed == "" {
		reach.open()
	}
	writer := &letters.Writer{
		Store: store, Tables: running.Tables, Clocks: running.Clocks, Mail: running.Mail, Leagues: running.Leagues, Views: mailviews.Views{}, BaseURL: reach.baseURL,
	}
	pusher, err := pushes.StartSender(writer, reach.baseURL)
	if err != nil {
		return err
	}
	defer pusher.Stop()
	if config.Mail != nil {
		sender, err := mail.StartSender(store, config.Mail, writer)
		if err != nil {
			return err
		}
		defer sender.Stop()
	}

	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	here := deskRecord{Address: place.local, Key: wifiSwitch.Key()}
	desk.write(here)
	announce(ctx, reach, out)
	if place.fixed == "" {
		go reach.follow(ctx)
	}
	if config.Browse != nil {
		go browse(config, here, out)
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
