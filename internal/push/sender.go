package push

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"quarterdeck/internal/metrics"
	"quarterdeck/internal/notice"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

const (
	workers   = 16
	lookEvery = 250 * time.Millisecond
	// A claim outlasts a post, so no other server takes a push under way.
	lease       = 3 * patience
	firstRetry  = time.Second
	longestWait = 10 * time.Minute
	giveUpAfter = 24 * time.Hour
	// mailAfter is how long a mail stands by for pushes that keep failing.
	mailAfter = 2 * time.Minute
	// On stopping, a push under way gets this long, so that it is not sent twice.
	stopGrace = time.Second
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
	running sync.WaitGroup
	// Once claiming ends no push is begun, and once sending ends none is finished.
	claiming, sending         context.Context
	stopClaiming, stopSending context.CancelFunc
}

// StartSender tries every failed push at once, and then works in the background. site gives the base URL.
func (s *Service) StartSender(writer Writer, site func() string) (*Sender, error) {
	if err := s.store.MakePushesDue(context.Background()); err != nil {
		return nil, err
	}
	sender := &Sender{service: s, store: s.store, writer: writer, site: site, slots: make(chan struct{}, workers)}
	sender.claiming, sender.stopClaiming = context.WithCancel(context.Background())
	sender.sending, sender.stopSending = context.WithCancel(context.Background())
	sender.running.Go(sender.watch)
	return sender, nil
}

// Stop returns when nothing more is being sent.
func (s *Sender) Stop() {
	s.stopClaiming()
	defer time.AfterFunc(stopGrace, s.stopSending).Stop()
	s.running.Wait()
}

func (s *Sender) watch() {
	var last error
	for ticks := time.Tick(lookEvery); ; {
		err := s.startDue()
		if last == nil { // A database that is down is logged once.
			s.report(err)
		}
		last = err
		select {
		case <-ticks:
		case <-s.claiming.Done():
			return
		}
	}
}

func (s *Sender) report(err error) {
	if err != nil && s.claiming.Err() == nil {
		slog.Error("working through the outbox's pushes", "error", err)
	}
}

// startDue gives each push that is due a worker. An idle server pays one query for it.
func (s *Sender) startDue() error {
	if due, err := s.store.PushWorkIsDue(s.claiming); err != nil || !due {
		return err
	}
	if err := s.store.ReleaseStandbyMails(s.claiming, mailAfter); err != nil {
		return err
	}
	// It stops now and then, so that a long queue holds up no mail that stands by.
	for over := time.After(lookEvery); ; {
		select {
		case s.slots <- struct{}{}:
		case <-over:
			return nil
		}
		queued, err := s.store.ClaimPush(s.claiming, lease)
		if queued == nil {
			<-s.slots
			return err
		}
		s.running.Go(func() {
			defer func() { <-s.slots }()
			s.report(s.try(queued))
		})
	}
}

func (s *Sender) try(queued *models.Mail) error {
	sub, push, err := s.write(queued)
	switch {
	case err != nil && !isGone(err):
		return errors.Join(err, s.retry(queued, 0))
	case push == nil:
		metrics.Pushes("dropped").Inc()
		return s.store.RemoveMail(s.sending, queued.ID)
	}
	if failed := s.service.post(s.sending, sub, *push, s.site()); failed != nil {
		return s.settleFailure(queued, sub, failed)
	}
	metrics.Pushes("sent").Inc()
	return s.store.RemoveSentPush(s.sending, queued)
}

func (s *Sender) write(queued *models.Mail) (sub *models.Subscription, push *notice.Push, err error) {
	if time.Since(queued.Created.Time()) > giveUpAfter && queued.Tries > 0 {
		return nil, nil, nil
	}
	err = table.Safely(func() (err error) {
		if sub, err = s.store.Subscription(s.sending, queued.Address); err == nil {
			push, err = s.writer.WritePush(s.sending, queued, sub)
		}
		return err
	})
	return sub, push, err
}

// settleFailure ends the subscription, gives the push up, or sets its next try.
func (s *Sender) settleFailure(queued *models.Mail, sub *models.Subscription, failed *failure) error {
	if s.sending.Err() != nil {
		return s.store.ReturnMail(s.sending, queued.ID)
	}
	if failed.dead {
		// Browsers end subscriptions every day, and that is no fault.
		metrics.Pushes("dropped").Inc()
		return errors.Join(s.service.end(s.sending, sub), s.store.RemoveMail(s.sending, queued.ID))
	}
	metrics.Pushes("failed").Inc()
	slog.Warn("a push did not go", "kind", queued.Kind, "error", failed.reason)
	noted := s.store.NoteDeliveryFault(s.sending, models.PushChannel, failed.reason)
	if failed.final {
		return errors.Join(noted, s.store.RemoveMail(s.sending, queued.ID))
	}
	return errors.Join(noted, s.retry(queued, failed.wait))
}

func (s *Sender) retry(queued *models.Mail, asked time.Duration) error {
	wait := min(max(firstRetry<<min(queued.Tries, 20), asked), longestWait)
	return s.store.RescheduleMail(s.sending, queued.ID, models.Now().Add(wait))
}
