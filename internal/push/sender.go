package push

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"quarterdeck/internal/metrics"
	"quarterdeck/internal/notice"
	"quarterdeck/internal/outbox"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

const (
	workers = 16
	// A claim outlasts a post, so no other server takes a push under way.
	lease       = 3 * patience
	giveUpAfter = 24 * time.Hour
	// mailAfter is how long a mail stands by for pushes that keep failing.
	mailAfter = 2 * time.Minute
)

// Writer words the outbox's pushes.
type Writer interface {
	// WritePush returns nil for a push that is out of date, or whose device no longer has the seat.
	WritePush(ctx context.Context, queued *models.Mail, to *models.Subscription) (*notice.Push, error)
}

// Sender empties the outbox of pushes. It shares no worker and no pause with the mail's sender.
type Sender struct {
	service *Service
	store   *models.Store
	writer  Writer
	site    func() string
	slots   chan struct{}
	work    *outbox.Workers
}

// StartSender tries every failed push at once, and then works in the background. site gives the base URL.
func (s *Service) StartSender(writer Writer, site func() string) (*Sender, error) {
	if err := s.store.MakePushesDue(context.Background()); err != nil {
		return nil, err
	}
	sender := &Sender{service: s, store: s.store, writer: writer, site: site, slots: make(chan struct{}, workers), work: outbox.NewWorkers("working through the outbox's pushes")} // for programs
	sender.work.Go(sender.watch)
	return sender, nil
}

// Stop returns when nothing more is being sent.
func (s *Sender) Stop() { s.work.Stop() }

func (s *Sender) watch() {
	var last error
	for ticks := time.Tick(outbox.LookEvery); ; {
		err := s.startDue()
		if last == nil { // A database that is down is logged once.
			s.work.Report(err)
		}
		last = err
		select {
		case <-ticks:
		case <-s.work.Claiming.Done():
			return
		}
	}
}

// startDue gives each push that is due a worker. An idle server pays one query for it.
func (s *Sender) startDue() error {
	if due, err := s.store.PushWorkIsDue(s.work.Claiming); err != nil || !due {
		return err
	}
	if err := s.store.ReleaseStandbyMails(s.work.Claiming, mailAfter); err != nil {
		return err
	}
	// It stops now and then, so that a long queue holds up no mail that stands by.
	for over := time.After(outbox.LookEvery); ; {
		select {
		case s.slots <- struct{}{}:
		case <-over:
			return nil
		}
		queued, err := s.store.ClaimPush(s.work.Claiming, lease)
		if queued == nil {
			<-s.slots
			return err
		}
		s.work.Go(func() {
			defer func() { <-s.slots }()
			s.work.Report(s.try(queued))
		})
	}
}

func (s *Sender) try(queued *models.Mail) error {
	sub, push, err := s.write(queued)
	switch {
	case err != nil && !table.IsGone(err):
		return errors.Join(err, s.retry(queued, 0))
	case push == nil:
		metrics.Pushes("dropped").Inc()
		return s.store.RemoveMail(s.work.Sending, queued.ID)
	}
	if failed := s.service.post(s.work.Sending, sub, *push, s.site()); failed != nil {
		return s.settleFailure(queued, sub, failed)
	}
	metrics.Pushes("sent").Inc()
	return s.store.RemoveSentPush(s.work.Sending, queued)
}

func (s *Sender) write(queued *models.Mail) (sub *models.Subscription, push *notice.Push, err error) {
	if time.Since(queued.Created.Time()) > giveUpAfter && queued.Tries > 0 {
		return nil, nil, nil
	}
	err = table.Safely(func() (err error) {
		if sub, err = s.store.Subscription(s.work.Sending, queued.Address); err == nil {
			push, err = s.writer.WritePush(s.work.Sending, queued, sub)
		}
		return err
	})
	return sub, push, err
}

// settleFailure ends the subscription, gives the push up, or sets its next try.
func (s *Sender) settleFailure(queued *models.Mail, sub *models.Subscription, failed *failure) error {
	if s.work.Sending.Err() != nil {
		return s.store.ReturnMail(s.work.Sending, queued.ID)
	}
	if failed.dead {
		// Browsers end subscriptions every day, and that is no fault.
		metrics.Pushes("dropped").Inc()
		return errors.Join(s.service.end(s.work.Sending, sub), s.store.RemoveMail(s.work.Sending, queued.ID))
	}
	metrics.Pushes("failed").Inc()
	slog.Warn("a push did not go", "kind", queued.Kind, "error", failed.reason)
	noted := s.store.NoteDeliveryFault(s.work.Sending, models.PushChannel, failed.reason)
	if failed.final {
		return errors.Join(noted, s.store.RemoveMail(s.work.Sending, queued.ID))
	}
	return errors.Join(noted, s.retry(queued, failed.wait))
}

func (s *Sender) retry(queued *models.Mail, asked time.Duration) error {
	return s.store.RescheduleMail(s.work.Sending, queued.ID, outbox.NextTry(queued, asked))
}
