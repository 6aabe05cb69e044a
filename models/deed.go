package models

import (
	"context"
	"errors"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// ErrRepeated means that another request has just stored the same receipt.
var ErrRepeated = errors.New("this has just been done")

// Deed is what a request stores together with its first write, or not at all.
// It travels in the request's context.
type Deed struct {
	// Receipt names the form, so that a repeat of it can be told from a new one.
	Receipt string
	// Newcomer is the guest that Device becomes, if it was nobody.
	Newcomer *Profile
	Device   Device

	done bool
}

type deedKey struct{}

// WithDeed attaches a deed to the writes that are made with the context.
func WithDeed(ctx context.Context, deed *Deed) context.Context {
	return context.WithValue(ctx, deedKey{}, deed)
}

// DeedIn is the context's deed, or nil.
func DeedIn(ctx context.Context) *Deed {
	deed, _ := ctx.Value(deedKey{}).(*Deed)
	return deed
}

type receipt struct {
	ID string
	// Subject is the id of the match or night that the form made or changed.
	Subject string
	Created Millis
}

// Receipt reads the subject of a form that was carried out, or gives ErrNotFound.
func (s *Store) Receipt(ctx context.Context, id string) (subject string, err error) {
	var stored receipt
	err = s.read(ctx).Take(&stored, "id = ?", id).Error
	return stored.Subject, err
}

func (d *Deed) write(tx *gorm.DB, subject string) error {
	if d == nil || d.done {
		return nil
	}
	if d.Receipt != "" {
		stored := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&receipt{d.Receipt, subject, Now()})
		if stored.Error != nil {
			return stored.Error
		}
		if stored.RowsAffected == 0 {
			return ErrRepeated
		}
	}
	if d.Newcomer == nil {
		return nil
	}
	if err := createMissing(tx, *d.Newcomer); err != nil {
		return err
	}
	return createMissing(tx, d.Device)
}

// after notes the outcome of the write that carried the deed.
func (d *Deed) after(err error) error {
	if d != nil && err == nil {
		d.done = true
	}
	return err
}

// withDeed runs work and the context's deed in one transaction, through Store.write or Store.erase.
func withDeed(ctx context.Context, through func(func(*gorm.DB) error) error, subject string, work func(*gorm.DB) error) error {
	deed := DeedIn(ctx)
	return deed.after(through(func(tx *gorm.DB) error {
		if err := deed.write(tx, subject); err != nil {
			return err
		}
		return work(tx)
	}))
}

// execAll runs statements that share named arguments.
func execAll(tx *gorm.DB, named map[string]any, statements ...string) error {
	for _, statement := range statements {
		if err := tx.Exec(statement, named).Error; err != nil {
			return err
		}
	}
	return nil
}
