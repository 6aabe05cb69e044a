package mail

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"quarterdeck/internal/metrics"
	"quarterdeck/models"
)

const (
	connections = 4
	lookEvery   = 250 * time.Millisecond
	// A claim outlasts a dial and a send, so no other server takes a mail under way.
	lease       = 3 * patience
	firstRetry  = time.Second
	longestWait = 10 * time.Minute
	giveUpAfter = 4 * 24 * time.Hour
	// On stopping, a mail under way gets this long, so that it is not sent twice.
	stopGrace = time.Second
)

// Writer words the outbox's rows, and hears of those that can never be sent.
type Writer interface {
	// Write returns nil for a mail that is out of date or not wanted.
	Write(ctx context.Context, mail *models.Mail) (*Letter, error)
	Bounce(ctx context.Context, mail *models.Mail, reason string) error
}

// Courier empties the outbox. A mail leaves it only once the server has it, so
// none is lost; a crash at that very moment sends it again with the same Message-ID.
type Courier struct {
	store   *models.Store
	server  *Server
	writer  Writer
	slots   chan struct{}
	running sync.WaitGroup
	// Once claiming ends no mail is begun, and once sending ends none is finished.
	claiming, sending         context.Context
	stopClaiming, stopSending context.CancelFunc
}

// StartCourier tries every failed mail at once, and then works in the background.
func StartCourier(store *models.Store, server *Server, writer Writer) (*Courier, error) {
	if err := store.RetryMailsNow(); err != nil {
		return nil, err
	}
	c := &Courier{store: store, server: server, writer: writer, slots: make(chan struct{}, connections)}
	c.claiming, c.stopClaiming = context.WithCancel(context.Background())
	c.sending, c.stopSending = context.WithCancel(context.Background())
	c.running.Go(func() {
		for ticks := time.Tick(lookEvery); c.claiming.Err() == nil; <-ticks {
			c.recruit()
		}
	})
	return c, nil
}

// Stop returns when nothing more is being sent.
func (c *Courier) Stop() {
	c.stopClaiming()
	defer time.AfterFunc(stopGrace, c.stopSending).Stop()
	c.running.Wait()
}

// recruit starts another sender, unless every connection is in use.
func (c *Courier) recruit() {
	select {
	case c.slots <- struct{}{}:
		c.running.Go(func() {
			defer func() { <-c.slots }()
			if err := c.drain(); err != nil && c.claiming.Err() == nil {
				slog.Error("working through the outbox", "error", err)
			}
		})
	default:
	}
}

func (c *Courier) drain() error {
	connection := c.server.Connect()
	defer connection.Close()
	for {
		mail, err := c.store.ClaimMail(c.claiming, lease)
		if mail == nil {
			return err
		}
		c.recruit()
		if err := c.settle(mail, c.send(connection, mail)); err != nil {
			return err
		}
	}
}

func (c *Courier) send(connection *Connection, mail *models.Mail) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	letter, err := c.writer.Write(c.sending, mail)
	outcome := "dropped"
	if letter != nil {
		outcome, err = "sent", connection.Send(c.sending, letter)
	}
	if err != nil {
		outcome = "failed"
	}
	metrics.Mails(outcome).Inc()
	return err
}

// settle removes a mail that is done with, and sets the next try of any other.
func (c *Courier) settle(mail *models.Mail, err error) error {
	if err == nil {
		return c.store.DeleteMail(mail.ID)
	}
	slog.Warn("a mail did not go", "kind", mail.Kind, "tries", mail.Tries+1, "error", err)
	var reason string
	switch failure, _ := errors.AsType[*Failure](err); {
	case failure != nil && failure.Permanent:
		reason = fmt.Sprintf("the mail server refused it with code %d", failure.Code)
	case mail.Tries > 20 && time.Since(mail.Created.Time()) > giveUpAfter:
		reason = "it could not be delivered for four days"
	default:
		return c.store.PostponeMail(mail.ID, models.Now().Add(min(firstRetry<<min(mail.Tries, 20), longestWait)))
	}
	if err := c.writer.Bounce(c.sending, mail, reason); err != nil {
		return err
	}
	return c.store.DeleteMail(mail.ID)
}
