package mail

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"quarterdeck/internal/outbox"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/models"
)

// plainWriter writes an empty letter for each mail.
type plainWriter struct {
	paused  atomic.Bool
	bounces atomic.Int32
}

func (w *plainWriter) Write(_ context.Context, mail *models.Mail) (*Letter, error) {
	return &Letter{ID: mail.ID, To: mail.Address}, nil
}

func (w *plainWriter) Bounce(context.Context, *models.Mail, string) error {
	w.bounces.Add(1)
	return nil
}

func (w *plainWriter) Paused(paused bool)                    { w.paused.Store(paused) }
func (w *plainWriter) Delayed(context.Context, string) error { return nil }
func (w *plainWriter) Gone(context.Context, string) error    { return nil }

// deliver starts a sender on mails that have been failing for a week.
func deliver(t *testing.T, office *apptest.PostOffice, addresses ...string) (*plainWriter, *models.Store) {
	store, err := models.ClaimSQLite(t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	for _, address := range addresses {
		mail := models.Mail{ID: address, Kind: models.SignInMail, Address: address, Created: models.Now().Add(-7 * 24 * time.Hour), Tries: 1000}
		must(t, store.StoreSignIn(t.Context(), models.SignIn{Token: address}, mail))
	}
	writer := &plainWriter{}
	sender, err := StartSender(store, serverAt(t, office.Flags()[1]), writer)
	must(t, err)
	t.Cleanup(sender.Stop)
	return writer, store
}

func TestAProvidersFaultPausesTheOutboxAndLosesNothing(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	for _, fault := range apptest.MailFaults {
		t.Run(string(fault), func(t *testing.T) {
			t.Parallel()
			office := apptest.StartPostOffice(t)
			office.SetFault(fault)
			var addresses []string
			for i := range 25 {
				addresses = append(addresses, fmt.Sprintf("pupil%d@example.org", i))
			}
			writer, _ := deliver(t, office, addresses...)
			apptest.Eventually(t, "a probe", func() bool { return writer.paused.Load() && office.Logins() >= 2 })
			office.SetFault(apptest.NoMailFault)
			apptest.Eventually(t, "every mail", func() bool { return office.Count() == len(addresses) && !writer.paused.Load() })
			if writer.bounces.Load() != 0 || office.Logins() > 10 {
				t.Errorf("%d bounces, %d logins", writer.bounces.Load(), office.Logins())
			}
		})
	}
}

func TestOneRefusedMailStopsBlockingTheOthersAndIsKept(t *testing.T) {
	t.Parallel()
	office := apptest.StartPostOffice(t)
	writer, store := deliver(t, office, "spam@example.org")
	apptest.Eventually(t, "the pause", writer.paused.Load)
	must(t, store.StoreSignIn(t.Context(), models.SignIn{Token: "ann"}, models.Mail{ID: "ann", Address: "ann@example.org"}))
	apptest.Eventually(t, "the mail to wait alone", func() bool {
		left, err := store.MailsOf(t.Context(), "")
		return err == nil && len(left) == 1 && left[0].Refused != 0
	})
	if office.Count() != 1 || writer.paused.Load() || writer.bounces.Load() != 0 {
		t.Errorf("%d mails went, paused %v, %d bounces", office.Count(), writer.paused.Load(), writer.bounces.Load())
	}
}

func TestAPauseProbesSeldomButNeverSleepsLong(t *testing.T) {
	p, start := pause{changed: func(bool) {}}, time.Now()
	for range connections {
		p.fail(start, false)
	}
	tries, last := connections, start
	for now := start; now.Sub(start) < 5*time.Hour; now = now.Add(outbox.LookEvery) {
		if _, ok := p.admit(now); !ok {
			continue
		}
		if _, second := p.admit(now); second {
			t.Fatal("two probes went at once")
		}
		p.fail(now, true)
		p.endProbe()
		age, gap := now.Sub(start), now.Sub(last)
		if tries, last = tries+1, now; (age <= 30*time.Second && tries > 10) || (age < time.Minute && gap > earlyPause) || gap > longestPause {
			t.Fatalf("try %d came after %v, %v into the fault", tries, gap, age)
		}
	}
	if tries < 100 {
		t.Errorf("only %d tries in five hours", tries)
	}
}
