package mail

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"quarterdeck/internal/metrics"
	"quarterdeck/models"
)

const (
	// Microsoft 365 allows no more.
	connections = 3
	lookEvery   = 250 * time.Millisecond
	// A claim outlasts a dial and a send, so no other server takes a mail under way.
	lease       = 3 * patience
	firstRetry  = time.Second
	longestWait = 10 * time.Minute
	// Only a mailbox that keeps refusing is ever given up.
	giveUpAfter = 4 * 24 * time.Hour
	// On stopping, a mail under way gets this long, so that it is not sent twice.
	stopGrace = time.Second
)

// Writer words the outbox's rows, and hears what becomes of them.
type Writer interface {
	// Write returns nil for a mail that is out of date or not wanted.
	Write(ctx context.Context, mail *models.Mail) (*Letter, error)
	Bounce(ctx context.Context, mail *models.Mail, reason string) error
	// Paused is told when no mail can go, and when it can again. It must not wait.
	Paused(paused bool)
	// Delayed is told of a match whose mail must wait, and Gone of one whose mail has left the outbox.
	Delayed(ctx context.Context, matchID string) error
	Gone(ctx context.Context, matchID string) error
}

// Courier empties the outbox. A mail leaves it only once the server has it, so
// none is lost; a crash at that very moment sends it again with the same Message-ID.
type Courier struct {
	store   *models.Store
	server  *Server
	writer  Writer
	slots   chan struct{}
	running sync.WaitGroup
	pause   pause
	// taken is when the server last took a mail, in milliseconds.
	taken atomic.Int64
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
	c.pause.changed = writer.Paused
	if server.tokens != nil {
		server.tokens.store = store
	}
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
			c.report(c.drain())
		})
	default:
	}
}

func (c *Courier) report(err error) {
	if err != nil && c.claiming.Err() == nil {
		slog.Error("working through the outbox", "error", err)
	}
}

func (c *Courier) drain() error {
	connection := c.server.Connect()
	defer connection.Close()
	for {
		if more, err := c.tryNext(connection); !more || err != nil {
			return err
		}
	}
}

func (c *Courier) tryNext(connection *Connection) (more bool, err error) {
	probe, ok := c.pause.admit(time.Now())
	if !ok {
		return false, nil
	}
	if probe {
		defer c.pause.endProbe()
	}
	mail, err := c.store.ClaimMail(c.claiming, lease)
	if mail == nil {
		return false, err
	}
	sent, err := c.send(connection, mail)
	if err != nil {
		return true, c.settleFailure(mail, err, probe)
	}
	if sent {
		c.taken.Store(int64(models.Now()))
		c.resume(probe)
		c.recruit()
	}
	return true, c.remove(mail)
}

func (c *Courier) send(connection *Connection, mail *models.Mail) (sent bool, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			connection.hangUp()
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
	return outcome == "sent", err
}

func (c *Courier) resume(probe bool) {
	if probe {
		c.pause.end()
	}
}

func (c *Courier) remove(mail *models.Mail) error {
	if err := c.store.DeleteMail(mail.ID); err != nil {
		return err
	}
	// The connection need not wait for the table.
	c.running.Go(func() { c.report(c.writer.Gone(c.sending, mail.MatchID)) })
	return nil
}

// settleFailure pauses the outbox, bounces the mail, or sets its next try.
func (c *Courier) settleFailure(mail *models.Mail, cause error, probe bool) error {
	if c.sending.Err() != nil {
		return c.store.ReturnMail(mail.ID)
	}
	slog.Warn("a mail did not go", "kind", mail.Kind, "error", cause)
	failure, _ := errors.AsType[*Failure](cause)
	switch {
	case failure == nil:
	case failure.blame == ourSide, failure.blame == unclear && !c.failsAlone(mail):
		if c.pause.fail(time.Now(), probe) {
			c.running.Go(func() { c.report(c.announcePause()) })
		}
		return errors.Join(c.store.ReturnMail(mail.ID), c.writer.Delayed(c.sending, mail.MatchID))
	case failure.blame == badAddress:
		c.resume(probe)
		return c.bounce(mail, failure.reason)
	case failure.blame == mailbox:
		c.resume(probe)
		if mail.Tries > 20 && mail.Refused != 0 && time.Since(mail.Refused.Time()) > giveUpAfter {
			return c.bounce(mail, "it could not be delivered for four days")
		}
	}
	next := models.Now().Add(min(firstRetry<<min(mail.Tries, 20), longestWait))
	return errors.Join(c.store.PostponeMail(mail.ID, next), c.writer.Delayed(c.sending, mail.MatchID))
}

// failsAlone reports whether other mail has gone between two failures of this one.
func (c *Courier) failsAlone(mail *models.Mail) bool {
	return mail.Refused != 0 || (mail.Failed != 0 && c.taken.Load() > int64(mail.Failed))
}

func (c *Courier) bounce(mail *models.Mail, reason string) error {
	if err := c.writer.Bounce(c.sending, mail, reason); err != nil {
		return err
	}
	return c.remove(mail)
}

// announcePause tells each match with mail in the outbox, for as long as the pause lasts.
func (c *Courier) announcePause() error {
	ids, err := c.store.MatchesWithMail(c.claiming)
	for _, id := range ids {
		if c.claiming.Err() != nil || !c.pause.isOn() {
			break
		}
		c.report(c.writer.Delayed(c.claiming, id))
	}
	return err
}
