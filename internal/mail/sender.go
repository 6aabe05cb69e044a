package mail

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"quarterdeck/internal/bounce"
	"quarterdeck/internal/metrics"
	"quarterdeck/internal/outbox"
	"quarterdeck/models"
)

const (
	// Microsoft 365 allows no more.
	connections = 3
	// A claim outlasts a dial and a send, so no other server takes a mail under way.
	lease = 3 * patience
	// Only a mailbox that keeps refusing is ever given up.
	giveUpAfter = 4 * 24 * time.Hour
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

// Sender empties the outbox. A mail leaves it only once the server has it, so
// none is lost; a crash at that very moment sends it again with the same Message-ID.
type Sender struct {
	store  *models.Store
	server *Server
	writer Writer
	slots  chan struct{}
	work   *outbox.Workers
	pause  pause
	// taken is when the server last took a mail, in milliseconds.
	taken atomic.Int64
}

// StartSender tries every failed mail at once, and then works in the background.
func StartSender(store *models.Store, server *Server, writer Writer) (*Sender, error) {
	if err := store.MakeMailsDue(context.Background()); err != nil {
		return nil, err
	}
	s := &Sender{store: store, server: server, writer: writer, slots: make(chan struct{}, connections), work: outbox.NewWorkers("working through the outbox")} // for programs
	s.pause.changed = writer.Paused
	if server.tokens != nil {
		server.tokens.store = store
	}
	s.work.Go(func() {
		for ticks := time.Tick(outbox.LookEvery); s.work.Claiming.Err() == nil; <-ticks {
			s.addWorker()
		}
	})
	return s, nil
}

// Stop returns when nothing more is being sent.
func (s *Sender) Stop() { s.work.Stop() }

// addWorker starts another worker, unless every connection is in use.
func (s *Sender) addWorker() {
	select {
	case s.slots <- struct{}{}:
		s.work.Go(func() {
			defer func() { <-s.slots }()
			s.work.Report(s.drain())
		})
	default:
	}
}

func (s *Sender) drain() error {
	connection := s.server.Connect()
	defer connection.Close()
	for {
		if more, err := s.tryNext(connection); !more || err != nil {
			return err
		}
	}
}

func (s *Sender) tryNext(connection *Connection) (more bool, err error) {
	probe, ok := s.pause.admit(time.Now())
	if !ok {
		return false, nil
	}
	if probe {
		defer s.pause.endProbe()
	}
	mail, err := s.store.ClaimMail(s.work.Claiming, lease)
	if mail == nil {
		return false, err
	}
	sent, err := s.send(connection, mail)
	if err != nil {
		return true, s.settleFailure(mail, err, probe)
	}
	if sent {
		s.taken.Store(int64(models.Now()))
		s.resume(probe)
		s.addWorker()
	}
	return true, s.remove(mail)
}

func (s *Sender) send(connection *Connection, mail *models.Mail) (sent bool, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			connection.hangUp()
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	letter, err := s.writer.Write(s.work.Sending, mail)
	outcome := "dropped"
	if letter != nil {
		outcome, err = "sent", connection.Send(s.work.Sending, letter)
	}
	if err != nil {
		outcome = "failed"
	}
	metrics.Mails(outcome).Inc()
	return outcome == "sent", err
}

func (s *Sender) resume(probe bool) {
	if probe {
		s.pause.end()
	}
}

func (s *Sender) remove(mail *models.Mail) error {
	if err := s.store.RemoveMail(s.work.Sending, mail.ID); err != nil {
		return err
	}
	// The connection need not wait for the table.
	s.work.Go(func() { s.work.Report(s.writer.Gone(s.work.Sending, mail.MatchID)) })
	return nil
}

// settleFailure pauses the outbox, bounces the mail, or sets its next try.
func (s *Sender) settleFailure(mail *models.Mail, cause error, probe bool) error {
	if s.work.Sending.Err() != nil {
		return s.store.ReturnMail(s.work.Sending, mail.ID)
	}
	slog.Warn("a mail did not go", "kind", mail.Kind, "error", cause)
	failure, _ := errors.AsType[*Failure](cause)
	s.noteFault(failure)
	switch {
	case failure == nil:
	case failure.blame == ourSide, failure.blame == unclear && !s.failsAlone(mail):
		if s.pause.fail(time.Now(), probe) {
			s.work.Go(func() { s.work.Report(s.announcePause()) })
		}
		return errors.Join(s.store.ReturnMail(s.work.Sending, mail.ID), s.writer.Delayed(s.work.Sending, mail.MatchID))
	case failure.blame == badAddress:
		s.resume(probe)
		return s.giveUp(mail, failure.reason)
	case failure.blame == mailbox:
		s.resume(probe)
		if mail.Tries > 20 && mail.Refused != 0 && time.Since(mail.Refused.Time()) > giveUpAfter {
			return s.giveUp(mail, bounce.Undeliverable)
		}
	}
	return errors.Join(s.store.RescheduleMail(s.work.Sending, mail.ID, outbox.NextTry(mail, 0)), s.writer.Delayed(s.work.Sending, mail.MatchID))
}

// noteFault keeps the last fault for the server's owner. Only a Failure's words are known to hold no address.
func (s *Sender) noteFault(failure *Failure) {
	reason := "a mail could not be written; the log says why" // for programs
	if failure != nil {
		// A mail server may answer with any bytes, and PostgreSQL takes only text.
		reason = strings.ToValidUTF8(strings.ReplaceAll(failure.Error(), "\x00", ""), "")
	}
	s.work.Report(s.store.NoteDeliveryFault(s.work.Sending, models.MailChannel, reason))
}

// failsAlone reports whether other mail has gone between two failures of this one.
func (s *Sender) failsAlone(mail *models.Mail) bool {
	return mail.Refused != 0 || (mail.Failed != 0 && s.taken.Load() > int64(mail.Failed))
}

func (s *Sender) giveUp(mail *models.Mail, reason string) error {
	if err := s.writer.Bounce(s.work.Sending, mail, reason); err != nil {
		return err
	}
	return s.remove(mail)
}

// announcePause tells each match with mail in the outbox, for as long as the pause lasts.
func (s *Sender) announcePause() error {
	ids, err := s.store.MatchesWithMail(s.work.Claiming)
	for _, id := range ids {
		if s.work.Claiming.Err() != nil || !s.pause.isOn() {
			break
		}
		s.work.Report(s.writer.Delayed(s.work.Claiming, id))
	}
	return err
}
