package models

import (
	"context"
	"errors"

	"gorm.io/gorm"
)

// ErrRepeated means that another request has just stored the same receipt.
var ErrRepeated = errors.New("the receipt is stored already")

// Submission is what a request stores together with the first write that carries
// its form out, or not at all. It travels in the request's context.
type Submission struct {
	// Receipt names the form, so that a repeat of it can be told from a new one.
	Receipt string
	// Newcomer is the guest that Device becomes, if it was nobody.
	Newcomer *Profile
	Device   Device

	stored bool
}

type submissionKey struct{}

// WithSubmission attaches a submission to the writes that are made with the context.
func WithSubmission(ctx context.Context, submission *Submission) context.Context {
	return context.WithValue(ctx, submissionKey{}, submission)
}

// SubmissionIn is the context's submission, or nil.
func SubmissionIn(ctx context.Context) *Submission {
	submission, _ := ctx.Value(submissionKey{}).(*Submission)
	return submission
}

type receipt struct {
	ID string
	// Subject is the id of the match or night that the form made or changed.
	Subject string
	Created Millis
}

// Receipt reads the subject of a form that was carried out.
func (s *Store) Receipt(ctx context.Context, id string) (subject string, err error) {
	stored, err := one[receipt](s.read(ctx).Where("id = ?", id))
	return stored.Subject, err
}

// submit is write for work that carries out a form: the context's submission joins its transaction.
func (s *Store) submit(ctx context.Context, subject string, work step) error {
	submission := SubmissionIn(ctx)
	return submission.settle(s.write(ctx, func(tx *gorm.DB) error {
		if err := submission.write(tx, subject); err != nil {
			return err
		}
		return work(tx)
	}))
}

// pending reports whether there is anything left to store.
func (s *Submission) pending() bool {
	return s != nil && !s.stored && (s.Receipt != "" || s.Newcomer != nil)
}

func (s *Submission) write(tx *gorm.DB, subject string) error {
	if !s.pending() {
		return nil
	}
	if s.Receipt != "" {
		if err := createNew(tx, &receipt{s.Receipt, subject, Now()}, ErrRepeated); err != nil {
			return err
		}
	}
	if s.Newcomer == nil {
		return nil
	}
	if err := createMissing(tx, *s.Newcomer); err != nil {
		return err
	}
	return createMissing(tx, s.Device)
}

// settle notes the outcome of the write that carried the submission.
func (s *Submission) settle(err error) error {
	if s != nil && err == nil {
		s.stored = true
	}
	return err
}
